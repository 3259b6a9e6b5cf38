import { UserError } from '@prosevet/core/errors';
import { isOptIn } from '@prosevet/core/formats';
import { type Edit, encode, overlaps } from '@prosevet/core/text';
import { record, withdraw } from '../../../app/decide/accept.ts';
import { dismissItems, restore } from '../../../app/decide/dismiss.ts';
import { draftOf } from '../../../app/decide/own-wording.ts';
import { type Review, standingOf } from '../../../app/decide/review.ts';
import type { Item } from '../../../report/review.ts';
import type { Colors } from '../../../reporters/colors.ts';
import { decisionCard, wrapped } from '../../../reporters/judgement/decision-card.ts';
import { editInEditor, readKey, readLine } from './terminal.ts';

const WIDEST = 110;
const HELP = `  a  accept the rewrite
  e  edit the paragraph in your editor, and accept your own wording
  d  dismiss the confirm, so that no later review raises it
  r  dismiss it, and give a reason
  s  skip it for now
  u  undo your last step
  q  stop here. Each decision is already saved, and no document has changed.
`;
/** The keys of `git add -p`, and the space bar. */
const SYNONYMS: Record<string, string> = { y: 'a', n: 's', ' ': 's' };

interface Step {
  item: Item;
  done: 'accepted' | 'dismissed' | 'skipped';
}

/** A sitting in the terminal. Each decision is stored at once, so it can end at any point. */
export class Session {
  private readonly steps: Step[] = [];

  constructor(
    private readonly review: Review,
    private readonly colors: Colors,
  ) {}

  items(): Item[] {
    return standingOf(this.review).flatMap(({ items }) => items);
  }

  get canUndo(): boolean {
    return this.steps.length > 0;
  }

  /** Asks about each open confirm. Returns false if the person stopped early. */
  async run(): Promise<boolean> {
    for (;;) {
      const items = this.items();
      const seen = new Set(this.steps.map(({ item }) => item.id));
      const waiting = items.filter(({ id, state }) => state === 'open' && !seen.has(id));
      const [item] = waiting;
      if (!item) return true;
      const screen = { colors: this.colors, width: Math.min(WIDEST, process.stdout.columns || 80) - 1 };
      this.say(
        decisionCard(
          item,
          `${items.length - waiting.length + 1} of ${items.length}`,
          overlapNotes(item),
          screen,
        ),
      );
      if (!(await this.askAbout(item))) return false;
    }
  }

  /** Shows some choices by their first letters, and returns the key that was pressed. */
  async ask(choices: readonly (string | false)[]): Promise<string> {
    const { colors } = this;
    const offered = choices.filter((it) => it !== false);
    const labels = offered.map((it) => `${colors.bold(colors.cyan(`[${it[0]}]`))}${it.slice(1)}`);
    const pressed = (async () => {
      for (;;) {
        const key = await readKey();
        const choice = offered.find((it) => it[0] === (SYNONYMS[key] ?? key));
        if (choice) return choice;
        this.say('\u0007');
      }
    })();
    // Only now, with the terminal raw, so that a quick key is not echoed and held back.
    this.say(`${labels.join('  ')} > `);
    const choice = await pressed;
    this.say(`${choice.replace(/^\? /, '')}\n`);
    return choice.charAt(0);
  }

  async undo(): Promise<void> {
    const { item, done } = this.steps.pop() as Step;
    if (done === 'accepted') await withdraw(this.review, [item]);
    if (done === 'dismissed') await restore(this.review, [item]);
  }

  private async askAbout(item: Item): Promise<boolean> {
    for (;;) {
      const key = await this.ask([
        !!item.change && 'accept',
        'edit',
        'dismiss',
        'reason',
        'skip',
        this.canUndo && 'undo',
        'quit',
        '? help',
      ]);
      if (key === 'q') return false;
      if (key === 'u') return this.undo().then(() => true);
      if (key === '?') this.say(HELP);
      const done = await this.carryOut(key, item);
      if (done) return this.steps.push({ item, done }) > 0;
    }
  }

  private async carryOut(key: string, item: Item): Promise<Step['done'] | undefined> {
    if (key === 's') return 'skipped';
    if (key === 'd' || key === 'r') {
      const reason = key === 'r' ? await readLine('Why do you dismiss it? ') : '';
      if (reason === undefined) return void this.say('\n');
      await dismissItems(this.review, [item], reason.trim());
      return 'dismissed';
    }
    const edits = key === 'e' ? await this.ownWording(item) : key === 'a' && item.change?.edits;
    if (!edits) return undefined;
    await record(this.review, [[item, edits]]);
    return 'accepted';
  }

  private async ownWording(item: Item): Promise<Edit[] | undefined> {
    const draft = await draftOf(item);
    const { encoding, path, format } = item.document.load();
    try {
      const edited = editInEditor(draft.text, isOptIn(format) ? `${path}.md` : path);
      const edits = draft.editsFor(edited);
      if (edits.length === 0) throw new UserError('The text is as it was, so there is nothing to accept.');
      if (edited.trim() === '' && draft.text.trim() !== '')
        throw new UserError('You left the text empty, so nothing was accepted.');
      if (!encode(edited, encoding))
        throw new UserError(`The file is in ${encoding}, which lacks a character of: ${edited}`);
      this.say('Your wording is accepted.\n');
      return edits;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.say(`${wrapped([[error.message, this.colors.yellow]], process.stdout.columns || 80)}\n`);
      return undefined;
    }
  }

  private say(text: string): void {
    process.stdout.write(text);
  }
}

function overlapNotes({ row, change, document }: Item): string[] {
  return document.items
    .filter(
      (it) =>
        (it.state === 'accepted' || it.state === 'applied') &&
        it.change &&
        overlaps(it.change, change ?? row),
    )
    .map(
      ({ id }) =>
        `You accepted ${id}, which rewrites some of the same words. Only one of the two can be written.`,
    );
}
