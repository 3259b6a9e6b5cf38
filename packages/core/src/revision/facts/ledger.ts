import { digestOfText } from '../../text/digest.ts';
import type { Differences, FactChange, FactKind } from './fact.ts';
import { type Sentence, type Term, wording } from './sentences.ts';

/** Some words, and the sentences that hold them. */
export interface Words {
  text: string | null;
  sentences: readonly Sentence[];
}

/** Takes the entries that the checks find. A check need not know which text a term is from. */
export class Ledger {
  private readonly lists: Differences = { facts: [], unexplained: [], cuts: [] };
  private readonly seen = new Set<string>();
  private readonly old: readonly Sentence[];

  constructor(old: readonly Sentence[]) {
    this.old = old;
  }

  isOld(sentence: Sentence): boolean {
    return this.old[sentence.index] === sentence;
  }

  /** Settles the terms, so that no difference is listed twice. */
  terms(
    list: keyof Differences,
    kind: FactKind,
    own: readonly Term[],
    others: readonly Term[] = [],
    text?: string,
  ): void {
    const { sentence } = own[0] as Term;
    for (const term of [...own, ...others]) term.isSettled = true;
    const quote = (terms: readonly Term[]): string =>
      terms.length === 1 && terms[0]?.kind === 'link' ? terms[0].text : wording(terms);
    const other = others[0]?.sentence;
    this.add(
      list,
      kind,
      { text: text ?? quote(own), sentences: [sentence] },
      { text: other ? quote(others) : null, sentences: other ? [other] : sentence.counterparts.slice(0, 1) },
    );
  }

  /** Whole sentences, and what the other text has for them. */
  sentences(
    list: keyof Differences,
    kind: FactKind,
    own: readonly Sentence[],
    others: readonly Sentence[] = [],
  ): void {
    const whole = (sentences: readonly Sentence[]): Words => ({
      text: sentences.map(({ text }) => text).join(' ') || null,
      sentences,
    });
    this.add(list, kind, whole(own), whole(others));
  }

  add(list: keyof Differences, kind: FactKind, own: Words, other: Words): void {
    const isOld = own.sentences[0]
      ? this.isOld(own.sentences[0])
      : !this.isOld(other.sentences[0] as Sentence);
    const [before, after] = isOld ? [own, other] : [other, own];
    const [beforeRange, afterRange] = [before, after].map(
      ({ sentences: [first, ...rest] }) =>
        first && { start: first.range.start, end: (rest.at(-1) ?? first).range.end },
    );
    const context = (before.sentences[0] ?? after.sentences[0])?.text;
    const id = digestOfText(JSON.stringify([kind, before.text, after.text, context])).slice(0, 8);
    const key = `${id} ${beforeRange?.start ?? afterRange?.start}`;
    if (this.seen.has(key)) return;
    this.seen.add(key);
    const change = before.text === null ? 'added' : after.text === null ? 'lost' : 'changed';
    this.lists[list].push({
      id,
      kind,
      change,
      before: before.text,
      after: after.text,
      beforeRange,
      afterRange,
    });
  }

  /** Each list in the order of the old text, then what the new one added. */
  close(): Differences {
    const place = ({ beforeRange, afterRange }: FactChange): number =>
      beforeRange?.start ?? 2 ** 32 + (afterRange?.start ?? 0);
    for (const list of Object.values(this.lists))
      list.sort((a: FactChange, b: FactChange) => place(a) - place(b));
    return this.lists;
  }
}
