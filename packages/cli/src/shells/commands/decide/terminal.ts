import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { emitKeypressEvents, type Key } from 'node:readline';
import { createInterface } from 'node:readline/promises';
import { UserError } from '@prosevet/core/errors';
import { readRequiredText } from '../../../workspace/read-text.ts';

/** One key, with no Enter. Ctrl+C and Ctrl+D give "q". What was typed or pasted along with it is dropped. */
export function readKey(): Promise<string> {
  const { stdin } = process;
  emitKeypressEvents(stdin);
  return new Promise((resolve) => {
    const done = (key: string): void => {
      stdin.off('keypress', onKey).off('end', onEnd);
      if (stdin.readable) stdin.setRawMode(false);
      stdin.pause();
      resolve(key);
    };
    const onEnd = (): void => done('q');
    const onKey = (text: string | undefined, { ctrl, name }: Key): void => {
      if (ctrl && (name === 'c' || name === 'd')) done('q');
      else if (!ctrl && text) done(text.toLowerCase());
    };
    stdin.setRawMode(true).on('keypress', onKey).once('end', onEnd).resume();
  });
}

/** Undefined after Ctrl+C. */
export function readLine(prompt: string): Promise<string | undefined> {
  const lines = createInterface({ input: process.stdin, output: process.stdout });
  return new Promise<string | undefined>((resolve) => {
    lines.once('close', () => resolve(undefined));
    lines.question(prompt).then(resolve, () => resolve(undefined));
  }).finally(() => lines.close());
}

/** Opens the user's own editor, as Git does. `path` only lends its ending, for the editor's highlighting. */
export function editInEditor(text: string, path: string): string {
  const editor =
    process.env.VISUAL || process.env.EDITOR || (process.platform === 'win32' ? 'notepad' : 'vi');
  const folder = mkdtempSync(join(tmpdir(), 'prosevet-'));
  const file = join(folder, `rewrite${/^\.\w+$/.test(extname(path)) ? extname(path) : '.txt'}`);
  try {
    writeFileSync(file, `${text}\n`);
    const { status } =
      process.platform === 'win32'
        ? spawnSync(`${editor} "${file}"`, { shell: true, stdio: 'inherit' })
        : spawnSync('sh', ['-c', `${editor} "$1"`, editor, file], { stdio: 'inherit' });
    if (status !== 0)
      throw new UserError(
        `The editor "${editor}" failed, so nothing was accepted. Set EDITOR to choose another.`,
      );
    return readRequiredText(file).replace(/\r?\n$/, '');
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
