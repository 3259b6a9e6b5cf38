import { lenient } from '@prosevet/core/data/lenient';
import * as z from 'zod';
import { type Layer, notJudged, unreadable } from './layer.ts';
import { parseNearJson } from './near-json.ts';

const words = z.string().nullish();
const anything = z.unknown().optional();

/** A block of a message, with the names of Anthropic, OpenAI, Gemini and Bedrock. */
const part = z.object({
  type: words,
  text: words,
  thought: anything,
  input: anything,
  toolUse: lenient(z.object({ input: anything })),
  functionCall: lenient(z.object({ args: anything })),
});
const parts = z.array(part);
const message = z.object({
  content: z.union([z.string(), parts]).nullish(),
  refusal: words,
  reasoning_content: lenient(z.string()),
  reasoning: lenient(z.string()),
  thinking: lenient(z.string()),
  tool_calls: z.array(z.object({ function: z.object({ arguments: anything }) })).nullish(),
});
const error = z.union([z.string(), z.object({ message: lenient(z.string()) }).transform((it) => it.message)]);
const choice = z.object({ message: message.optional(), text: words, finish_reason: words });
const candidate = z.object({
  content: z.object({ parts: parts.nullish() }).nullish(),
  finishReason: words,
  finish_reason: words,
});

const WHOLE =
  /^(?:end_turn|end_of_turn|end|stop|eos(?:_token)?|completed?|tool_use|tool_calls?|function_call)$/i;
const CUT = /^(?:max_tokens|model_context_window_exceeded|(?:model_)?length|incomplete)$/i;
const REFUSED =
  /^(?:refusal|content_filter(?:ed)?|guardrail_intervened|safety|recitation|blocklist|prohibited_content|spii)$/i;
const REASONING = /think|reason|thought/i;

const ENVELOPES: z.ZodType<Layer>[] = [
  // OpenAI's chat completion, or its older text completion.
  z
    .object({ choices: z.tuple([choice], z.unknown()) })
    .transform(({ choices: [it] }) => fromMessage(it.message ?? { content: it.text }, it.finish_reason)),
  // OpenAI's Responses API.
  z
    .object({
      status: words,
      output: z.array(z.object({ type: z.string(), content: parts.nullish(), arguments: anything })),
    })
    .transform(({ status, output }) => {
      const content = output.flatMap((it) => (it.type === 'message' ? (it.content ?? []) : []));
      const calls = output.filter(({ type }) => type === 'function_call');
      return fromMessage({ content, tool_calls: calls.map((it) => ({ function: it })) }, status);
    }),
  // Gemini.
  z
    .object({ candidates: z.tuple([candidate], z.unknown()) })
    .transform(({ candidates: [it] }) =>
      fromMessage({ content: it.content?.parts }, it.finishReason ?? it.finish_reason),
    ),
  z
    .object({ promptFeedback: z.object({ blockReason: z.string() }) })
    .transform(() => fromMessage({}, 'refusal')),
  // Bedrock's Converse API.
  z
    .object({ output: z.object({ message }), stopReason: words })
    .transform((it) => fromMessage(it.output.message, it.stopReason)),
  // Ollama's chat reply, or one of OpenAI's choices.
  z
    .object({ message, done: anything, done_reason: words, finish_reason: words })
    .transform((it) =>
      fromMessage(it.message, it.done === false ? 'incomplete' : (it.done_reason ?? it.finish_reason)),
    ),
  // Ollama's reply to a bare prompt.
  z
    .object({ response: z.string(), done: z.boolean(), done_reason: words })
    .transform((it) => fromMessage({ content: it.response }, it.done ? it.done_reason : 'incomplete')),
  z.object({ error }).transform((it) => notJudged('failed', it.error || 'the request failed')),
  // What `send` files for a reply that it could not read.
  z.object({ unreadable: z.string() }).transform((it) => unreadable(it.unreadable)),
  // Anthropic's message, or OpenAI's, or only the blocks of one.
  message
    .extend({ stop_reason: words })
    .refine((it) => Object.values(it).some((field) => field !== undefined))
    .transform((it) => fromMessage(it, it.stop_reason)),
  parts.transform((content) => fromMessage({ content }, undefined)),
];

/** Opens a provider's message. Undefined if the value is none. */
export function unwrap(value: unknown): Layer | undefined {
  for (const envelope of ENVELOPES) {
    const parsed = envelope.safeParse(value);
    if (parsed.success) return parsed.data;
  }
  return undefined;
}

/** Some servers give no reason for stopping. A reply that was cut short then shows by its broken JSON. */
function fromMessage(said: z.infer<typeof message>, stop: string | null | undefined): Layer {
  const blocks: z.infer<typeof parts> =
    typeof said.content === 'string' ? [{ text: said.content }] : (said.content ?? []);
  if (said.refusal || REFUSED.test(stop ?? '') || blocks.some(({ type }) => type === 'refusal'))
    return notJudged('refused', 'the model refused');
  if (CUT.test(stop ?? '')) return notJudged('truncated', 'the reply was cut off at the token limit');
  if (stop && !WHOLE.test(stop)) return notJudged('failed', `the model stopped with ${stop}`);
  const value = blocks.map(toolInputOf).findLast(Boolean) ?? said.tool_calls?.[0]?.function.arguments;
  if (value) return { kind: 'inner', value };
  const spoken = blocks.filter(({ type, thought }) => !thought && !REASONING.test(type ?? ''));
  const text = spoken.map((block) => block.text ?? '').join('');
  const reasoning = said.reasoning_content || said.reasoning || said.thinking;
  if (text.trim() !== '' || !reasoning) return { kind: 'inner', value: text };
  // Some servers put the whole answer there. With other words around it, it may be only a draft.
  const answer = parseNearJson(reasoning.trim().replace(/^```\w*|```$/g, ''));
  return answer && typeof answer === 'object'
    ? { kind: 'inner', value: answer }
    : unreadable('the reply holds reasoning and no answer');
}

function toolInputOf({ type, input, toolUse, functionCall }: z.infer<typeof part>): unknown {
  return type === 'tool_use' ? input : (toolUse?.input ?? functionCall?.args);
}
