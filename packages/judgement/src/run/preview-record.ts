import { hash } from 'node:crypto';
import { appendFileSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { parseJson } from '@prosevet/core/text';
import { readLines } from './lines.ts';
import { FILES, RUN_VERSION } from './manifest.ts';

const RECORD = '.previews.jsonl';

/** Call it before a folder's first manifest, so that nothing which `preview/` holds by then passes for ours. */
export function startPreviewRecord(folder: string): void {
  if (!existsSync(join(folder, FILES.manifest))) appendFileSync(join(folder, RECORD), '');
}

/** A preview can hold any text, so only a list of what was written tells ours from a user's file or edit. */
export class PreviewRecord {
  private readonly file: string;
  private readonly written = new Set<string>();
  /** A run of version 0.1.0 kept no list. All its previews count as ours, and are listed with the next one. */
  private unlisted: string[] = [];

  constructor(private readonly folder: string) {
    this.file = join(folder, RECORD);
    const previews = join(folder, FILES.preview);
    if (existsSync(this.file)) {
      for (const line of readLines(this.file)) this.written.add(JSON.stringify(parseJson(line)));
    } else if (existsSync(join(folder, FILES.manifest)) && existsSync(previews + sep)) {
      this.unlisted = readdirSync(previews, { recursive: true, encoding: 'utf8' })
        .map((name) => join(previews, name))
        .filter(isFile)
        .map((file) => this.rowOf(file, readFileSync(file)));
      for (const row of this.unlisted) this.written.add(row);
    }
  }

  holds(file: string): boolean {
    return isFile(file) && this.written.has(this.rowOf(file, readFileSync(file)));
  }

  /** Call it before the file is written, so that a kill leaves no preview unlisted. */
  add(file: string, bytes: Uint8Array): void {
    const row = this.rowOf(file, bytes);
    const rows = [...this.unlisted.splice(0), ...(this.written.has(row) ? [] : [row])];
    this.written.add(row);
    if (rows.length > 0) appendFileSync(this.file, `\n${rows.join('\n')}`);
  }

  private rowOf(file: string, bytes: Uint8Array): string {
    const path = relative(this.folder, file).replaceAll(sep, '/');
    return JSON.stringify({ version: RUN_VERSION, path, sha256: hash('sha256', bytes) });
  }
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}
