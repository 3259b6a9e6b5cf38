import type { Pattern } from './rule.ts';

/** A regex of the config's `ignore`, which is matched against the source in exact case. */
export function ignorePattern(source: string): Pattern {
  return { source, flags: /\\[pPu]\{/.test(source) ? 'gu' : 'g', literals: [], curly: true };
}

export function compiles(source: string): boolean {
  try {
    return Boolean(new RegExp(source, ignorePattern(source).flags));
  } catch {
    return false;
  }
}
