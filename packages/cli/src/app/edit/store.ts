import { existsSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import { type Review, reviewSchema, STORE_VERSION } from '@prosevet/core/revision/suggestions';
import { digestOfText, parseJson } from '@prosevet/core/text';
import { holdingFolder } from '@prosevet/judgement/run/folder-lock';
import { displayPath, relativePath } from '../../workspace/paths.ts';
import { causeOf, decodeBytes, readFileBytes } from '../../workspace/read-text.ts';
import { realPath } from '../../workspace/real-path.ts';
import { replaceFile } from '../../workspace/write-file.ts';

/** Where one source's review is kept. */
export interface Store {
  /** Holds the reviews of all sources. */
  folder: string;
  file: string;
}

// A review holds every snapshot, so it outgrows the limit for a source.
const LARGEST_REVIEW = 400 * 2 ** 20;

/** A review is named for the way from the store to its source, so a project may move with its store. */
export function storeFor(source: string, directory: string): Store {
  const [root, real] = [realPath(directory), realPath(source)];
  const folder = join(root, 'suggestions');
  const label = basename(real)
    .replace(/[^\w.-]/g, '_')
    .slice(0, 60);
  return {
    folder,
    file: join(folder, `${label}.${digestOfText(relativePath(root, real)).slice(0, 12)}.json`),
  };
}

export function readReview({ file }: Store): Review | undefined {
  if (!existsSync(file)) return undefined;
  const name = displayPath(process.cwd(), file);
  const damaged = (cause: string): UserError =>
    new UserError(
      `${name}: the store is damaged: ${cause}. Restore the file, or move it away to start again.`,
    );
  const decoded = decodeBytes(readFileBytes(file, LARGEST_REVIEW));
  if (decoded.kind === 'refused') throw new UserError(`${name}: cannot be read: ${decoded.reason}`);
  const value = parseJson(decoded.text);
  if (value === undefined) throw damaged('it is not JSON');
  const version = (value as { version?: unknown } | null)?.version;
  if (typeof version === 'number' && version > STORE_VERSION) {
    throw new UserError(
      `${name}: the store has version ${version}, and this prosevet reads up to ${STORE_VERSION}. Upgrade prosevet.`,
    );
  }
  const { data, error } = reviewSchema.safeParse(value);
  if (data) return data;
  const [{ path = [], message = '' } = {}] = error.issues;
  throw damaged([path.join('.'), message].filter(Boolean).join(': '));
}

export function writeReview({ file }: Store, review: Review): void {
  replaceFile(file, `${JSON.stringify(review, null, 2)}\n`);
}

/** Two editors who hand in at once take turns, or the second would write over the first. */
export function holdingStore<T>({ folder }: Store, work: () => Promise<T> | T): Promise<T> {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    const isFile = ['ENOTDIR', 'EEXIST'].includes((error as NodeJS.ErrnoException).code ?? '');
    const cause = isFile ? 'a file stands where its folder should' : causeOf(error);
    throw new UserError(`${displayPath(process.cwd(), folder)}: the store cannot be written: ${cause}`);
  }
  return holdingFolder(folder, work);
}
