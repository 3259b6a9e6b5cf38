import { basename, resolve } from 'node:path';
import { type Format, formatOf, isOptIn } from '@prosevet/core/formats';
import type { FilePolicy, Input, InputOptions, LeftOut } from './input.ts';
import { displayPath } from './paths.ts';
import { readSourceFile } from './read-source.ts';
import { whyPassedOver } from './unread-types.ts';
import { CONFIG_NAMES } from './workspace.ts';

/** A file that will be read when its turn comes. */
export interface Selected {
  kind: 'selected';
  path: string;
  file: string;
  format: Format;
}

export type Choice = Selected | LeftOut;

/** Decides, from its path alone, whether a file is read and as what. Paths are absolute. */
export interface Selector {
  cwd: string;
  /** For a file that the user named. It always gets an answer in the report. */
  named(file: string): Promise<Choice>;
  /** For a file met in a folder or a diff. Undefined if nobody would expect it to be read. */
  met(file: string, askedFor?: Format): Promise<Choice | undefined>;
  excludedFolder(folder: string): Promise<LeftOut | undefined>;
}

/** Word's lock on an open file, and Jupyter's copy of the last save. */
const EDITORS_OWN = /[\\/](?:~\$[^\\/]*|\.ipynb_checkpoints[\\/].*)$/;

export function selectorFor(policy: FilePolicy, { config }: InputOptions): Selector {
  const { cwd } = policy;
  const namedConfig = config === undefined ? undefined : resolve(cwd, config);
  const isConfig = (file: string): boolean => file === namedConfig || CONFIG_NAMES.includes(basename(file));

  async function excluded(file: string, kind: 'file' | 'folder'): Promise<LeftOut | undefined> {
    const glob = await policy.exclusionOf(file, kind);
    if (glob === undefined) return undefined;
    return { kind: 'skipped', path: displayPath(cwd, file), reason: `the config excludes "${glob}"` };
  }

  async function choose(file: string, unsupported: LeftOut['kind']): Promise<Choice> {
    const exclusion = await excluded(file, 'file');
    if (exclusion) return exclusion;
    const path = displayPath(cwd, file);
    const mode = await policy.modeFor(file);
    const format = formatOf(file, mode);
    if (format) return { kind: 'selected', path, file, format };
    const reason = mode === 'prose' ? whyNotProse(file) : whyNoComments(file);
    return { kind: unsupported, path, reason };
  }

  return {
    cwd,
    async named(file) {
      if (!isConfig(file)) return choose(file, 'unchecked');
      return { kind: 'skipped', path: displayPath(cwd, file), reason: 'it is a config of this tool' };
    },
    async met(file, askedFor) {
      if (isConfig(file)) return undefined;
      const format = formatOf(file, 'prose');
      if ((await policy.modeFor(file)) !== 'prose') return choose(file, 'skipped');
      if (format && !isOptIn(format)) return choose(file, 'skipped');
      if (EDITORS_OWN.test(file)) return undefined;
      if (format && (format === askedFor || (await policy.extraFormatsFor(file)).includes(format)))
        return choose(file, 'skipped');
      const reason = whyPassedOver(file, format);
      if (reason === undefined || (await excluded(file, 'file'))) return undefined;
      return { kind: 'skipped', path: displayPath(cwd, file), reason };
    },
    excludedFolder: (folder) => excluded(folder, 'folder'),
  };
}

export async function readSelected({ path, file, format }: Selected): Promise<Input> {
  const read = await readSourceFile(file, format);
  if (read.kind === 'refused') return { kind: 'unchecked', path, reason: read.reason };
  return { kind: 'text', path, file, format, source: read.text, encoding: read.encoding };
}

function whyNotProse(file: string): string {
  if (formatOf(file, 'code-comments')) return 'it is source code. To check its comments, add --comments';
  if (/\.(?:jsonl|ndjson)$/i.test(file)) return 'it holds records. To check them, name it with --input';
  if (/\.(?:diff|patch)$/i.test(file)) return 'it is a diff. To check what it adds, name it with --diff';
  if (/\.(?:doc|odt|rtf)$/i.test(file)) return 'its file type is unsupported. Save it as a .docx file';
  return 'its file type is unsupported. If it is text, pipe it to "prosevet - --stdin-name NAME.txt" (or .md)';
}

function whyNoComments(file: string): string {
  return formatOf(file, 'prose')
    ? 'documents are unsupported in code-comments mode. Check it with --mode prose'
    : 'its file type is unsupported in code-comments mode';
}
