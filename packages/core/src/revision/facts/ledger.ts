import { digestOfText } from '../../text/digest.ts';
import type { Differences, FactChange, FactKind } from './fact.ts';
import { type Sentence, type Term, wording } from './sentences.ts';

/** Some words, or none, and the sentences that hold them. */
export type Words = [text: string | null, ...sentences: Sentence[]];

export function whole(...given: Sentence[]): Words {
  const sentences = [...new Set(given)].sort((a, b) => a.index - b.index);
  return [sentences.map(({ text }) => text).join(' ') || null, ...sentences];
}

/** Quoting terms settles them, so that no difference is listed twice. `shown` may hold more, as context. */
export function quote(terms: readonly Term[], shown = terms): Words {
  for (const term of terms) term.isSettled = true;
  const [first] = terms as [Term];
  return [shown.length === 1 ? first.text : wording(shown), first.sentence];
}

/** Takes the entries that the checks find. A check need not know which text it is looking from. */
export class Ledger {
  private readonly lists: Differences = { facts: [], unexplained: [], cuts: [] };
  private readonly seen = new Set<string>();

  /** With no other side, the words went or came. */
  fact(kind: FactKind, own: Words, other: Words = [null, ...(own[1]?.counterparts.slice(0, 1) ?? [])]): void {
    this.add('facts', kind, own, other);
  }

  add(list: keyof Differences, kind: FactKind, own: Words, other: Words): void {
    const [[before, ...old], [after, ...fresh]] =
      (own[1]?.side.isOld ?? !other[1]?.side.isOld) ? [own, other] : [other, own];
    const [beforeRange, afterRange] = [old, fresh].map(
      (it) => it[0] && { start: it[0].range.start, end: (it.at(-1) ?? it[0]).range.end },
    );
    const id = digestOfText(JSON.stringify([kind, before, after, (old[0] ?? fresh[0])?.text])).slice(0, 8);
    const key = `${id} ${beforeRange?.start ?? afterRange?.start}`;
    const change = before === null ? 'added' : after === null ? 'lost' : 'changed';
    if (!this.seen.has(key))
      this.lists[list].push({ id, kind, change, before, after, beforeRange, afterRange });
    this.seen.add(key);
  }

  /** Each list in the order of the old text, then what the new one added. */
  close(): Differences {
    const place = (it: FactChange): number => it.beforeRange?.start ?? 2 ** 32 + (it.afterRange?.start ?? 0);
    for (const list of Object.values(this.lists))
      list.sort((a: FactChange, b: FactChange) => place(a) - place(b));
    return this.lists;
  }
}
