import { lenient } from '@prosevet/core/data/lenient';
import { parseJson } from '@prosevet/core/text';
import * as z from 'zod';
import { has } from './embedded-json.ts';
import { reportedUsage, type Usage } from './usage.ts';

/** One line of `responses.jsonl`. */
export interface ResponseRow {
  call_id: string;
  response: unknown;
  model?: string;
  provider?: string;
  usage?: Usage;
  cost_usd?: number;
  /** The answer was given earlier and played back. */
  recorded?: boolean;
}

const name = lenient(z.string().min(1).max(200));

const origin = z.object({ model: name, usage: reportedUsage, usageMetadata: reportedUsage });

const row = origin.extend({
  call_id: lenient(z.string()),
  custom_id: lenient(z.string()),
  response: z.unknown().optional(),
  result: lenient(z.object({ type: z.string(), message: z.unknown().optional() })),
  error: z.unknown().optional(),
  provider: name,
  cost_usd: lenient(z.number().nonnegative()),
  recorded: lenient(z.boolean()),
});

const httpResponse = z.object({ status_code: z.number(), body: z.unknown().optional() });

/** Reads one of our rows, or one of Anthropic's or OpenAI's batch results. Undefined if it names no call. */
function readResponseRow(value: unknown): ResponseRow | undefined {
  const { data } = row.safeParse(value);
  const callId = data?.call_id ?? data?.custom_id;
  if (!data || callId === undefined) return undefined;
  const response = responseOf(data);
  const inner = origin.safeParse(response).data;
  return {
    call_id: callId,
    response,
    model: data.model ?? inner?.model,
    provider: data.provider,
    usage: data.usage ?? inner?.usage ?? inner?.usageMetadata,
    cost_usd: data.cost_usd,
    recorded: data.recorded,
  };
}

/** A script that appends after a torn line puts its row on that same line, and the row is still good. */
export function readResponseLine(line: string): { row?: ResponseRow; torn: boolean; lostCallId?: string } {
  const whole = readResponseRow(parseJson(line));
  if (whole) return { row: whole, torn: false };
  const start = Math.max(line.lastIndexOf('{"call_id"'), line.lastIndexOf('{"custom_id"'));
  const after = start > 0 ? readResponseRow(parseJson(line.slice(start))) : undefined;
  return { row: after, torn: true, lostCallId: /(?:call|custom)_id["']:\s*["']([\w-]+)/.exec(line)?.[1] };
}

function responseOf({ response, result, error }: z.infer<typeof row>): unknown {
  if (response === undefined || response === null) {
    if (result?.type === 'succeeded') return result.message;
    if (result) return { error: `the batch request ended as ${result.type}` };
    return error ? { error: typeof error === 'string' || has(error, 'message') ? error : {} } : null;
  }
  const http = httpResponse.safeParse(response).data;
  if (!http) return response;
  return http.status_code === 200 ? http.body : { error: `the request failed with HTTP ${http.status_code}` };
}
