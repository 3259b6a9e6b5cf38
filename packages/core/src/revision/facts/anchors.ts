import { diffArrays } from 'diff';
import type { Document } from '../../document/document.ts';
import { decoded, headingAnchors } from '../../formats/anchors.ts';
import type { Ledger } from './ledger.ts';
import type { Sentence } from './sentences.ts';
import type { Statement } from './statements.ts';

/** Each anchor that a page no longer has, with the one that its heading has now, or null. */
export type MovedAnchors = ReadonlyMap<string, string | null>;

/** Takes a link's address without its fragment, which is empty for a link within the page. */
export type AnchorsAt = (address: string) => MovedAnchors | undefined;

const MOST_RENAMED = 1000;

export function movedAnchors(before: Document, after: Document): MovedAnchors {
  const [old, fresh] = [before, after].map((it) => [...headingAnchors(it).values()]) as [string[], string[]];
  const [had, has] = [new Set(old), new Set(fresh)];
  const moved = new Map<string, string | null>(old.flatMap((it) => (has.has(it) ? [] : [[it, null]])));
  const runs = moved.size > 0 ? (diffArrays(old, fresh, { maxEditLength: MOST_RENAMED }) ?? []) : [];
  runs.forEach(({ removed, value }, at) => {
    const added =
      removed && runs[at + 1]?.added ? (runs[at + 1]?.value ?? []).filter((it) => !had.has(it)) : [];
    value.forEach((anchor, nth) => {
      const likeness = (it: string): number =>
        it.split('-').filter((word) => word && anchor.split('-').includes(word)).length;
      const best = added.toSorted((a, b) => likeness(b) - likeness(a)).find(likeness);
      if (moved.has(anchor)) moved.set(anchor, (added.length === value.length ? added[nth] : best) ?? null);
    });
  });
  return moved;
}

function split(target: string): [address: string, fragment: string] {
  const [address = '', fragment = ''] = target.split('#');
  return [address, decoded(fragment)];
}

/** Gives each link the target that it should have now, so that a mended link is no change. */
export function withLinksMended(statements: Statement[], anchorsAt: AnchorsAt): Statement[] {
  for (const statement of statements) {
    statement.spans = statement.spans.map((span) => {
      if (span.target === undefined) return span;
      const [address, fragment] = split(span.target);
      const now = (fragment && anchorsAt(address)?.get(fragment)) || fragment;
      return {
        ...span,
        written: span.target,
        target: address.replace(/^(?:mailto:|\.\/)/, '') + (now && `#${now}`),
      };
    });
  }
  return statements;
}

/** A link of the new text that worked before, to a heading that has been renamed or removed. */
export function checkAnchors(sentence: Sentence, ledger: Ledger, anchorsAt: AnchorsAt): void {
  for (const { written } of sentence.spans) {
    const [address, fragment] = split(written ?? '');
    const now = fragment ? anchorsAt(address)?.get(fragment) : undefined;
    if (now === undefined) continue;
    ledger.fact('anchor', [now && `${address}#${now}`, sentence], [`${address}#${fragment}`]);
  }
}
