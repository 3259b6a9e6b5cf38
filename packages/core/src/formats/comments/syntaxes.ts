import { WITH_JSX, WITHOUT_JSX } from './javascript.ts';
import type { Language } from './languages.ts';
import { PYTHON } from './python.ts';
import { RUBY } from './ruby.ts';
import { type Syntax, syntaxOf, type Token } from './scanner.ts';
import { DOCKERFILE, SHELL } from './shell.ts';
import {
  BACKSLASH,
  blockComment,
  HASH_COMMENT,
  heredoc,
  LINE_STRING,
  lineComment,
  nestedComment,
  plain,
  quoted,
  raw,
  SHEBANG,
  SLASH_COMMENT,
  STAR_COMMENT,
  string,
} from './tokens.ts';

const NESTED_STAR_COMMENT = nestedComment('/*', '*/');
const DOUBLE_QUOTED_LINE = quoted(/"/, { oneLine: true });
// A quote that opens no such literal is a lifetime, a label or a symbol.
const CHARACTER = plain(/'(?:\\.[^'\r\n]{0,9}|[^'\\\r\n]|[\ud800-\udbff].)'/);
const BACKTICK_NAME = plain(/`[^`\r\n]{1,200}`/);
const DOLLAR_BRACE = '\\$\\{';
const CSS_URL = plain(/url\([^"')\r\n]{0,100000}\)/);

const hashesOf = (opener: string): string => opener.replace(/[^#]/g, '');
const longBracketCloser = (opener: string): string => `]${opener.replace(/[^=]/g, '')}]`;

const C = syntaxOf(
  // A backslash at the end of the line carries the comment on to the next.
  lineComment(SLASH_COMMENT.opener, /\n(?<!\\[ \t]{0,80}\r?\n)|\r(?<!\\[ \t]{0,80}\r)/g),
  STAR_COMMENT,
  raw(/\b(?:u8|[uUL])?R"[^\s()\\]{0,16}\(/, (opener) => `)${opener.slice(opener.indexOf('"') + 1, -1)}"`),
  plain(/#[ \t]{0,20}(?:include|import)[ \t]{0,20}<[^>\r\n]{0,300}>/),
  plain(/\b\d[\w.]{0,40}(?:'\w{1,40}){1,64}/),
  plain(/'(?:\\.|[^'\\\r\n]){1,10}'/),
  DOUBLE_QUOTED_LINE,
);

const CSHARP = syntaxOf(
  SLASH_COMMENT,
  STAR_COMMENT,
  plain(/#(?:region|endregion|error|warning)\b[^\r\n/]*/),
  raw(/"{3,20}/),
  string(/(?:\$@?|@\$?)?"/, (opener) => {
    const isVerbatim = opener.includes('@');
    const escaped = isVerbatim ? '""' : BACKSLASH;
    const holes = opener.includes('$') && { escape: `${escaped}|\\{\\{`, hole: '\\{(?!\\{)', holeEnds: ':}' };
    return { close: '"', oneLine: !isVerbatim, escape: escaped, ...holes };
  }),
  CHARACTER,
);

const KOTLIN = syntaxOf(
  SHEBANG,
  SLASH_COMMENT,
  NESTED_STAR_COMMENT,
  string(/"""/, () => ({ close: '"{3,}', hole: DOLLAR_BRACE })),
  quoted(/"/, { oneLine: true, hole: DOLLAR_BRACE }),
  CHARACTER,
  BACKTICK_NAME,
);

const SWIFT = syntaxOf(
  SHEBANG,
  SLASH_COMMENT,
  NESTED_STAR_COMMENT,
  raw(/#{1,20}\//, (opener) => `/${hashesOf(opener)}`),
  plain(/(?<=[=(,:] ?)\/(?![\s/*])(?:\\.|[^\\/\r\n]){1,300}(?<! )\/(?![/*])/),
  string(/#{0,20}"(?:""(?=[ \t]*$))?/, (opener) => {
    const hashes = hashesOf(opener);
    const quote = opener.slice(hashes.length);
    return {
      close: quote + hashes,
      oneLine: quote === '"',
      escape: `\\\\${hashes}[^]`,
      hole: `\\\\${hashes}\\(`,
    };
  }),
);

const DART = syntaxOf(
  SHEBANG,
  SLASH_COMMENT,
  NESTED_STAR_COMMENT,
  raw(/\br(?:"""|'''|"|')/, (opener) => opener.slice(1)),
  quoted(/"""|'''/, { hole: DOLLAR_BRACE }),
  quoted(/["']/, { oneLine: true, hole: DOLLAR_BRACE }),
);

/** All that stands outside PHP's tags is output. */
const PHP_OUTPUT: Token = {
  opener: /\?>|(?<![\s\S])[\s\S]/,
  skip: (scanner, start) => scanner.find(/(?<=<\?)(?!xml)/g, start)?.index ?? scanner.source.length,
};

const PHP = syntaxOf(
  PHP_OUTPUT,
  lineComment(/\/\/|#(?!\[)/, /[\r\n]|\?>/g),
  STAR_COMMENT,
  quoted(/["`]/, { hole: '\\{(?=\\$)' }),
  quoted(/'/),
  ...heredoc(/<<<[ \t]{0,20}["']?\w{1,80}["']?/, (name) => `[ \\t]*${name}\\b`),
);

const SQL = syntaxOf(
  lineComment(/--|^#(?= )/),
  NESTED_STAR_COMMENT,
  string(/\b[eE]'/, () => ({ close: "'", escape: `''|${BACKSLASH}` })),
  // Only some dialects escape with a backslash. 'it\'s' must be one of them, and 'C:\' cannot be.
  quoted(/'/, { escape: String.raw`''|\\\\|\\'(?=\w)` }),
  raw(/\b[qQ]'[[{(<!|#]/, (opener) => `${']})>'['[{(<'.indexOf(opener.charAt(2))] ?? opener.charAt(2)}'`),
  raw(/["`]|(?<![\w$])(?<!(?:DELIMITER|delimiter|END|end) )\$(?:[A-Za-z_]\w{0,62})?\$/),
  plain(/(?<![\w\])])\[\w[^\]\r\n]{0,127}\]/),
);

const POWERSHELL = syntaxOf(
  SHEBANG,
  plain(/`./),
  blockComment(/<#/, () => '#>'),
  lineComment(/(?<![\w/:.-])#/),
  string(/@["'](?=[ \t]*$)/, (opener) => ({ close: `^${opener.charAt(1)}@` })),
  quoted(/"/, { escape: '`[^]', hole: '\\$\\(' }),
  raw(/'/),
);

export const SYNTAXES: Record<Exclude<Language, 'yaml'>, Syntax> = {
  javascript: WITH_JSX,
  tsx: WITH_JSX,
  typescript: WITHOUT_JSX,
  jsonc: syntaxOf(SLASH_COMMENT, STAR_COMMENT, LINE_STRING),
  python: PYTHON,
  go: syntaxOf(SLASH_COMMENT, STAR_COMMENT, LINE_STRING, raw(/`/)),
  rust: syntaxOf(
    SLASH_COMMENT,
    NESTED_STAR_COMMENT,
    raw(/\b[bc]?r#{0,255}"/, (opener) => `"${hashesOf(opener)}`),
    quoted(/"/),
    CHARACTER,
  ),
  c: C,
  cpp: C,
  csharp: CSHARP,
  java: syntaxOf(SLASH_COMMENT, STAR_COMMENT, quoted(/"""/), LINE_STRING),
  kotlin: KOTLIN,
  scala: KOTLIN,
  swift: SWIFT,
  dart: DART,
  zig: syntaxOf(SLASH_COMMENT, plain(/\\\\.*/), LINE_STRING),
  protobuf: syntaxOf(SLASH_COMMENT, STAR_COMMENT, LINE_STRING),
  css: syntaxOf(STAR_COMMENT, LINE_STRING, CSS_URL),
  scss: syntaxOf(SLASH_COMMENT, STAR_COMMENT, LINE_STRING, CSS_URL),
  ruby: RUBY,
  php: PHP,
  lua: syntaxOf(
    SHEBANG,
    blockComment(/--\[={0,100}\[/, longBracketCloser),
    lineComment(/---?/),
    raw(/\[={0,100}\[/, longBracketCloser),
    quoted(/["']/, { oneLine: true, escape: `\\\\z\\s*|${BACKSLASH}` }),
  ),
  shell: SHELL,
  powershell: POWERSHELL,
  sql: SQL,
  r: syntaxOf(
    SHEBANG,
    lineComment(/#'?/),
    raw(/\b[rR]["']-{0,20}\(/, (opener) => `)${opener.slice(2, -1)}${opener.charAt(1)}`),
    quoted(/["'`]/),
  ),
  haskell: syntaxOf(
    SHEBANG,
    raw(/\{-#/, () => '#-}'),
    nestedComment('{-', '-}'),
    lineComment(/(?<![!#$%&*+./<=>?@\\^|~:-])-{2,200}(?![!#$%&*+./<=>?@\\^|~:-])(?: [|^])?/),
    plain(/\w'+/),
    CHARACTER,
    DOUBLE_QUOTED_LINE,
  ),
  hcl: syntaxOf(
    HASH_COMMENT,
    SLASH_COMMENT,
    STAR_COMMENT,
    quoted(/"/, { oneLine: true, hole: '(?<!\\$)\\$\\{' }),
    ...heredoc(/<<-?\w{1,80}/, (name) => `[ \\t]*${name}$`),
  ),
  dockerfile: DOCKERFILE,
  toml: syntaxOf(
    HASH_COMMENT,
    quoted(/"""/, { close: '"{3,5}' }),
    string(/'''/, () => ({ close: "'{3,5}" })),
    DOUBLE_QUOTED_LINE,
    string(/'/, (close) => ({ close, oneLine: true })),
  ),
};
