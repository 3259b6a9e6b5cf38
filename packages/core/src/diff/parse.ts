import { decodeLines } from '../text/encoding.ts';
import { gitLinePath, headerPath, NO_FILE, withoutPrefix } from './header-paths.ts';

/** The new side of a hunk: its context and added lines, without their line ends. */
export interface Hunk {
  firstLine: number;
  lines: { text: string; added: boolean }[];
}

/** A file that exists after the diff and whose content it changes. */
export interface FileDiff {
  path: string;
  /** If not, `path` is only good for naming the file. */
  pathIsUtf8: boolean;
  renamedFrom?: string;
  /** The diff says that it changed, and not how. */
  binary: boolean;
  hunks: Hunk[];
}

/** With a `fault`, `files` holds those that were complete before it. */
export interface Diff {
  files: FileDiff[];
  fault?: { line: number; problem: string };
}

/** What the header lines have said of the current file. */
interface Header {
  path?: string;
  renamedFrom?: string;
  hasNoText?: boolean;
}

const HUNK_HEADER = /^@@ -\d{1,10}(?:,(\d{1,10}))? \+(\d{1,10})(?:,(\d{1,10}))? @@(?: |$)/;
const DELETED_OR_LINK = /^deleted file mode |^(?:new file mode|new mode|index \S+) 1[26]0000$/;

class Fault extends Error {}

/** Never throws. */
export function parseDiff(bytes: Buffer): Diff {
  const lines = new Lines(decodeLines(bytes));
  const files: FileDiff[] = [];
  try {
    readFiles(lines, files);
    return { files };
  } catch (error) {
    if (error instanceof Fault) return { files, fault: { line: lines.number, problem: error.message } };
    throw error;
  }
}

function readFiles(lines: Lines, files: FileDiff[]): void {
  let header: Header = {};
  let sawHeader = false;
  let sawText = false;
  const finish = (path: string, hunks: Hunk[] | 'binary'): void => {
    if (path !== NO_FILE && !header.hasNoText) files.push(fileOf(path, header, hunks));
    header = {};
    sawHeader = true;
  };

  for (let line = lines.take(); line !== undefined; line = lines.take()) {
    sawText ||= line.trim() !== '';
    if (line.startsWith('diff --git ')) {
      header = { path: gitLinePath(line.slice(11)) };
      sawHeader = true;
    } else if (/^(?:rename|copy) to /.test(line)) {
      header.path = headerPath(line.slice(line.indexOf(' to ') + 4));
    } else if (line.startsWith('rename from ')) {
      header.renamedFrom = headerPath(line.slice(12));
    } else if (DELETED_OR_LINK.test(line)) {
      header.hasNoText = true;
    } else if (line === 'GIT binary patch' || /^Binary files .* differ$/.test(line)) {
      finish(header.path ?? headerPath(line.slice(line.lastIndexOf(' and ') + 5, -7)), 'binary');
    } else if (line.startsWith('+++ ')) {
      const path = headerPath(line.slice(4));
      const oldPath = lines.previous.startsWith('--- ') ? headerPath(lines.previous.slice(4)) : '';
      if (!lines.startsWith('@@') && oldPath === '') continue;
      finish(path === NO_FILE ? path : (header.path ?? withoutPrefix(oldPath, path)), readHunks(lines));
    } else if (/^@@+ -/.test(line)) {
      throw new Fault('a hunk has no "+++" file header before it, or the hunk before it is miscounted');
    }
  }
  if (sawText && !sawHeader) throw new Fault('no file header was found. Give a unified diff, without colour');
}

function readHunks(lines: Lines): Hunk[] {
  const hunks: Hunk[] = [];
  let nextFree = 1;
  do {
    const hunk = readHunk(lines);
    if (hunk.lines.length === 0) continue;
    if (hunk.firstLine < nextFree) throw new Fault('a hunk starts at line 0, or before the last one ends');
    nextFree = hunk.firstLine + hunk.lines.length;
    hunks.push(hunk);
  } while (lines.startsWith('@@'));
  if (lines.startsWith('+') && !lines.startsWith('+++ ')) {
    lines.take();
    throw new Fault('a hunk has more lines than its header counts');
  }
  return hunks;
}

function readHunk(lines: Lines): Hunk {
  const header = lines.take() ?? '';
  if (header.startsWith('@@@'))
    throw new Fault('this is the combined diff of a merge. Diff against one parent');
  const counts = HUNK_HEADER.exec(header);
  if (!counts) throw new Fault('the hunk header is malformed. It must read "@@ -LINE,COUNT +LINE,COUNT @@"');
  const hunk: Hunk = { firstLine: Number(counts[2]), lines: [] };
  let oldLeft = Number(counts[1] ?? 1);
  let newLeft = Number(counts[3] ?? 1);
  while (oldLeft > 0 || newLeft > 0 || lines.startsWith('\\')) {
    const line = lines.take();
    // Editors and mail strip the space from an empty line of context.
    const sign = line === '' ? ' ' : line?.[0];
    if (sign === '\\') continue;
    if (line === undefined || (sign !== ' ' && sign !== '+' && sign !== '-')) {
      throw new Fault('a hunk has fewer lines than its header counts');
    }
    if (sign !== '+') oldLeft--;
    if (sign !== '-') newLeft--;
    if (oldLeft < 0 || newLeft < 0)
      throw new Fault('the lines of a hunk do not match the counts in its header');
    if (sign !== '-') hunk.lines.push({ text: line.slice(1), added: sign === '+' });
  }
  return hunk;
}

function fileOf(path: string, { renamedFrom }: Header, hunks: Hunk[] | 'binary'): FileDiff {
  return {
    path,
    pathIsUtf8: !path.includes('\ufffd'),
    renamedFrom,
    binary: hunks === 'binary',
    hunks: hunks === 'binary' ? [] : hunks,
  };
}

class Lines {
  /** Of the line last taken, from 1. */
  number = 0;
  previous = '';
  private current = '';
  private at = 0;
  private readonly lineEnd: string;

  constructor(private readonly text: string) {
    this.lineEnd = text.includes('\n') ? '\n' : '\r';
  }

  startsWith(prefix: string): boolean {
    return this.text.startsWith(prefix, this.at);
  }

  take(): string | undefined {
    if (this.at >= this.text.length) return undefined;
    const found = this.text.indexOf(this.lineEnd, this.at);
    const end = found < 0 ? this.text.length : found;
    this.previous = this.current;
    this.current = this.text.slice(this.at, this.text[end - 1] === '\r' ? end - 1 : end);
    this.at = end + 1;
    this.number++;
    return this.current;
  }
}
