import * as z from 'zod';
import { NO_USAGE } from '../../replies/usage.ts';
import { callApi } from './http.ts';
import { chatMessages } from './openai.ts';
import { type Endpoint, type Provider, TRUNCATED } from './provider.ts';

const chat = z.object({
  message: z.object({ content: z.string() }),
  done_reason: z.string().optional(),
  prompt_eval_count: z.number().default(0),
  eval_count: z.number().default(0),
});

export function ollama(endpoint: Endpoint, contextSize: number): Provider {
  return {
    async ask(row, signal) {
      const response = await callApi(endpoint, '/api/chat', signal, {
        model: endpoint.model,
        messages: chatMessages(row),
        format: row.response_schema,
        stream: false,
        // Left to itself, Ollama drops without a word whatever does not fit its context.
        truncate: false,
        shift: false,
        options: { num_ctx: contextSize, num_predict: endpoint.maxTokens },
      });
      const { message, done_reason, prompt_eval_count, eval_count } = chat.parse(await response.json());
      const usage = { ...NO_USAGE, input_tokens: prompt_eval_count, output_tokens: eval_count };
      if (done_reason === 'length') return { ...TRUNCATED, usage };
      if (done_reason === 'stop') return { kind: 'answered', text: message.content, usage };
      return { kind: 'unanswered', reason: `the model stopped with ${done_reason ?? 'no reason'}`, usage };
    },
  };
}
