import { requiredLiterals } from './literals.ts';
import type { Pattern } from './rule.ts';

/** Every pattern may use these. `code` is one masked span: code, a URL, math or a template tag. */
const BUILT_IN_FRAGMENTS = { code: '(?<!\\x1a)\\x1a+(?!\\x1a)' };

export interface PatternOptions {
  fragments: Record<string, string | string[]>;
  caseSensitive?: boolean;
  wholeWords?: boolean;
  /** For a rule with a selection, which sees curly quotes and knows the words of any alphabet. */
  asWritten?: boolean;
}

/** A pattern with the literals that the prefilter looks for. Throws a SyntaxError. */
export function compilePattern(written: string, options: PatternOptions): Pattern {
  const pattern = compileUnfiltered(written, options);
  return { ...pattern, literals: requiredLiterals(pattern.source, pattern.flags) };
}

export function compileUnfiltered(written: string, options: PatternOptions): Pattern {
  const fragments = { ...BUILT_IN_FRAGMENTS, ...options.fragments };
  const bare = expand(written.replace(/^\(\?i\)/, ''), fragments, 0).normalize('NFC');
  const source = options.wholeWords ? `\\b(?:${bare})\\b` : bare;
  // With no setting, a capital letter in the pattern asks for exact case, as it does in many editors.
  const exactCase = !written.startsWith('(?i)') && (options.caseSensitive ?? hasCapital(source));
  // The u flag makes matching without case four times slower, so only a pattern that needs it gets it.
  const needsUnicode = /\\[pPu]\{|[\ud800-\udbff]/.test(source);
  const flags = `${source.includes('(?<mark>') ? 'd' : ''}g${exactCase ? '' : 'i'}${needsUnicode ? 'u' : ''}`;
  new RegExp(source, flags);
  const curly = options.asWritten || /[‘’“”]|\\u201[89cd]/i.test(source);
  return { source, flags, literals: [], curly, anyAlphabet: options.asWritten || undefined };
}

/** The exceptions of a rule, as one regex for each setting of case. The longest is tried first. */
export function compileExceptions(written: readonly string[], options: PatternOptions): Pattern[] {
  return [true, false].flatMap((caseSensitive) => {
    const alike = written.filter((it) => it.startsWith('(?i)') !== caseSensitive);
    const bare = alike.map((it) => it.replace(/^\(\?i\)/, '')).sort((a, b) => b.length - a.length);
    if (bare.length === 0) return [];
    return compileUnfiltered(bare.join('|'), { wholeWords: true, ...options, caseSensitive });
  });
}

const ESCAPES = /\\(?:[pPu]\{\w+(?:=\w+)?\}|u[\da-fA-F]{4}|x[\da-fA-F]{2}|k<\w+>|.)|\(\?<\w+>/g;

function hasCapital(source: string): boolean {
  return /\\p\{L[ul]\}/.test(source) || /\p{Lu}/u.test(source.replace(ESCAPES, ''));
}

function expand(pattern: string, fragments: PatternOptions['fragments'], depth: number): string {
  return pattern.replace(/\{\{([a-z][\w-]*)\}\}/gi, (_, name: string) => {
    if (!Object.hasOwn(fragments, name)) throw new SyntaxError(`there is no fragment "${name}"`);
    if (depth > 10) throw new SyntaxError(`the fragment "${name}" uses itself`);
    return `(?:${expand([fragments[name]].flat().join('|'), fragments, depth + 1)})`;
  });
}
