import type { BlockRole } from '../document/document.ts';
import type { Formula } from './formula.ts';
import type { Selection } from './selection.ts';

export const SEVERITIES = ['error', 'warning', 'suggestion'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const PROFILE_NAMES = ['strict', 'normal', 'relaxed', 'surface', 'cadence'] as const;
export type ProfileName = (typeof PROFILE_NAMES)[number];

export const GENRES = ['reference', 'consumer', 'internal', 'change-comms', 'informal'] as const;
export type Genre = (typeof GENRES)[number];

export const TIERS = ['enforced', 'advisory', 'excluded'] as const;
export type Tier = (typeof TIERS)[number];

/** The ways in which `--unsafe-fixes` mends a finding. */
export const AUTOFIXES = [
  'replacement',
  'dash',
  'heading-case',
  'emoji',
  'bold',
  'bold-line',
  'rule',
] as const;
export type Autofix = (typeof AUTOFIXES)[number];

/** One rule file, compiled. It is plain JSON, so that it can be stored and sent to a thread. */
export interface Category {
  id: string;
  title: string;
  weight: number;
  /** Weighted errors and warnings per 100 words. A profile that is not named uses its own budget. */
  budgets: Partial<Record<ProfileName, number>>;
  /** Its findings are matters of taste: an author's voice where they are few, and slop where they crowd. */
  taste?: boolean;
  recommendedFor: Genre[];
  rules: Rule[];
}

export interface Example {
  bad: string;
  good: string;
}

interface RuleBase {
  /** `<category>.<name>` */
  id: string;
  category: string;
  /** A user's regexes run under a time limit. Shipped ones are benchmarked instead. */
  origin: 'shipped' | 'user';
  severity: Severity;
  tiers: Record<ProfileName, Tier>;
  /** `{match}`, `{replacement}` and the values that the rule's check names are filled in. */
  message: string;
  why: string;
  fix: string;
  source: string;
  /** The closed list of suppression reasons. */
  exceptions: string[];
  examples: Example[];
  /** The blocks that the rule reads. */
  scope: BlockRole[];
  /** Phrases inside which the rule stays quiet. */
  allow: string[];
  /** Overlapping findings of rules that name the same fault count once. */
  fault: string;
  /** The rule stays quiet in a document where it has fewer hits than this. */
  minHits: number;
  /** The rule reports no more hits than this in one document. */
  maxHits?: number;
  /** What the rule reads in place of the blocks in `scope`. */
  selection?: Selection;
  /** Of an imported rule, such as `Google.WordList`. Vale's comments call it by this. */
  valeName?: string;
  autofix?: Autofix;
  /** From a lower-case word of a match to the word that belongs there. */
  corrections?: Record<string, string>;
  /** Whether the rule also reads the title and description in front matter. */
  frontMatter?: boolean;
  /** The class that reports show for a rule of the surface profile. */
  class?: 'fail' | 'warning' | 'house-style' | 'advisory';
  /** What the cadence profile charges. There a hard flag is an error and a soft one a warning. */
  penalty?: { flag: 'hard' | 'soft'; first: number; each: number; max: number };
}

/** The conditions that the three kinds of word rule share. */
interface LexicalBase extends RuleBase {
  /** Where a match must begin. */
  at: 'anywhere' | 'sentence-start';
  /** A match is dropped when its sentence matches this too. */
  unless?: Pattern;
  /** Whether words between double quotes are left alone, as a specimen or somebody else's speech. */
  skipQuoted: boolean;
}

export interface TokensRule extends LexicalBase {
  kind: 'tokens';
  /** Whole words or phrases, in lower case. */
  tokens: string[];
}

export interface SubstitutionRule extends LexicalBase {
  kind: 'substitution';
  /** From a lower-case phrase to its replacement. An empty replacement cuts the phrase. */
  swap: Record<string, string>;
  /** Whether every swap is right in any sentence, so that `--fix` may apply it. */
  safe: boolean;
}

export interface Pattern {
  source: string;
  flags: string;
  /** Sets of lower-case strings, the rarest first. A match holds one string from each that is not empty. */
  literals: string[][];
  /** A pattern that names curly quotes sees them. Any other sees them straightened. */
  curly: boolean;
  /** Whether `\w` and `\b` know the letters beyond ASCII. */
  anyAlphabet?: boolean;
  /** Of a swap's key: what to write instead. With several, the author chooses. */
  swaps?: string[];
}

/** A substitution with regex keys is one of these too. */
export interface PatternRule extends LexicalBase {
  kind: 'pattern';
  patterns: Pattern[];
  /** A match that holds one of these is dropped. */
  except?: Pattern[];
  /** Makes the replacement from the match. */
  edit?: { find: Pattern; with: string };
  /** Whether a match that opens with a capital gives one to its swap. */
  keepCapital?: boolean;
}

export const PIECE_KINDS = [
  'capitalization',
  'occurrence',
  'repetition',
  'consistency',
  'conditional',
  'formula',
] as const;

export const CASES = ['sentence', 'title', 'chicago-title', 'lower', 'upper'] as const;

/** The kinds that judge each piece of their selection as a whole. */
export type PieceFields =
  | {
      kind: 'capitalization';
      case?: (typeof CASES)[number];
      pattern?: Pattern;
      prefix?: Pattern;
      indicators: string[];
      threshold: number;
      /** The exceptions that are plain words, by their lower case. */
      names: Record<string, string>;
      /** The exceptions again, with no word boundaries. */
      exceptInside: Pattern[];
      except: Pattern[];
    }
  | { kind: 'occurrence'; pattern: Pattern; min?: number; max?: number }
  | { kind: 'repetition'; pattern: Pattern; max: number; lettersOnly: boolean; except: Pattern[] }
  | { kind: 'consistency'; either: Pattern[][] }
  | { kind: 'conditional'; pattern: Pattern; needs: Pattern; except: Pattern[] }
  | { kind: 'formula'; formula: Formula; when: Formula };

export type PieceRule<Kind = PieceFields['kind']> = RuleBase & Extract<PieceFields, { kind: Kind }>;

/** Compares a named measure of each sentence, block or document with its bounds. */
export interface MetricRule extends RuleBase {
  kind: 'metric';
  metric: string;
  min?: number;
  max?: number;
  /** A value above this is left to a more severe rule. */
  upTo?: number;
}

/** Runs a named check that looks across sentences or blocks. */
export interface StructureRule extends RuleBase {
  kind: 'structure';
  check: string;
  options: Record<string, number | string | boolean | string[]>;
}

export interface BlocklistEntry {
  word: string;
  pos: string;
  reason: string;
  replacement?: string;
}

/** Refuses words by part of speech: its own entries, or with none, those of the config's blocklist. */
export interface VocabularyRule extends RuleBase {
  kind: 'vocabulary';
  entries: BlocklistEntry[];
}

/** A question for a model. The scan carries it and never runs it. */
export interface JudgementRule extends RuleBase {
  kind: 'judgement';
  question: string;
  /** What looks like the fault and is none. */
  notAFault: string;
  /** One line that a model is told in place of the question, what is no fault, and the examples. */
  brief?: string;
  /** Only the author knows the mend, so no rewrite is taken from a model. */
  needsAuthor: boolean;
  /** The name that selects it in `--packs`. */
  pack: string;
  /** Whether the fault lies in one passage or in the whole text. */
  level: 'passage' | 'document';
  /** Whether the fix removes a denial of something that nobody claimed, so a rewrite may lose that negation. */
  removesNegation: boolean;
}

/** The rule of every confirm that rests on a house style guide. */
export const STYLE_GUIDE_RULE = 'style-guide.broken';

export type LexicalRule = TokensRule | SubstitutionRule | PatternRule;
export type CheckedRule = LexicalRule | MetricRule | StructureRule | VocabularyRule | PieceRule;
export type Rule = CheckedRule | JudgementRule;
