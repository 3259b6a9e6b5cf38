import { UserError } from '@prosevet/core/errors';
import { counted, printable } from '@prosevet/core/text';
import { openFinishedRun } from '@prosevet/judgement/run';
import type { Command } from 'commander';
import { apply } from '../../app/decide/apply.ts';
import { reviewOfRun } from '../../app/decide/review.ts';
import { EXIT } from '../../report/exit.ts';
import type { Item } from '../../report/review.ts';
import { colorsFor } from '../../reporters/colors.ts';
import { commandFor, describeApplied } from '../../reporters/judgement/decided.ts';
import { outlineAsText } from '../../reporters/judgement/outline.ts';
import { coveragePiece } from '../../reporters/judgement/provenance.ts';
import { Session } from './decide/session.ts';
import { addExamples } from './options.ts';

export function define(command: Command): void {
  command.requiredOption('--out <dir>', 'the folder of a finished run').action(decide);
  addExamples(command, 'prosevet judgement decide --out run');
}

async function decide({ out }: { out: string }): Promise<void> {
  const run = openFinishedRun(out);
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new UserError(
      '"judgement decide" needs a terminal. In a script, use "judgement accept" and "judgement dismiss".',
    );
  }
  const say = (text: string): boolean => process.stdout.write(`${printable(text)}\n`);
  const review = reviewOfRun(run);
  const session = new Session(review, colorsFor());
  if (run.report.coverage.status === 'partial')
    process.stdout.write(outlineAsText([coveragePiece(run.report)], colorsFor()));
  let items = session.items();
  if (items.length === 0)
    return void say('The model found no fault in this run, so there is nothing to decide.');

  const count = (state: Item['state']): number => items.filter((it) => it.state === state).length;
  let key = 'u';
  while (key === 'u') {
    const isThrough = await session.run();
    items = session.items();
    say('');
    say(tally(items));
    const offers = [count('accepted') > 0 && 'write them now', session.canUndo && 'undo'];
    key = isThrough && offers.some(Boolean) ? await session.ask([...offers, 'quit']) : 'q';
    if (key === 'u') await session.undo();
  }
  if (key === 'w') {
    const applied = await apply(review);
    process.exitCode = applied.documents.some(({ status }) => status === 'refused')
      ? EXIT.failed
      : EXIT.passed;
    process.stdout.write(describeApplied(applied));
    items = session.items();
  }
  if (count('open') > 0)
    say(`To go on with ${counted(count('open'), 'open confirm')}, run: ${commandFor('decide', out)}`);
  if (key !== 'w' && count('accepted') > 0)
    say(`To write what you accepted, run: ${commandFor('apply', out)}`);
  if (count('dismissed') > 0) say('Commit .prosevet-decisions.json, so that every later review knows.');
}

function tally(items: readonly Item[]): string {
  const names = {
    accepted: 'accepted',
    applied: 'written',
    mended: 'mended along with those',
    dismissed: 'dismissed',
    open: 'still open',
  };
  const counts = Object.entries(names).flatMap(([state, name]) => {
    const { length } = items.filter((it) => it.state === state);
    return length > 0 ? `${length} ${name}` : [];
  });
  return `So far: ${counts.join(', ')}.`;
}
