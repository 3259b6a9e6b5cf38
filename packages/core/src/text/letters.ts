const IN_ASCII: Record<string, string> = {
  L: 'A-Za-z',
  Ll: 'a-z',
  Lu: 'A-Z',
  N: '0-9',
  M: '',
  Cc: '\\0-\\x1f\\x7f-\\x9f',
};

// The general punctuation block, which has the dashes and curly quotes, holds no letter, digit or mark.
const MAY_HOLD_OTHER_LETTERS = /[\u00aa-\u1fff\u2070-\uffff]/;

/**
 * Picks, for a text, a regex that names Unicode properties inside its classes, or its ASCII twin where that
 * gives the same answer. The real one takes milliseconds to compile, which a short scan would notice.
 */
export function letterRegex(source: string, flags = ''): (text: string) => RegExp {
  const ascii = new RegExp(
    source.replace(/\\p\{(\w+)\}/g, (_, name: string) => IN_ASCII[name] as string),
    flags,
  );
  let unicode: RegExp | undefined;
  return (text) => {
    if (!MAY_HOLD_OTHER_LETTERS.test(text)) return ascii;
    unicode ??= new RegExp(source, `${flags}u`);
    return unicode;
  };
}
