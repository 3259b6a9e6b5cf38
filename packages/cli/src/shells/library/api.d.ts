// The published declarations. They import nothing, and the compiler holds library.ts to them.

export declare const version: string;

/** Scans one text. It rejects if the options are wrong or the text cannot be read. */
export declare function lint(text: string, options?: Options): Promise<LintResult>;

/** Whether a rewrite is better and still true. It calls no model. */
export declare function compare(before: string, after: string, options?: CompareOptions): Promise<Comparison>;

/** Scans some texts and writes the prompts for a model. It calls no model. */
export declare function prepare(
  texts: string | readonly NamedText[],
  options?: PrepareOptions,
): Promise<PreparedRun>;

/** Asks `provider` each prompt of a run, and keeps the confirms whose quotes stand in the source. */
export declare function finish(
  run: PreparedRun,
  provider: Provider,
  options?: FinishOptions,
): Promise<Judgement>;

/** Chooses vetted rewrites. `run` is the folder of a finished run, or a prepared run that `finish` has had. */
export declare function accept(run: string | PreparedRun, selection: Selection): Promise<Decided>;

/** Rejects confirms for good. It writes `.prosevet-decisions.json`, beside the config or in the working folder. */
export declare function dismiss(
  run: string | PreparedRun,
  selection: Selection & { reason?: string },
): Promise<Decided>;

/** Writes the accepted rewrites into the files of a run folder. For a prepared run it only returns the new texts. */
export declare function apply(run: string | PreparedRun, options?: { dryRun?: boolean }): Promise<Applied>;

export interface Options {
  /** The text's name, which sets its format and the overrides that match. No such file is read. Default: `text.md`. */
  path?: string;
  profile?: 'strict' | 'normal' | 'relaxed' | 'surface' | 'cadence';
  genre?: 'reference' | 'consumer' | 'internal' | 'change-comms' | 'informal';
  /** The path of a config file. None is read unless it is named. */
  config?: string;
}

export interface Finding {
  rule_id: string;
  severity: 'error' | 'warning' | 'suggestion';
  message: string;
  /** Both start at 1. */
  line: number;
  column: number;
  matched_text: string;
}

/** UTF-16 offsets with an exclusive end. A byte-order mark takes no room. */
export interface Range {
  start: number;
  end: number;
}

/** A rule that should have run and did not, such as a pattern that ran out of time. */
export interface Unchecked {
  rule_id: string;
  reason: string;
}

export interface LintResult {
  path: string;
  passed: boolean;
  /** Each broken gate, and each rule that could not run. */
  failure_reasons: string[];
  /** With any, the text has not passed. */
  unchecked: Unchecked[];
  score: number;
  words: number;
  errors: number;
  warnings: number;
  suggestions: number;
  findings: (Finding &
    Range & { category: string; fingerprint: string; replacement?: string; fix?: 'safe' | 'unsafe' })[];
}

export interface CompareOptions extends Options {
  /** Whether an unexplained change fails the comparison too. */
  strict?: boolean;
  /** A model to ask about the meaning. Its answers are in `review`, and never change `passed`. */
  review?: Provider;
}

export interface Difference {
  id: string;
  kind: string;
  change: 'lost' | 'added' | 'changed';
  before: string | null;
  after: string | null;
  /** Where the sentence that holds it starts. */
  before_line: number | null;
  after_line: number | null;
}

export interface MeaningReview extends Pick<Judgement, 'coverage' | 'not_judged' | 'failures'> {
  /** The changes of meaning that the model found, at their lines in the new text. */
  confirms: { id: string; rule_id: string; line: number; quote: string; explanation: string }[];
  /** How many more it was unsure of, and how many of its quotes are not in the text. */
  unsure: number;
  discarded: number;
}

export interface Comparison {
  /** Every rule ran, no fact changed, and the weighted count of errors and warnings did not rise. */
  passed: boolean;
  unchecked: (Unchecked & { text: 'before' | 'after' })[];
  before: { score: number };
  after: { score: number };
  fixed: Finding[];
  introduced: Finding[];
  kept: Finding[];
  /** What has surely changed. */
  facts: Difference[];
  /** Words that came, went or changed places, where the check knows no equivalence. */
  unexplained: Difference[];
  /** Dropped filler, and repeats whose statement still stands. */
  cuts: Difference[];
  review?: MeaningReview;
  new_words: number;
}

export interface NamedText {
  path: string;
  text: string;
}

export interface PrepareOptions extends Options {
  /** Default: all of them. */
  packs?: readonly string[];
  /** The path of a house style guide in plain prose, in place of the one that the config names. */
  styleGuide?: string;
}

/** It lives in memory, so `finish` takes the same object and no copy of it. */
export interface PreparedRun {
  readonly prompts: readonly Prompt[];
}

/** One call to a model, as a row of `prompts.jsonl` has it. */
export interface Prompt {
  call_id: string;
  unit_ids: string[];
  prompt: { system: string; user: string };
  response_schema: Record<string, unknown>;
}

/** Returns or resolves to the reply: an object, its JSON, or a whole Anthropic or OpenAI message. */
export type Provider = (prompt: Prompt) => unknown;

export interface FinishOptions {
  /** How many calls may be open at once. Default: 4. */
  concurrency?: number;
  /** Asks about each confirm again, and lets the model withdraw it. */
  verify?: boolean;
  /** Has each faulty passage written again, and checks the result. */
  rewrite?: boolean;
}

export interface Judgement {
  /** Read this first. Where it is partial, an adjusted score is only an upper bound. */
  coverage: Coverage;
  /** How many units have no answer, by the reason: `missing`, `refused`, `truncated`, `unreadable` and so on. */
  not_judged: Record<string, number>;
  /** What the scan should have checked and did not. Such a document has not passed. */
  unchecked: { path?: string; rule_id?: string; reason: string }[];
  /** What the run leaves out or asks less well. */
  notes: string[];
  /** What the provider threw. The units of these calls are not judged. */
  failures: { call_id: string; error: unknown }[];
  documents: JudgedDocument[];
}

export interface Coverage {
  units: number;
  judged: number;
  not_judged: number;
  status: 'complete' | 'partial';
}

export interface JudgedDocument {
  path: string;
  deterministic_score: number;
  deterministic_passed: boolean;
  judgement_adjusted_score: number;
  coverage: Coverage;
  /** Those that count toward the adjusted score, worst first. */
  confirms: Confirm[];
  /** From the `rewrite` option: one for each passage, with the ids of the confirms that it mends. */
  passages: (Confirm & { mends: string[] })[];
  /** How many confirms were left out because a person dismissed them. */
  dismissed: number;
  /** What the model claimed and was not believed, with the reason. */
  discarded: { rule_id: string; quote: string; reason: string }[];
}

export interface Confirm extends Range {
  /** For `accept` and `dismiss`. It is the same in the next run. */
  id: string;
  rule_id: string;
  severity?: Finding['severity'];
  /** The last words of a fault that spans a list or section. */
  through?: string;
  /** The other place of a contradiction or repeat. It has a `path` if it is in the style guide or another text. */
  against?: Range & { quote: string; line: number; column: number; path?: string };
  /** No check accounts for every word that the rewrite changes, so `accept` takes it only by its id. */
  unexplained?: boolean;
  line: number;
  column: number;
  quote: string;
  explanation: string;
  /** For showing. Null unless it passed the checks. An empty string cuts the quote. */
  rewrite: string | null;
  /** `none`, `accepted` once it passed the checks, or `withheld: ` and the reason. */
  rewrite_status: string;
  /** For applying: the rewrite as ordered edits of the source, which keep its links and emphasis. */
  edits: (Range & { text: string })[];
}

/** Give `ids` or `all`. `rule` and `path` narrow either. */
export interface Selection {
  ids?: readonly string[];
  all?: boolean;
  /** A rule or a category. */
  rule?: string;
  /** A glob. */
  path?: string;
  /** Takes the decision back. */
  undo?: boolean;
}

export interface Decided {
  ids: string[];
  /** What the selection took in and was left undecided. */
  left: { id: string; reason: string }[];
  /** The decisions files that changed. */
  written: string[];
}

export interface Applied {
  /** Those with an accepted rewrite. */
  documents: {
    path: string;
    /** `not_written`: a dry run, or a text with no file. `unchanged`: it already has the rewrites. */
    status: 'written' | 'not_written' | 'unchanged' | 'refused';
    ids: string[];
    /** Why it was refused. */
    reason?: string;
    text?: string;
    patch?: string;
  }[];
  notes: string[];
}
