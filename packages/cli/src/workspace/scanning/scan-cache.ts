import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '@prosevet/core/config';
import { engineId } from '@prosevet/core/ruleset';
import type { TextInput } from '../input.ts';
import { pruneScans, scansFolder, trimRuleSet } from './cache-upkeep.ts';

const DIGEST_LENGTH = 32;

/** The place of one text's result under one rule set. */
export interface CacheEntry {
  read(): string | undefined;
  write(packed: string): void;
}

/** Packed results by content, in a folder for each rule set. Any fault in it is a miss, and never an error. */
export class ScanCache {
  private readonly folders = new Map<Settings, string>();

  entryFor({ source, format, changed }: TextInput, settings: Settings): CacheEntry {
    const folder = this.folderFor(settings);
    const key = digest(`${format}\0${JSON.stringify(changed)}\0`, source);
    const file = `${folder}/${key}`;
    return {
      read() {
        const stored = attempt(() => readFileSync(file, 'utf8')) ?? '';
        const packed = stored.slice(DIGEST_LENGTH);
        // The checksum makes a torn or damaged entry a miss, so a write needs no lock and no rename.
        return packed !== '' && stored.startsWith(digest(key, packed)) ? packed : undefined;
      },
      write(packed) {
        attempt(() => writeFileSync(file, digest(key, packed) + packed));
        // One key in 4,096 starts so, which spares the other writes a listing of the folder.
        if (key.startsWith('000')) attempt(() => trimRuleSet(folder));
      },
    };
  }

  private folderFor(settings: Settings): string {
    const known = this.folders.get(settings);
    if (known) return known;
    // Which characters are letters depends on the runtime's version of Unicode.
    const folder = join(
      scansFolder(),
      digest(`${engineId}\0${process.versions.unicode}\0`, JSON.stringify(settings)),
    );
    this.folders.set(settings, folder);
    attempt(() => {
      const isNew = mkdirSync(folder, { recursive: true }) !== undefined;
      const now = new Date();
      utimesSync(folder, now, now);
      if (isNew) pruneScans();
    });
    return folder;
  }
}

function digest(prefix: string, text: string): string {
  // UTF-8 would give every lone surrogate the same bytes.
  const encoding = /[\ud800-\udfff]/.test(text) ? 'utf16le' : 'utf8';
  return createHash('sha256')
    .update(prefix + encoding)
    .update(text, encoding)
    .digest('hex')
    .slice(0, DIGEST_LENGTH);
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
