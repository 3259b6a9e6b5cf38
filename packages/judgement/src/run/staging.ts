import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { isRunning } from './is-running.ts';
import { makeRunFolder } from './run-folder.ts';

const FLUSH_LENGTH = 1 << 15;

/** A file that is written a line at a time, and takes its real name only when it is whole. */
export class StagedFile {
  bytes = 0;
  private descriptor: number | undefined;
  private pending = '';

  constructor(readonly file: string) {
    this.descriptor = openSync(file, 'w');
  }

  write(text: string): void {
    this.pending += text;
    if (this.pending.length >= FLUSH_LENGTH) this.flush();
  }

  writeRow(row: unknown): void {
    this.write(`${JSON.stringify(row)}\n`);
  }

  /** Makes the file whole, so that `bytes` is its size. */
  flush(): void {
    const bytes = Buffer.from(this.pending);
    writeFileSync(this.descriptor as number, bytes);
    this.bytes += bytes.length;
    this.pending = '';
  }

  moveTo(file: string): void {
    this.flush();
    fsyncSync(this.descriptor as number);
    this.close();
    renameSync(this.file, file);
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }
}

/** A scratch folder inside a run folder. Nothing reads it, so a kill leaves only litter, which the next one clears. */
export class Staging {
  readonly folder: string;
  private readonly files: StagedFile[] = [];
  private static opened = 0;

  constructor(runFolder: string) {
    makeRunFolder(runFolder);
    for (const name of readdirSync(runFolder)) {
      const owner = /^\.staging-(\d+)-\d+$/.exec(name)?.[1];
      if (owner && !isRunning(Number(owner))) rmSync(join(runFolder, name), { recursive: true, force: true });
    }
    this.folder = join(runFolder, `.staging-${process.pid}-${++Staging.opened}`);
    mkdirSync(this.folder, { recursive: true });
  }

  open(name: string): StagedFile {
    const file = new StagedFile(join(this.folder, name));
    this.files.push(file);
    return file;
  }

  discard(): void {
    for (const file of this.files) file.close();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
