import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import { decodeLines, parseJson } from '@prosevet/core/text';
import * as z from 'zod';

export const RUN_VERSION = 1;

export const FILES = {
  manifest: 'manifest.json',
  prompts: 'prompts.jsonl',
  units: 'units.jsonl',
  responses: 'responses.jsonl',
  retry: 'retry.jsonl',
  findings: 'findings.jsonl',
  answers: 'answers.jsonl',
  report: 'report.json',
  markdownReport: 'report.md',
  scan: 'deterministic',
  preview: 'preview',
  judge: 'judge.json',
  batches: 'batches',
  setAside: 'set-aside',
} as const;

/** What `finish` says about one set of prompts and answers, which would mislead beside another. */
export const FINISH_FILES = [FILES.report, FILES.markdownReport, FILES.findings, FILES.retry];

const PREPARE_ADVICE = 'Run "prosevet judgement prepare" again; it keeps your responses.';
/** For a damaged file that `prepare` does not write. */
export const DELETE_ADVICE = 'Delete this file to go on without it.';

/** Stored files are named for their content, so a new run never overwrites what an earlier manifest names. */
export const STORED_NAME = /^(?:documents|rules)\/[0-9a-f]{32}\.json$/;

const digest = z.string().regex(/^[0-9a-f]{32}$/);
const stored = z.string().regex(STORED_NAME);
const count = z.int().nonnegative();
const leftOut = z.array(
  z.object({ path: z.string().optional(), rule_id: z.string().optional(), reason: z.string() }),
);

const manifestSchema = z.object({
  version: z.literal(RUN_VERSION),
  /** Of all that `prepare` wrote. A report names the run that it is about. */
  run_id: digest,
  /** `inputs` is the same in every shard of one run. */
  shard: z.object({ index: count, count, inputs: digest }).nullable(),
  /** `digest` is of the call and unit ids, in order. */
  prompts: z.object({ digest, bytes: count }),
  units: z.object({ bytes: count }),
  /** As `--config` named it. The decisions file stands beside it. */
  config: z.string().optional(),
  unchecked: leftOut,
  skipped: leftOut,
  notes: z.array(z.string()),
  documents: z.array(z.object({ number: count, path: z.string(), file: stored, rules: stored })),
});

export type Manifest = z.infer<typeof manifestSchema>;

export function readManifest(folder: string): Manifest {
  const file = join(folder, FILES.manifest);
  if (!existsSync(file)) {
    throw new UserError(
      `${folder} holds no run: there is no ${FILES.manifest}. Make one with "prosevet judgement prepare".`,
    );
  }
  return readVersioned(file, manifestSchema);
}

/** A JSON file of ours that carries the run's format version. */
export function readVersioned<T>(file: string, schema: z.ZodType<T>, advice?: string): T {
  const value = parseJson(decodeLines(readFileSync(file)));
  if (value === undefined) throw damaged(file, 'it is not JSON', advice);
  checkVersion(file, value);
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw damaged(
    file,
    `${parsed.error.issues[0]?.path.join('.') || 'its content'} is missing or wrong`,
    advice,
  );
}

export function checkVersion(file: string, value: unknown): void {
  const version = (value as { version?: unknown } | null)?.version;
  if (typeof version === 'number' && version > RUN_VERSION) {
    throw new UserError(
      `${file} has format version ${version}, and this prosevet reads up to ${RUN_VERSION}. Upgrade prosevet.`,
    );
  }
}

export function damaged(file: string, cause: string, advice = PREPARE_ADVICE): UserError {
  return new UserError(`${file}: the run folder is damaged: ${cause}. ${advice}`);
}
