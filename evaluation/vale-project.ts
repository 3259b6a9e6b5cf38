import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type * as z from 'zod';
import { CORPUS, readCorpus, type splitSchema } from './corpus.ts';

export const CORPUS_STYLES = join(CORPUS, 'vale-styles');

/** A scratch project: every style of a folder, a `.vale.ini` that uses them, and the human documents in `docs`. */
export async function valeProject(styles: string, split: z.infer<typeof splitSchema>): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'prosevet-vale-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  cpSync(styles, join(folder, 'styles'), { recursive: true });
  const names = readdirSync(styles).filter((name) => name !== 'config');
  writeFileSync(
    join(folder, '.vale.ini'),
    `StylesPath = styles\n\n[*.md]\nBasedOnStyles = ${names.join(', ')}\n`,
  );
  mkdirSync(join(folder, 'docs'));
  for (const { file, origin, document } of await readCorpus(split))
    if (origin === 'human') writeFileSync(join(folder, 'docs', basename(file)), document.source);
  return folder;
}
