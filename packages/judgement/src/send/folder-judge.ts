import { existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import * as z from 'zod';
import { writeAtomically } from '../run/atomic-write.ts';
import { DELETE_ADVICE, FILES, FINISH_FILES, RUN_VERSION, readVersioned } from '../run/manifest.ts';
import type { Judge } from './providers/judge.ts';

/** All that holds an answer or was made from one. */
const ANSWER_FILES = [FILES.responses, FILES.answers, ...FINISH_FILES];

const judgeRecord = z.object({ id: z.string(), provider: z.string(), model: z.string().optional() });

/** Called only when there is something to keep, so that a mistyped model or URL claims no folder. */
export function saveJudge(folder: string, judge: Judge): void {
  writeAtomically(join(folder, FILES.judge), `${JSON.stringify({ version: RUN_VERSION, ...judge })}\n`);
}

/** Throws if another judge began the folder. */
export function checkJudge(folder: string, judge: Judge): void {
  const earlier = earlierJudge(folder);
  if (!earlier || earlier.id === judge.id || !(hasAnswers(folder) || existsSync(join(folder, FILES.batches))))
    return;
  const name = nameOf(earlier);
  const difference = name === nameOf(judge) ? ', with another base URL or command' : '';
  throw new UserError(
    `${folder} was begun by another judge (${name}${difference}). ` +
      'Use that judge, or another folder, or add --fresh to set its answers aside.',
  );
}

/** Returns where the answers went, if there were any. A judge's own batches are paid for, so they stay. */
export function setAside(folder: string, judge: Judge): string | undefined {
  const isOwn = earlierJudge(folder)?.id === judge.id;
  const names = [...ANSWER_FILES, ...(isOwn ? [] : [FILES.batches, FILES.judge])];
  const present = names.filter((name) => existsSync(join(folder, name)));
  if (present.length === 0) return undefined;
  const target = join(folder, FILES.setAside, new Date().toISOString().replaceAll(':', '-'));
  mkdirSync(target, { recursive: true });
  for (const name of present) renameSync(join(folder, name), join(target, name));
  return target;
}

export function nameOf({ provider, model }: Judge): string {
  return model ? `${provider} ${model}` : provider;
}

export function earlierJudge(folder: string): Judge | undefined {
  const file = join(folder, FILES.judge);
  return existsSync(file) ? readVersioned(file, judgeRecord, DELETE_ADVICE) : undefined;
}

function hasAnswers(folder: string): boolean {
  return Boolean(statSync(join(folder, FILES.responses), { throwIfNoEntry: false })?.size);
}
