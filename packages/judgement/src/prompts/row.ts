export const CALL_KINDS = [
  'passage',
  'document',
  'triage',
  'verify',
  'meaning',
  'across',
  'rewrite',
] as const;
export type CallKind = (typeof CALL_KINDS)[number];

/** One line of `prompts.jsonl`: all that a provider needs for one call. */
export interface PromptRow {
  call_id: string;
  unit_ids: string[];
  pack_id: string;
  kind: CallKind;
  /** One for each of `unit_ids`, in the same order. */
  cache_keys: string[];
  /** `user` is a `UserPrompt` as JSON, so that a document is data and never an instruction. */
  prompt: { system: string; user: string };
  response_schema: Record<string, unknown>;
}

export interface UserPrompt {
  /** A passage that no pair names is context. */
  passages: { id: string; document: number; role: string; text: string }[];
  pairs: { unit_id: string; passage_id: string; rule_id?: string; quote?: string; note?: string }[];
}
