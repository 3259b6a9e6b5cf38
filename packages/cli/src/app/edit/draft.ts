import { type Cell, viewOf } from '@prosevet/core/document';
import { UserError } from '@prosevet/core/errors';
import { type Format, formatOf, readDocument } from '@prosevet/core/formats';
import {
  type Manuscript,
  type Policy,
  type Review,
  readManuscript,
} from '@prosevet/core/revision/suggestions';
import type { Encoding } from '@prosevet/core/text';
import { readSourceFile } from '../../workspace/read-source.ts';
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
  source: string;
  /** What an editor reads and quotes. It is the source, but for a notebook, whose cells it shows as Markdown. */
  text: string;
  /** Of `text`. */
  format: Format;
  cells?: Cell[];
  encoding: Encoding;
  kept: Store;
}

export async function openDraft(path: string, { store }: StoreOptions): Promise<Draft> {
  const format = formatOf(path, 'prose') ?? 'text';
  const unreadable = (reason: string): UserError => new UserError(`${path}: cannot be read: ${reason}`);
  const decoded = await readSourceFile(path, format);
  if (decoded.kind === 'refused') throw unreadable(decoded.reason);
  const { text: source, encoding } = decoded;
  const draft = { path, source, text: source, format, encoding, store, kept: storeFor(path, store) };
  if (format !== 'notebook') return draft;
  // An earlier prosevet took a notebook for plain text, and a review that it began goes on that way.
  if (readReview(draft.kept)?.snapshot.text === source) return { ...draft, format: 'text' };
  const reading = await readDocument(source, format);
  if (reading.kind === 'unreadable') throw unreadable(reading.reason);
  const { cells = [] } = reading.document;
  return { ...draft, text: viewOf(cells).text, format: 'markdown', cells };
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

export function manuscriptOf({ format }: Draft, { snapshot }: Review): Promise<Manuscript> {
  return readManuscript(snapshot.text, format);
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
