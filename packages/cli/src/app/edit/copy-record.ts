import { hash } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readTextFile } from '../../workspace/read-text.ts';
import type { Store } from './store.ts';

// A copy can hold any text, so only a list of what was written tells ours from a user's file or edit.

export function isEarlierCopy(store: Store, bytes: Uint8Array): boolean {
  const read = readTextFile(fileOf(store));
  return read.kind === 'text' && read.text.includes(rowOf(bytes));
}

export function recordCopy(store: Store, bytes: Uint8Array): void {
  if (!isEarlierCopy(store, bytes)) appendFileSync(fileOf(store), `${rowOf(bytes)}\n`);
}

function fileOf({ folder }: Store): string {
  return join(dirname(folder), '.copies.jsonl');
}

function rowOf(bytes: Uint8Array): string {
  return JSON.stringify({ version: 1, sha256: hash('sha256', bytes) });
}
