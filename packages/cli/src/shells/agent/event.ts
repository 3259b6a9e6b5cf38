import type { ContextReading } from './reminder.ts';

/** What happened in a host, in no host's own terms. What is costly to find out is a function. */
export type AgentEvent = { session: string; cwd: string; home?: string } & (
  | { kind: 'start'; isHandoff: boolean }
  | { kind: 'worker-start' }
  | { kind: 'tool-result'; written?: Written; byWorker: boolean; context(): ContextReading | undefined }
  | { kind: 'message'; text(): string | undefined }
);

/** With neither `lines` nor `replacements`, all of the file is new. */
export interface Written {
  /** Absolute. */
  file: string;
  /** The added lines, from 1. */
  lines?: number[];
  replacements?: Replacement[];
  /** The file's text before, if the host gives it. */
  original?: string;
}

export interface Replacement {
  before: string;
  after: string;
}

export interface Reply {
  forModel: string[];
  forPerson: string[];
}
