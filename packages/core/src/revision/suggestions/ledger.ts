import type { Provenance, Suggestion } from './suggestion.ts';

export const MODES = ['human-authored', 'free'] as const;

/** The mode, and the config's `[edit]` table. */
export interface Policy {
  mode: (typeof MODES)[number];
  max_ai_words?: number;
  max_ai_percent?: number;
}

export interface Share {
  ai_words: number;
  /** Of the text's words. */
  ai_percent: number;
  over_limit: boolean;
}

export interface ChangeRow
  extends Provenance,
    Pick<Suggestion, 'id' | 'category' | 'status' | 'ai_words' | 'meaning_risk'> {
  applied: boolean;
  /** Differs from `ai_words` when the author wrote the text. */
  applied_ai_words: number;
  author_text?: string;
}

type Tally = { category: string } & Record<Suggestion['status'], number>;

export interface Ledger {
  version: 1;
  words: number;
  mode: Policy['mode'];
  /** In words. Null in free mode. */
  limit: number | null;
  if_all_applied: Share;
  applied: Share;
  changes: ChangeRow[];
  categories: Tally[];
}

export function ledgerOf(suggestions: readonly Suggestion[], words: number, policy: Policy): Ledger {
  const limit = limitOf(policy, words);
  const changes = suggestions.filter(({ change, applied }) => change || applied).map(rowOf);
  const shareOf = (wordsIn: (row: ChangeRow) => number): Share => {
    const total = changes.reduce((sum, row) => sum + wordsIn(row), 0);
    const percent = Math.round((10_000 * total) / Math.max(words, 1)) / 100;
    return { ai_words: total, ai_percent: percent, over_limit: limit !== null && total > limit };
  };
  return {
    version: 1,
    words,
    mode: policy.mode,
    limit,
    if_all_applied: shareOf((row) =>
      row.status === 'outdated' ? 0 : Math.max(row.ai_words, row.applied_ai_words),
    ),
    applied: shareOf((row) => row.applied_ai_words),
    changes,
    categories: talliesOf(suggestions),
  };
}

function limitOf({ mode, max_ai_words, max_ai_percent }: Policy, words: number): number | null {
  if (mode === 'free') return null;
  // In binary, 0.7% of 1,000 words can come to a hair under 7.
  const byShare =
    max_ai_percent === undefined ? undefined : Math.floor((max_ai_percent * words) / 100 + 1e-9);
  const limits = [max_ai_words, byShare].filter((it) => it !== undefined);
  return limits.length === 0 ? 0 : Math.min(...limits);
}

function rowOf({ id, category, status, provenance, ai_words, meaning_risk, applied }: Suggestion): ChangeRow {
  return {
    id,
    category,
    status,
    ...provenance,
    ai_words,
    meaning_risk,
    applied: applied !== undefined,
    applied_ai_words: applied?.ai_words ?? 0,
    author_text: applied?.author_text ? applied.text : undefined,
  };
}

function talliesOf(suggestions: readonly Suggestion[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const { category, status } of suggestions) {
    const tally = tallies.get(category) ?? { category, accepted: 0, rejected: 0, open: 0, outdated: 0 };
    tally[status]++;
    tallies.set(category, tally);
  }
  return [...tallies.values()];
}
