import { basename } from 'node:path';
import { viewOf } from '@prosevet/core/document';
import { messageOf, UserError } from '@prosevet/core/errors';
import { numberParagraphs } from '@prosevet/core/revision/suggestions';
import { indexLines } from '@prosevet/core/text';
import { finishedDocuments, openFinishedRun } from '@prosevet/judgement/run';
import { decodeBytes, readStdinBytes, readTextFile } from '../../workspace/read-text.ts';
import { realPath } from '../../workspace/real-path.ts';
import type { Draft } from './draft.ts';
import { itemsOfRun } from './from-run.ts';

/** The entries of an ITEMS file, not yet checked. `-` is stdin. */
export async function readItems(file: string): Promise<unknown[]> {
  const name = file === '-' ? 'stdin' : file;
  const decoded = file === '-' ? decodeBytes(await readStdinBytes()) : readTextFile(file);
  if (decoded.kind === 'refused') throw new UserError(`${name}: cannot be read: ${decoded.reason}`);
  const value = parsed(name, decoded.text);
  if (Array.isArray(value)) return value;
  throw new UserError(`${name}: ITEMS must be a JSON list of items, in [ and ].`);
}

function parsed(name: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const [, cause = messageOf(error), offset] =
      /^(.*?)(?: in JSON)? at position (\d+)/.exec(messageOf(error)) ?? [];
    const place = offset === undefined ? '' : `:${indexLines(text).positionOf(Number(offset)).line}`;
    throw new UserError(
      `${name}${place}: not valid JSON: ${cause.replace(/\s+/g, ' ').replace(/ is not valid JSON$/, '')}`,
    );
  }
}

/** A run's paths are relative to where it was prepared, so a document of the same name and text will do too. */
export function readRunItems(folder: string, draft: Draft): unknown[] {
  const { path, source, text, format, cells } = draft;
  const namesakes = [];
  for (const document of finishedDocuments(openFinishedRun(folder))) {
    const isSame = realPath(document.summary.path) === realPath(path);
    if (isSame || basename(document.summary.path) === basename(path)) namesakes.push({ ...document, isSame });
  }
  const own = namesakes.find(({ isSame }) => isSame);
  const found = (own ? [own] : namesakes).find(({ load }) => load().document.source === source);
  if (found) return itemsOfRun(numberParagraphs(text, format), found.rows, cells && viewOf(cells));
  if (!own) throw new UserError(`${folder}: the run did not judge ${path}.`);
  throw new UserError(`${path} has changed since the run in ${folder} judged it. Judge it again.`);
}
