const QUOTED = /^"((?:[^"\\]|\\.){0,8192})"/;
const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };
// Git writes b/ by default, and the others with diff.mnemonicPrefix.
const NEW_PREFIX = /^[bciow2]\//;

export const NO_FILE = '/dev/null';

/** The path in a header field, without Git's quoting, the date that diff(1) adds or stray spaces. */
export function headerPath(field: string): string {
  const quoted = QUOTED.exec(field)?.[1];
  if (quoted === undefined) return (field.split('\t', 1)[0] ?? '').replace(/ {1,200}$/, '');
  return quoted.replace(/(?:\\[0-3][0-7]{2})+|\\(.)/g, (octals, code?: string) => {
    if (code !== undefined) return ESCAPES[code] ?? code;
    return Buffer.from(
      octals
        .split('\\')
        .slice(1)
        .map((it) => Number.parseInt(it, 8)),
    ).toString();
  });
}

/** Two names that are the same were written without prefixes. */
export function withoutPrefix(oldPath: string, newPath: string): string {
  return oldPath === newPath ? newPath : newPath.replace(NEW_PREFIX, '');
}

/** The path in a "diff --git" line. Names may hold spaces, so this works only when both name one file. */
export function gitLinePath(names: string): string | undefined {
  const middle = (names.length - 1) / 2;
  if (names[middle] !== ' ') return undefined;
  const [oldPath, newPath] = [headerPath(names.slice(0, middle)), headerPath(names.slice(middle + 1))];
  return oldPath.slice(2) === newPath.slice(2) ? withoutPrefix(oldPath, newPath) : undefined;
}
