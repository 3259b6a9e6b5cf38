import type { Pattern } from '../ruleset/rule.ts';
import type { SplitBlock, Subject } from './check.ts';

// The letters of the basic plane, near enough. A Unicode property would take far longer to compile.
const OTHER_LETTERS = '\\xaa\\xb5\\xba\\xc0-\\xd6\\xd8-\\xf6\\xf8-\\u1fff\\u3041-\\u30fa\\u30fc-\\ud7ff';
const HAS_OTHER_LETTER = new RegExp(`[${OTHER_LETTERS}]`);
const LETTER = `[\\w${OTHER_LETTERS}]`;
const WIDENED: Record<string, string> = {
  '\\w': LETTER,
  '\\W': `[^\\w${OTHER_LETTERS}]`,
  '\\b': `(?:(?<=${LETTER})(?!${LETTER})|(?<!${LETTER})(?=${LETTER}))`,
  '\\B': `(?:(?<=${LETTER})(?=${LETTER})|(?<!${LETTER})(?!${LETTER}))`,
};

// V8 compiles a regex twice, first to slow bytecode, unless the first text that it meets is this long.
const LONG_TEXT = ' '.repeat(1000);
const plain = new WeakMap<Pattern, RegExp>();
const widened = new WeakMap<Pattern, RegExp>();

/** Compiled at first use, since most patterns never meet their literals in a short document. */
export function regexFor(pattern: Pattern, hasOtherLetters: boolean): RegExp {
  const compiled = pattern.anyAlphabet && hasOtherLetters ? widened : plain;
  let regex = compiled.get(pattern);
  if (!regex) {
    regex = new RegExp(compiled === plain ? pattern.source : forAnyAlphabet(pattern.source), pattern.flags);
    compiled.set(pattern, regex);
    regex.lastIndex = LONG_TEXT.length;
    regex.test(LONG_TEXT);
  }
  regex.lastIndex = 0;
  return regex;
}

export function regexOn(pattern: Pattern, text: string): RegExp {
  return regexFor(pattern, pattern.anyAlphabet === true && HAS_OTHER_LETTER.test(text));
}

/** JavaScript's own word characters end at "z", so it would find the word "na" in "naïve". */
function forAnyAlphabet(source: string): string {
  // Each class takes long to compile, and plain phrases need only two.
  const phrase = /^\\b\(\?:([\w' |-]+)\)\\b$/.exec(source)?.[1];
  if (phrase && !/(?:^|\|)(?!\w)|(?<!\w)(?:\||$)/.test(phrase))
    return `(?<!${LETTER})(?:${phrase})(?!${LETTER})`;
  return source.replace(/\\.|\[(?:\\.|[^\]\\])*\]/gs, (piece) =>
    piece.startsWith('[')
      ? piece.replace(/\\./gs, (member) => (member === '\\w' ? `${OTHER_LETTERS}\\w` : member))
      : (WIDENED[piece] ?? piece),
  );
}

export function holdsAny(patterns: readonly Pattern[] | undefined, text: string): boolean {
  return patterns?.some((pattern) => regexOn(pattern, text).test(text)) ?? false;
}

export function subjectOf(text: string): Subject {
  return { text, hasOtherLetters: HAS_OTHER_LETTER.test(text) };
}

/** A block's prose with its quotes as the author typed them. */
export function asTyped({ prose, text, typed }: SplitBlock): Subject {
  return typed ?? subjectOf(prose.replace(/['"]/g, (_, offset: number) => text.charAt(offset)));
}
