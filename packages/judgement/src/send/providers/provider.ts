import type { PromptRow } from '../../prompts/row.ts';
import type { Usage } from '../../replies/usage.ts';

export const PROVIDER_NAMES = ['anthropic', 'openai', 'ollama', 'command', 'replay'] as const;
export type ProviderName = (typeof PROVIDER_NAMES)[number];

/** Every provider's stop reasons come down to these. A smaller call may cure `too-long`. */
export type Reply = (
  | { kind: 'answered'; text: string }
  | { kind: 'too-long' | 'refused' | 'unanswered'; reason: string }
) & { usage?: Usage | undefined };

export const TRUNCATED = { kind: 'too-long', reason: 'the reply was cut off at the token limit' } as const;
export const REFUSED = { kind: 'refused', reason: 'the model refused' } as const;

export interface Provider {
  /** One attempt. It throws a `CallFailure` when no reply came. */
  ask(row: PromptRow, signal: AbortSignal): Promise<Reply>;
  batches?: BatchClient;
}

export interface Submission {
  /** Ours, chosen before the provider has given the batch an id. */
  token: string;
  /** Milliseconds since 1970. */
  time: number;
  size: number;
}

export interface BatchClient {
  /** Returns the batch's id. */
  submit(rows: PromptRow[], token: string, signal: AbortSignal): Promise<string>;
  /** The ids of the batches that may be this submission, the likeliest first. */
  find(submission: Submission, signal: AbortSignal): Promise<string[]>;
  status(id: string, signal: AbortSignal): Promise<BatchStatus>;
}

export type BatchStatus =
  | { kind: 'running'; done: number }
  | {
      kind: 'ended';
      /** Why a call may have no result. */
      ending: string;
      results(signal: AbortSignal): AsyncIterable<{ callId: string; reply: Reply }>;
    };

/** How far our clock may run ahead of a provider's. */
export const CLOCK_SKEW_MS = 10 * 60_000;

/** What a provider that speaks HTTP needs. */
export interface Endpoint {
  baseUrl: string;
  key: string | undefined;
  model: string;
  maxTokens: number;
}
