import { readFileSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accept } from '../packages/cli/src/app/decide/accept.ts';
import { apply } from '../packages/cli/src/app/decide/apply.ts';
import { DecisionFiles } from '../packages/cli/src/workspace/decisions-file.ts';
import { encode } from '../packages/core/src/text/encoding.ts';
import { acceptancesInMemory } from '../packages/judgement/src/run/acceptances.ts';
import { project, start } from './support/cli.ts';
import { decidedRun, GUIDE, MENDED } from './support/decided-run.ts';

const paragraph = fc.record({
  old: fc.constantFrom('very', 'café au lait', 'in order to', '“so”'),
  text: fc.constantFrom('', 'quite', 'very very', 'naïve €'),
  tail: fc.constantFrom('.', '. \t', '.\u00a0'),
  isAccepted: fc.boolean(),
});

test(
  'apply keeps every byte outside the accepted spans, and a second apply changes nothing',
  () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(paragraph, { minLength: 1, maxLength: 5 }),
        fc.constantFrom('utf-8', 'utf-8-bom', 'utf-16le', 'utf-16be', 'windows-1252'),
        fc.array(fc.constantFrom('\n', '\r\n', '\r'), { minLength: 1, maxLength: 2 }),
        fc.constantFrom('', 'Added later. '),
        fc.boolean(),
        async (paragraphs, encoding, ends, added, forgets) => {
          let [source, expected] = ['É. ', 'É. '];
          const rows = paragraphs.map(({ old, text, tail, isAccepted }, at) => {
            const [opening, closing] = [`Step ${at} is `, ` done${tail}${ends[at % ends.length].repeat(2)}`];
            const range = {
              start: source.length + opening.length,
              end: source.length + opening.length + old.length,
            };
            source += opening + old + closing;
            expected += opening + (isAccepted ? text : old) + closing;
            return {
              id: `r${at}`,
              path: 'a.md',
              kind: 'passage',
              rule_id: 'r',
              outcome: 'confirm',
              ...range,
              edits: [{ ...range, text }],
            };
          });
          const ids = rows.filter((_, at) => paragraphs[at].isAccepted).map(({ id }) => id);
          fc.pre(ids.length > 0);
          const cwd = project({ 'a.md': encode(added + source, encoding) });
          const document = { path: 'a.md', source, encoding, format: 'markdown' };
          const review = {
            documents: [{ summary: document, rows, load: () => ({ document }) }],
            acceptances: acceptancesInMemory(),
            decisions: () => new DecisionFiles({}, cwd),
            fileOf: (path) => join(cwd, path),
          };
          await accept(review, { ids });
          for (const status of ['written', 'unchanged']) {
            expect((await apply(review)).documents).toMatchObject([{ status }]);
            expect(readFileSync(join(cwd, 'a.md'))).toEqual(encode(added + expected, encoding));
            // As after a kill between writing the file and noting that down.
            if (forgets) await accept(review, { ids });
          }
        },
      ),
      { numRuns: 100 },
    ),
  120_000,
);

test('a kill leaves each file old or new, and the next apply completes the work', async () => {
  const names = Array.from({ length: 12 }, (_, at) => `docs/${at}.md`);
  const it = await decidedRun(Object.fromEntries(names.map((name) => [name, GUIDE])));
  await it.stage('accept', '--all');
  for (const events of [1, 6]) {
    for (const name of names) writeFileSync(join(it.cwd, name), GUIDE);
    const child = start(['judgement', 'apply', '--out', 'run'], it);
    let seen = 0;
    const watcher = watch(join(it.cwd, 'docs'), () => ++seen === events && child.kill('SIGKILL'));
    const signal = await new Promise((done) => child.on('close', (_, it) => done(it)));
    watcher.close();
    expect(signal).toBe('SIGKILL');
    expect(names.map(it.read).filter((text) => text !== GUIDE && text !== MENDED)).toEqual([]);
    expect((await it.stage('apply')).status).toBe(0);
    expect(names.map(it.read)).toEqual(names.map(() => MENDED));
  }
}, 120_000);
