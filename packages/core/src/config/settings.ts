import type { HeadingCase } from '../language/heading-case.ts';
import type { BlocklistEntry, Category, Genre, ProfileName, Severity } from '../ruleset/rule.ts';

/** Everything besides the text that decides a scan. It is plain JSON: it can be hashed, stored and sent to a thread. */
export interface Settings {
  profile: ProfileName;
  genre: Genre | null;
  scoring: 'density' | 'penalty';
  /** The density that a document is scored against. */
  budget: number;
  gates: Gates;
  categories: Record<string, CategorySettings>;
  /** By rule id, for each rule that runs, judgement rules too. */
  severities: Record<string, Severity>;
  /** The rules whose warnings are suggestions where few other matters of taste stand near. */
  minorAlone?: string[];
  /** Terms that no rule flags. */
  allow: string[];
  /** Regexes of source text that no rule flags. */
  ignore?: string[];
  /** Without it, headings need only agree with each other. */
  headingCase?: HeadingCase;
  blocklist: BlocklistEntry[];
  /** The user's own rule files. */
  userCategories: Category[];
}

/** Null turns a gate off. */
export interface Gates {
  max_errors: number | null;
  max_total_per_100_words: number | null;
  min_score: number | null;
  max_unicode_dashes: number | null;
}

export interface CategorySettings {
  weight: number;
  budget: number;
  /** Whether going over the budget fails the document, or only lowers its score. */
  gated: boolean;
  taste?: boolean;
}
