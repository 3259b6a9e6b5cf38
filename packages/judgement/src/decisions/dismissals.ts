import { wordKeys, wordsOf } from '@prosevet/core/language';
import { firstIndex, type Range } from '@prosevet/core/text';
import { type FindingRow, isPlaced, type PlacedRow } from '../units/finding-row.ts';
import type { Dismissal } from './file.ts';

const NEIGHBOURS = 4;
/** A shorter quote is too common to name a place without a neighbour. */
const TELLING_WORDS = 5;
const PARAGRAPH_BREAK = /\n[\s>]*\n/;

type Word = Range & { key: string };

/** Finds dismissals in one text by their words, so that neither lines nor offsets matter. */
export class DismissalFinder {
  private readonly words: Word[];

  constructor(private readonly source: string) {
    this.words = wordsOf(source);
  }

  /** What to store, so that this row is known again. */
  describe(row: PlacedRow, path: string, reason?: string): Dismissal {
    const span = this.spanOf(row);
    const start = Math.min(row.start, this.words[span.start]?.start ?? row.start);
    const end = Math.max(row.end, this.words[span.end - 1]?.end ?? row.end);
    const [before, after] = this.neighboursOf(span);
    return {
      path,
      id: row.id ?? '',
      rule: row.rule_id,
      quote: spaced(this.source.slice(start, end)),
      preceded_by: before.toReversed().join(' '),
      followed_by: after.join(' '),
      ...(reason ? { reason } : {}),
    };
  }

  /** The rows that a dismissal is about. They may quote somewhat more or less than it does. */
  rowsOf(dismissal: Dismissal, rows: readonly FindingRow[]): PlacedRow[] {
    const ofRule = rows
      .filter(isPlaced)
      .filter((row) => row.rule_id === dismissal.rule && row.kind !== 'triage');
    if (ofRule.length === 0) return [];
    const keys = wordKeys(dismissal.quote);
    if (keys.length === 0) return ofRule.filter((row) => spaced(row.quote) === dismissal.quote);
    const places = this.placesOf(keys, dismissal);
    return ofRule.filter((row) => places.some((place) => isSameFault(place, this.spanOf(row))));
  }

  /** As indexes of words: those of the places with the quote whose neighbours agree best. */
  private placesOf(keys: readonly string[], { preceded_by, followed_by }: Dismissal): Range[] {
    const wanted = [wordKeys(preceded_by).reverse(), wordKeys(followed_by)];
    const places: (Range & { agreement: number })[] = [];
    for (let start = 0; start + keys.length <= this.words.length; start++) {
      if (!keys.every((key, at) => this.words[start + at]?.key === key)) continue;
      const span = { start, end: start + keys.length };
      const [before = 0, after = 0] = this.neighboursOf(span).map((side, at) => sharedRun(side, wanted[at]));
      places.push({ ...span, agreement: before + after });
    }
    const least = keys.length < TELLING_WORDS ? 1 : 0;
    const best = places.reduce((most, it) => Math.max(most, it.agreement), least);
    return places.filter((it) => it.agreement === best);
  }

  private spanOf(range: Range): Range {
    const { words } = this;
    const end = firstIndex(words.length, (at) => (words[at] as Word).start >= range.end);
    return { start: firstIndex(words.length, (at) => (words[at] as Word).end > range.start), end };
  }

  /** Nearest first, and only from the same paragraph, which may move. */
  private neighboursOf(span: Range): [string[], string[]] {
    const walk = (from: number, step: 1 | -1): string[] => {
      const keys: string[] = [];
      for (let at = from; keys.length < NEIGHBOURS; at += step) {
        const [word, inner] = [this.words[at], this.words[at - step]];
        if (!word || !inner) break;
        const gap = this.source.slice(Math.min(word.end, inner.end), Math.max(word.start, inner.start));
        if (PARAGRAPH_BREAK.test(gap)) break;
        keys.push(word.key);
      }
      return keys;
    };
    return [walk(span.start - 1, -1), walk(span.end, 1)];
  }
}

/** Gives the confirms that a person dismissed the outcome `dismissed`, and returns them. */
export function markDismissed(
  source: string,
  rows: readonly FindingRow[],
  dismissals: readonly Dismissal[],
): PlacedRow[] {
  const open = rows.filter((row) => row.outcome === 'confirm');
  if (open.length === 0 || dismissals.length === 0) return [];
  const finder = new DismissalFinder(source);
  const marked = new Set<PlacedRow>();
  for (const dismissal of dismissals) {
    for (const row of finder.rowsOf(dismissal, open)) {
      marked.add(Object.assign(row, { outcome: 'dismissed', counted: false, reason: dismissal.reason }));
    }
  }
  return [...marked];
}

function isSameFault(a: Range, b: Range): boolean {
  const shared = Math.min(a.end, b.end) - Math.max(a.start, b.start);
  const longer = Math.max(a.end - a.start, b.end - b.start);
  return shared > 0 && (shared * 2 >= longer || longer - shared <= 2);
}

/** How many words two lists start with alike. Two empty lists agree too: both stand at a paragraph's edge. */
function sharedRun(a: readonly string[], b: readonly string[] = []): number {
  const differs = a.findIndex((key, at) => key !== b[at]);
  return differs >= 0 ? differs : a.length + (a.length === b.length ? 0.5 : 0);
}

function spaced(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
