import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestOfText } from '@prosevet/core/text';
import type { RuleSet } from '../units/pack.ts';
import type { PreparedDocument, RunDocument } from '../units/prepared.ts';
import { damaged, type Manifest } from './manifest.ts';
import type { Run } from './run-folder.ts';

export const STORES = ['documents', 'rules'] as const;

export function storedName(store: (typeof STORES)[number], json: string): string {
  return `${store}/${digestOfText(json)}.json`;
}

/** A file's name is the digest of its content, so a match shows that it is all as we wrote it. */
export function readStored(folder: string, name: string): string {
  const file = join(folder, name);
  if (!existsSync(file)) throw damaged(file, 'the file is missing');
  const json = readFileSync(file, 'utf8').trim();
  if (!name.includes(digestOfText(json))) throw damaged(file, 'the file was changed');
  return json;
}

/** Loads the documents that a manifest names. Each rule set is read once. */
export function documentLoader({ folder }: Run): (entry: Manifest['documents'][number]) => RunDocument {
  const ruleSets = new Map<string, RuleSet>();
  return (entry) => {
    const rules = ruleSets.get(entry.rules) ?? (JSON.parse(readStored(folder, entry.rules)) as RuleSet);
    ruleSets.set(entry.rules, rules);
    return { document: JSON.parse(readStored(folder, entry.file)) as PreparedDocument, rules };
  };
}
