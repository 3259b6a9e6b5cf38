import * as z from 'zod';
import { estimateTokens } from '../../prepare/estimate.ts';
import { NO_USAGE } from '../../replies/usage.ts';
import { callApi } from './http.ts';
import { chatMessages } from './openai.ts';
import type { Effort, Endpoint, Provider } from './provider.ts';
import { replyOf } from './reply-of.ts';

const counts = z.object({ prompt_eval_count: z.number().default(0), eval_count: z.number().default(0) });

/** The part of the context that a prompt must leave for its reply. */
const REPLY_SHARE = 1 / 8;

const THINKING: Record<Effort, string | false> = {
  none: false,
  minimal: 'low',
  low: 'low',
  medium: 'medium',
  high: 'high',
  xhigh: 'high',
  max: 'high',
};

export function ollama(endpoint: Endpoint, contextSize: number): Provider {
  const { model, maxTokens, effort } = endpoint;
  const shortestReply = Math.min(maxTokens, Math.ceil(contextSize * REPLY_SHARE));
  return {
    async ask(row, signal) {
      const room = Math.max(contextSize - estimateTokens(row).input, shortestReply);
      const response = await callApi(endpoint, '/api/chat', signal, {
        model,
        messages: chatMessages(row),
        format: row.response_schema,
        think: effort && THINKING[effort],
        stream: false,
        // Left to itself, Ollama drops without a word whatever does not fit its context.
        truncate: false,
        shift: false,
        options: { num_ctx: contextSize, num_predict: Math.min(maxTokens, room) },
      });
      const body = await response.json();
      const { prompt_eval_count, eval_count } = counts.parse(body);
      const usage = { ...NO_USAGE, input_tokens: prompt_eval_count, output_tokens: eval_count };
      return { ...replyOf(body), usage };
    },
    longestPrompt: contextSize - shortestReply,
  };
}
