import type { Workload } from '@prosevet/judgement/prepare';
import type { PromptRow } from '@prosevet/judgement/prompts';
import type { Report } from './report.ts';

export interface Plan {
  scan: Report;
  workload: Workload;
  /** What the run leaves out or asks less well. */
  notes: string[];
  /** The calls, read back from the disk each time that this is called. */
  rows(): Iterable<PromptRow>;
}
