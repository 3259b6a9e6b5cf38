import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** A reader sees the old file or the new one, never part of one. Content may come in pieces, to save memory. */
export function writeAtomically(file: string, content: string | Uint8Array | Iterable<string>): void {
  mkdirSync(dirname(file), { recursive: true });
  const temporary = join(dirname(file), `.${basename(file).slice(0, 100)}.${process.pid}.tmp`);
  const pieces = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
  try {
    const descriptor = openSync(temporary, 'w', statSync(file, { throwIfNoEntry: false })?.mode);
    try {
      for (const piece of pieces) writeFileSync(descriptor, piece);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(temporary, file);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
  syncFolder(dirname(file));
}

/** Puts a file's content on the disk, so that a power cut after a rename leaves no empty file. */
export function syncFile(file: string, flags: 'r' | 'r+' = 'r+'): void {
  const descriptor = openSync(file, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Puts a folder's new names on the disk. */
export function syncFolder(folder: string): void {
  try {
    syncFile(folder, 'r');
  } catch {
    // Windows and some network file systems cannot sync a folder.
  }
}
