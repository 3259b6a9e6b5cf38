import type { Genre, ProfileName } from '../ruleset/rule.ts';
import type { Gates, Settings } from './settings.ts';

/** A profile's gates. Its tiers and category budgets stand in the rule files, beside what they tune. */
export interface Profile {
  purpose: string;
  scoring: Settings['scoring'];
  budget: number;
  /** Whether a category over its budget fails the document. */
  gatesCategories: boolean;
  /** Whether a matter of taste that stands alone is only a suggestion. */
  sparesLoneFindings?: boolean;
  gates: Gates;
}

export const PROFILES: Record<ProfileName, Profile> = {
  strict: {
    purpose: 'reference, specs and runbooks',
    scoring: 'density',
    budget: 1.5,
    gatesCategories: true,
    gates: { max_errors: 0, max_total_per_100_words: 1.5, min_score: 85, max_unicode_dashes: 0 },
  },
  normal: {
    purpose: 'READMEs, guides and decision records',
    scoring: 'density',
    budget: 3,
    gatesCategories: true,
    sparesLoneFindings: true,
    gates: { max_errors: 0, max_total_per_100_words: 3, min_score: 70, max_unicode_dashes: 0 },
  },
  relaxed: {
    purpose: 'notes and drafts',
    scoring: 'density',
    budget: 8,
    gatesCategories: false,
    gates: { max_errors: null, max_total_per_100_words: null, min_score: null, max_unicode_dashes: 0 },
  },
  surface: {
    purpose: 'the twelve surface rules alone',
    scoring: 'density',
    budget: 8,
    gatesCategories: false,
    gates: { max_errors: 0, max_total_per_100_words: null, min_score: null, max_unicode_dashes: null },
  },
  cadence: {
    purpose: 'rhythm and structure alone',
    scoring: 'penalty',
    budget: 8,
    gatesCategories: false,
    gates: { max_errors: 0, max_total_per_100_words: null, min_score: 85, max_unicode_dashes: null },
  },
};

export const PROFILE_FOR_GENRE: Record<Genre, ProfileName> = {
  reference: 'strict',
  consumer: 'normal',
  internal: 'normal',
  'change-comms': 'normal',
  informal: 'relaxed',
};
