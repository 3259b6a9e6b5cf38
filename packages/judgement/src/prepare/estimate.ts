import { isOpinion } from '../kinds/kinds.ts';
import type { PromptRow } from '../prompts/row.ts';

export interface TokenEstimate {
  input: number;
  /** The part of `input` that is the same in every call of a pack. */
  cacheable: number;
  output: number;
}

const CHARACTERS_PER_TOKEN = { prose: 4, json: 3.5 };
const TOKENS_PER_RESULT = 14;
const TOKENS_PER_FINDING = 110;
const INPUT_TOKENS_PER_FINDING = 200;

/** From lengths alone, since every model has its own tokenizer. */
export function estimateTokens({ kind, prompt, unit_ids, response_schema }: PromptRow): TokenEstimate {
  const cacheable = Math.ceil(prompt.system.length / CHARACTERS_PER_TOKEN.prose);
  const user = Math.ceil(
    (prompt.user.length + JSON.stringify(response_schema).length) / CHARACTERS_PER_TOKEN.json,
  );
  const findings = isOpinion({ kind }) ? unit_ids.length : user / INPUT_TOKENS_PER_FINDING;
  const copied = kind === 'rewrite' ? user : 0;
  const output = Math.ceil(copied + unit_ids.length * TOKENS_PER_RESULT + findings * TOKENS_PER_FINDING);
  return { input: cacheable + user, cacheable, output };
}
