import type { ChangeRow, Ledger, Share } from '@prosevet/core/revision/suggestions';
import { counted } from '@prosevet/core/text';
import type { Piece } from '../judgement/outline.ts';
import { describeRisk } from './list.ts';

export function ledgerOutline(ledger: Ledger): Piece[] {
  const { words, mode, changes, categories } = ledger;
  const section = (text: string, head: string[], rows: (string | number)[][]): Piece[] =>
    rows.length === 0
      ? []
      : [
          { kind: 'heading', text },
          { kind: 'table', head, rows },
        ];
  return [
    {
      kind: 'line',
      text: `The text has ${counted(words, 'word')}. Mode: ${mode}, with ${describeLimit(ledger)}.`,
    },
    { kind: 'line', text: `If all changes were applied: ${describeShare(ledger.if_all_applied)}.` },
    { kind: 'line', text: `Applied so far: ${describeShare(ledger.applied)}.` },
    ...section(
      'Changes',
      ['Id', 'Kind', 'AI-written', 'Corrected', 'Removed', 'Applied'],
      changes.map(cellsOf),
    ),
    ...changes.flatMap(({ id, meaning_risk }): Piece[] =>
      meaning_risk ? [{ kind: 'warning', text: `${id} is a ${describeRisk(meaning_risk)}` }] : [],
    ),
    ...section(
      'By category',
      ['Category', 'Accepted', 'Rejected', 'Open', 'Outdated'],
      categories.map((it) => [it.category, it.accepted, it.rejected, it.open, it.outdated]),
    ),
  ];
}

export function describeLimit({ limit }: Ledger): string {
  return limit === null ? 'no limit' : `a limit of ${counted(limit, 'AI-written word')}`;
}

export function describeShare({ ai_words, ai_percent, over_limit }: Share): string {
  return `${counted(ai_words, 'AI-written word')} (${ai_percent}%)${over_limit ? ', over the limit' : ''}`;
}

const MOST_WORDS_SHOWN = 4;

function cellsOf(row: ChangeRow): string[] {
  const listed = (words: string[], gap = ' '): string => {
    const shown = words.slice(0, MOST_WORDS_SHOWN).join(gap) + (words.length > MOST_WORDS_SHOWN ? '…' : '');
    return words.length === 0 ? '0' : `${words.length} (${shown})`;
  };
  const yes = row.author_text === undefined ? 'yes' : `author text, ${row.applied_ai_words} AI-written`;
  const corrections = row.corrected.map(({ from, to }) => `${from} to ${to}`);
  return [
    row.id,
    row.kind,
    listed(row.ai_written),
    listed(corrections, ', '),
    listed(row.removed),
    row.applied ? yes : 'no',
  ];
}
