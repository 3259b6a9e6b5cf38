import { KINDS } from '../kinds/kinds.ts';
import {
  CALL_LIMITS,
  type CallLimits,
  CallPacker,
  type CallTemplate,
  type Question,
} from '../prompts/calls.ts';
import type { PromptRow, UserPrompt } from '../prompts/row.ts';

/**
 * New calls for the wanted units of some rows, each unit with its id, cache key, passage and as much context as `limits` hold.
 * Give the rows in their order. Rows are joined only where they share a system prompt.
 */
export function* repack(
  rows: Iterable<PromptRow>,
  isWanted: (unitId: string) => boolean,
  limits: CallLimits = CALL_LIMITS,
): Generator<PromptRow> {
  const packer = new CallPacker(limits);
  const templates = new Map<string, CallTemplate>();
  for (const row of rows) {
    const { pack_id, kind, prompt, response_schema } = row;
    const key = `${pack_id}\0${prompt.system}`;
    const template = templates.get(key) ?? { pack_id, kind, system: prompt.system, response_schema };
    templates.set(key, template);
    yield* packer.add(
      template,
      questionsOf(row, limits).filter(({ pair }) => isWanted(pair.unit_id)),
    );
  }
  yield* packer.flush();
}

function questionsOf({ kind, prompt, cache_keys }: PromptRow, { words }: CallLimits): Question[] {
  const { passages, pairs } = JSON.parse(prompt.user) as UserPrompt;
  const places = new Map(passages.map(({ id }, index) => [id, index]));
  const withContext = KINDS[kind].context(passages, words);
  return pairs.map((pair, index) => ({
    pair,
    cacheKey: cache_keys[index] as string,
    passages: withContext(places.get(pair.passage_id) as number),
  }));
}
