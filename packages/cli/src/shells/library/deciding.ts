import { UserError } from '@prosevet/core/errors';
import { openFinishedRun } from '@prosevet/judgement/run';
import * as z from 'zod/mini';
import { accept as acceptIn } from '../../app/decide/accept.ts';
import { apply as applyIn } from '../../app/decide/apply.ts';
import { dismiss as dismissIn } from '../../app/decide/dismiss.ts';
import { type Review, reviewOfRun } from '../../app/decide/review.ts';
import { decidedRecord } from '../../reporters/judgement/decided-record.ts';
import type * as Api from './api.d.ts';
import { checked } from './arguments.ts';
import { reviews } from './judging.ts';

const OBJECT = 'The options must be an object.';
const IDS = 'ids must be a list of strings.';
const text = (name: string) => z.optional(z.string(`${name} must be a string.`));
const flag = (name: string) => z.optional(z.boolean(`${name} must be true or false.`));
const selection = z.object(
  {
    ids: z.optional(z.array(z.string(IDS), IDS)),
    all: flag('all'),
    undo: flag('undo'),
    rule: text('rule'),
    path: text('path'),
    reason: text('reason'),
  },
  OBJECT,
);

export const accept: typeof Api.accept = async (run, given) => {
  const options = checked(selection, given);
  return decidedRecord(await acceptIn(reviewOf(run), options, options.undo));
};

export const dismiss: typeof Api.dismiss = async (run, given) =>
  decidedRecord(await dismissIn(reviewOf(run), checked(selection, given)));

export const apply: typeof Api.apply = async (run, given = {}) =>
  applyIn(reviewOf(run), checked(z.object({ dryRun: flag('dryRun') }, OBJECT), given).dryRun);

function reviewOf(run: string | Api.PreparedRun): Review {
  const review = typeof run === 'string' ? reviewOfRun(openFinishedRun(run)) : reviews.get(run);
  if (!review?.documents.length && typeof run !== 'string') {
    throw new UserError(
      'Give the path of a run folder, or the object that prepare returned, once finish has had it.',
    );
  }
  return review as Review;
}
