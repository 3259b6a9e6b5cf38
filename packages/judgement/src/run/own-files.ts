import { closeSync, existsSync, lstatSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import { decodeLines, parseJson, printable } from '@prosevet/core/text';
import { FILES, STORED_NAME } from './manifest.ts';

const OPENING_BYTES = 1 << 16;

export const SCAN_JSON = `${FILES.scan}/report.json`;
export const SCAN_TEXT = `${FILES.scan}/report.txt`;

/** Each JSON file that a run replaces or removes, with the keys by which ours is told from a user's. */
const KEYS: Record<string, string[]> = {
  [FILES.manifest]: ['version', 'run_id', 'shard'],
  [FILES.prompts]: ['call_id', 'unit_ids'],
  [FILES.units]: ['unit_id', 'pack_id'],
  [FILES.retry]: ['call_id', 'unit_ids'],
  [FILES.findings]: ['unit_id', 'outcome'],
  [FILES.answers]: ['version', 'answers'],
  [FILES.report]: ['run_id', 'coverage'],
  [FILES.judge]: ['version', 'id', 'provider'],
  [SCAN_JSON]: ['version', 'summary', 'per_100_words'],
};

const FOLDERS = ['documents', 'rules', FILES.scan];

/** Throws if a run in this folder would replace or remove a file that prosevet did not write. */
export function refuseUsersFiles(folder: string): void {
  const inTheWay = [
    ...FOLDERS.filter((name) => isTaken(join(folder, name)) && !isFolder(join(folder, name))),
    ...[...Object.keys(KEYS), FILES.markdownReport, SCAN_TEXT].filter(
      (name) => isTaken(join(folder, name)) && !isOwn(folder, name),
    ),
  ];
  if (inTheWay.length === 0) return;
  const names = printable(inTheWay.map((name) => join(folder, name)).join(', '));
  throw new UserError(
    `A run in this folder would replace ${names}, which prosevet did not write. Nothing was changed. Give the run a folder of its own.`,
  );
}

function isOwn(folder: string, name: string): boolean {
  const text = openingOf(join(folder, name));
  if (text === undefined) return false;
  const hasOwn = (other: string): boolean => isTaken(join(folder, other)) && isOwn(folder, other);
  if (name === SCAN_TEXT) return hasOwn(SCAN_JSON);
  // Anyone may give a document this heading, so it counts only beside the files that it was made from.
  if (name === FILES.markdownReport)
    return /^# Judgement\r?\n/.test(text) && (hasOwn(FILES.report) || hasOwn(FILES.findings));
  if ((name === FILES.prompts || name === FILES.units) && hasOwn(FILES.manifest)) return true;
  if (KEYS[name]?.every((key) => text.includes(`"${key}":`))) return true;
  // A list may be empty, and `prepare` mends what a crash has cut short. Sound JSON of another shape is a user's.
  const isSound = text.length > OPENING_BYTES / 4 || [text, text.split('\n')[0] ?? ''].some(isJson);
  const isBroken = /^(?:[{\0]|$)/.test(text) && !isSound;
  return isBroken && holdsRun(folder);
}

function isJson(text: string): boolean {
  return parseJson(text) !== undefined;
}

function holdsRun(folder: string): boolean {
  const store = join(folder, 'documents');
  if (isFolder(store) && readdirSync(store).some((name) => STORED_NAME.test(`documents/${name}`)))
    return true;
  return /"run_id":[^{]*"shard":/.test(openingOf(join(folder, FILES.manifest)) ?? '');
}

/** Undefined for all but a regular file. */
function openingOf(file: string): string | undefined {
  if (!existsSync(file) || !statSync(file).isFile()) return undefined;
  const descriptor = openSync(file, 'r');
  try {
    const bytes = Buffer.alloc(OPENING_BYTES);
    return decodeLines(bytes.subarray(0, readSync(descriptor, bytes)));
  } finally {
    closeSync(descriptor);
  }
}

/** A link that leads nowhere takes its name too. */
export function isTaken(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}
