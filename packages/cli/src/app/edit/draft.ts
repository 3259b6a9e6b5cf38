import { UserError } from '@prosevet/core/errors';
import { formatOf } from '@prosevet/core/formats';
import {
  type Manuscript,
  type Policy,
  type Review,
  readManuscript,
} from '@prosevet/core/revision/suggestions';
import type { Encoding } from '@prosevet/core/text';
import { readTextFile } from '../../workspace/read-text.ts';
import { Workspace } from '../../workspace/workspace.ts';
import { readReview, type Store, storeFor } from './store.ts';

export const DEFAULT_STORE = '.prosevet';

export interface StoreOptions {
  store: string;
}

export interface PolicyOptions extends StoreOptions {
  mode: Policy['mode'];
  config?: string;
}

/** The author's file as it is now, and where its review is kept. */
export interface Draft extends StoreOptions {
  path: string;
  text: string;
  encoding: Encoding;
  kept: Store;
}

export function openDraft(path: string, { store }: StoreOptions): Draft {
  const decoded = readTextFile(path);
  if (decoded.kind === 'refused') throw new UserError(`${path}: cannot be read: ${decoded.reason}`);
  return { path, text: decoded.text, encoding: decoded.encoding, store, kept: storeFor(path, store) };
}

export function requiredReview(draft: Draft): Review {
  const review = readReview(draft.kept);
  if (review) return review;
  throw new UserError(
    `${draft.path} has no suggestions in ${draft.store}. Hand some in with "prosevet edit suggest".`,
  );
}

/** Why the review cannot be used on the file, and the way on. Undefined if it can. */
export function stalenessOf({ path, text, store }: Draft, { snapshot }: Review): string | undefined {
  if (snapshot.text === text) return undefined;
  const command = `prosevet edit refresh ${path}${store === DEFAULT_STORE ? '' : ` --store ${store}`}`;
  return `${path} has changed since the snapshot. Run "${command}" to carry the suggestions over to the new text.`;
}

export function manuscriptOf({ path }: Draft, { snapshot }: Review): Promise<Manuscript> {
  return readManuscript(snapshot.text, formatOf(path, 'prose') ?? 'text');
}

export async function policyFor(
  { path }: Draft,
  { mode, config }: PolicyOptions,
  warn: (warning: string) => void,
): Promise<Policy> {
  const workspace = new Workspace({ config });
  const limits = (await workspace.configFor(path))?.config.edit;
  for (const warning of workspace.warnings) warn(warning);
  return { mode, ...limits };
}
