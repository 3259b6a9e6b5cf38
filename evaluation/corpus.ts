import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Settings } from '@prosevet/core/config';
import type { Document } from '@prosevet/core/document';
import { type ScanResult, scanDocument } from '@prosevet/core/engine';
import { readDocument } from '@prosevet/core/formats';
import * as z from 'zod';

export const CORPUS = process.env.PROSEVET_CORPUS ?? resolve(import.meta.dirname, '../../shared/corpus');

export const splitSchema = z.enum(['tuning', 'held-out', 'all']);

const rowSchema = z.object({ file: z.string(), class: z.string(), repo: z.string() });

export interface CorpusDocument {
  file: string;
  origin: 'human' | 'model';
  heldOut: boolean;
  document: Document;
}

export interface ScannedDocument extends CorpusDocument {
  result: ScanResult;
}

/** Files of one repository resemble each other, so whole repositories are held out: two in every five. */
function heldOutRepositories(repositories: readonly string[]): Set<string> {
  return new Set([...new Set(repositories)].sort().filter((_, index) => index % 5 === 1 || index % 5 === 3));
}

/** Opens no file outside the split. */
export async function readCorpus(split: z.infer<typeof splitSchema>): Promise<CorpusDocument[]> {
  const manifest = join(CORPUS, 'manifest.jsonl');
  if (!existsSync(manifest))
    throw new Error(`There is no ${manifest}. Set PROSEVET_CORPUS to the corpus folder.`);
  const rows = readJsonLines(manifest, rowSchema).filter(
    (row) => row.class === 'human' || row.class === 'model',
  );
  const held = heldOutRepositories(rows.map(({ repo }) => repo));
  const documents: CorpusDocument[] = [];
  for (const { file, class: origin, repo } of rows) {
    const heldOut = held.has(repo);
    if (split !== 'all' && heldOut !== (split === 'held-out')) continue;
    const source = readFileSync(join(CORPUS, file), 'utf8').replace(/^\ufeff/, '');
    const reading = await readDocument(source, 'markdown');
    if (reading.kind === 'unreadable') throw new Error(`${file}: ${reading.reason}`);
    documents.push({
      file,
      origin: origin === 'human' ? 'human' : 'model',
      heldOut,
      document: reading.document,
    });
  }
  return documents;
}

export async function scanCorpus(
  corpus: readonly CorpusDocument[],
  settings: Settings,
): Promise<ScannedDocument[]> {
  const scanned: ScannedDocument[] = [];
  for (const entry of corpus)
    scanned.push({ ...entry, result: await scanDocument(entry.document, settings) });
  return scanned;
}

export function readJsonLines<T>(file: string, schema: z.ZodType<T>): T[] {
  return readFileSync(file, 'utf8')
    .split('\n')
    .flatMap((line, index) => {
      try {
        return line.trim() === '' ? [] : [schema.parse(JSON.parse(line))];
      } catch (error) {
        throw new Error(
          `${file}:${index + 1}: ${error instanceof z.ZodError ? z.prettifyError(error) : error}`,
        );
      }
    });
}
