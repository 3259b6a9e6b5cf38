import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import {
  type Acknowledgement,
  DECISIONS_FILE,
  type Decisions,
  type Dismissal,
  formatDecisions,
  noDecisions,
  parseDecisions,
} from '@prosevet/judgement/decisions';
import { holdingFolder } from '@prosevet/judgement/run/folder-lock';
import { displayPath, relativePath } from './paths.ts';
import { causeOf, readRequiredText } from './read-text.ts';
import { CONFIG_NAMES } from './workspace.ts';
import { replaceFile } from './write-file.ts';

/** A change of one document's entries. `path` is how the decisions file names that document. */
export type DecisionChange = (decisions: Decisions, path: string) => void;

/**
 * What people decided, kept beside each document's config or else in the working folder. It reads each file
 * once, so make a new one to see changes on disk. Paths are absolute or relative to `cwd`.
 */
export class DecisionFiles {
  private readonly read = new Map<string, Decisions>();
  private readonly existing = new Map<string, boolean>();

  constructor(
    private readonly options: { config?: string } = {},
    readonly cwd: string = process.cwd(),
  ) {}

  fileFor(path: string): string {
    const { cwd, options } = this;
    if (options.config !== undefined) return join(dirname(resolve(cwd, options.config)), DECISIONS_FILE);
    for (let folder = dirname(resolve(cwd, path)); ; folder = dirname(folder)) {
      if (CONFIG_NAMES.some((name) => this.exists(join(folder, name)))) return join(folder, DECISIONS_FILE);
      if (dirname(folder) === folder) return join(cwd, DECISIONS_FILE);
    }
  }

  dismissalsOf(path: string): Dismissal[] {
    return this.entriesOf(path, (it) => it.dismissed);
  }

  acknowledgedOf(path: string): Acknowledgement[] {
    return this.entriesOf(path, (it) => it.acknowledged);
  }

  /** Records that a person meant these changes of a document. Returns the files that were written. */
  acknowledge(
    path: string,
    changes: readonly { id: string; before: string | null; after: string | null }[],
  ): Promise<string[]> {
    const add: DecisionChange = ({ acknowledged }, name) => {
      for (const { id, before, after } of changes) acknowledged.push({ path: name, id, before, after });
    };
    return this.update(changes.length > 0 ? [[path, add]] : []);
  }

  /** Reads each file again under its lock, so that two commands at once lose nothing. */
  async update(changes: readonly [path: string, change: DecisionChange][]): Promise<string[]> {
    const written: string[] = [];
    for (const file of new Set(changes.map(([path]) => this.fileFor(path)))) {
      const name = displayPath(this.cwd, file);
      const write = (): void => {
        this.read.delete(file);
        const decisions = this.load(file);
        const before = formatDecisions(decisions);
        for (const [path, change] of changes) {
          if (this.fileFor(path) === file) change(decisions, this.nameIn(file, path));
        }
        const after = formatDecisions(decisions);
        if (after === before) return;
        replaceFile(file, after);
        written.push(name);
      };
      await holdingFolder(dirname(file), write).catch((error: unknown) => {
        throw error instanceof UserError
          ? error
          : new UserError(`${name} cannot be written: ${causeOf(error)}.`);
      });
    }
    return written;
  }

  /** Those of a file that is gone count too, since this may be that file under a new name. */
  private entriesOf<T extends { path: string }>(path: string, pick: (decisions: Decisions) => T[]): T[] {
    const file = this.fileFor(path);
    const name = this.nameIn(file, path);
    return pick(this.load(file)).filter(
      (it) => it.path === name || !this.exists(resolve(dirname(file), it.path)),
    );
  }

  private nameIn(file: string, path: string): string {
    return relativePath(dirname(file), resolve(this.cwd, path));
  }

  private load(file: string): Decisions {
    const name = displayPath(this.cwd, file);
    const decisions =
      this.read.get(file) ??
      (existsSync(file) ? parseDecisions(readRequiredText(file, name), name) : noDecisions());
    this.read.set(file, decisions);
    return decisions;
  }

  private exists(file: string): boolean {
    const exists = this.existing.get(file) ?? existsSync(file);
    this.existing.set(file, exists);
    return exists;
  }
}
