import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { printable } from '@prosevet/core/text';
import { causeOf } from '../../../workspace/read-text.ts';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

export function temporaryFile(name: string): string {
  return join(mkdtempSync(join(tmpdir(), 'prosevet-')), name);
}

/** Uses no shell, and does not wait for the browser. A failure is told, and changes no exit status. */
export async function openInBrowser(file: string): Promise<void> {
  const opener = process.env.BROWSER || (OPENERS[process.platform] ?? 'xdg-open');
  const child = spawn(opener, [pathToFileURL(file).href], { stdio: 'ignore', detached: true });
  try {
    await once(child, 'spawn');
    child.unref();
  } catch (error) {
    const cause = printable(`${opener}: ${causeOf(error)}`);
    process.stderr.write(`prosevet: the report was not opened (${cause}). Set BROWSER to a program.\n`);
  }
}
