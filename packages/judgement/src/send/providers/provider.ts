import type { PromptRow } from '../../prompts/row.ts';
import type { Usage } from '../../replies/usage.ts';

export const PROVIDER_NAMES = [
  'anthropic',
  'bedrock',
  'vertex',
  'openai',
  'azure',
  'ollama',
  'command',
  'replay',
] as const;
export type ProviderName = (typeof PROVIDER_NAMES)[number];

export const EFFORTS = ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'] as const;
export type Effort = (typeof EFFORTS)[number];

/** Every provider's stop reasons come down to these. `cut-off` is said of the reply, and `too-long` of the prompt. */
export type Reply = (
  | { kind: 'answered'; text: string }
  | { kind: 'cut-off' | 'too-long' | 'unreadable' | 'refused' | 'unanswered'; reason: string }
) & { usage?: Usage | undefined };

export interface Provider {
  /** One attempt. It throws a `CallFailure` when no reply came. */
  ask(row: PromptRow, signal: AbortSignal): Promise<Reply>;
  batches?: BatchClient;
  /** A system prompt costs less once a call that holds it has ended. */
  cachesPrompts?: boolean;
  /** In estimated tokens, where it is known beforehand. */
  longestPrompt?: number;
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
  /** For a service that does not take the key as a bearer token. */
  keyHeader?: string;
  fetch: typeof fetch;
  model: string;
  maxTokens: number;
  effort: Effort | undefined;
}
