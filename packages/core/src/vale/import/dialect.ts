/** A JavaScript regex. Node 20 has no inline flags, so one setting of case holds for all of it. */
export interface Translated {
  source: string;
  ignoreCase: boolean;
}

/** A piece of JavaScript regex, and whether its letters match in any case. Unset for a piece with no letter. */
interface Atom {
  text: string;
  ignoreCase?: boolean;
}

const ESCAPE = String.raw`\\(?:[pPx]\{[^}]*\}|[pP][A-Z]|x[\da-fA-F]{2}|u[\da-fA-F]{4}|k<\w+>|c[A-Z]|.)`;
const CLASS_MEMBER = String.raw`\[:\^?[a-z]+:\]|${ESCAPE}`;
const GROUP = String.raw`\(\?(?:#[^)]*\)|P=\w+\)|P?<\w+>|'\w+'|<?[=!]|>|[a-zA-Z-]*[:)])`;
const TOKEN = new RegExp(
  String.raw`${ESCAPE}|\[\^?\]?(?:${CLASS_MEMBER}|[^\]\\])*\]|${GROUP}|\{\d+(?:,\d*)?\}|.`,
  'gsu',
);
const MEMBER = new RegExp(`${CLASS_MEMBER}|.`, 'gsu');

const NAMED_CLASSES: Record<string, string> = {
  alnum: 'a-zA-Z0-9',
  alpha: 'a-zA-Z',
  ascii: '\\x00-\\x7f',
  blank: ' \\t',
  cntrl: '\\x00-\\x1f\\x7f',
  digit: '0-9',
  graph: '!-~',
  lower: 'a-z',
  print: ' -~',
  punct: '!-/:-@\\[-`\\x7b-~',
  space: '\\s',
  upper: 'A-Z',
  word: '\\w',
  xdigit: '0-9a-fA-F',
};

const ESCAPES: Record<string, string> = {
  '\\A': '^',
  '\\z': '$',
  '\\Z': '(?=\\n?$)',
  '\\a': '\\x07',
  '\\e': '\\x1b',
};

/** Translates a regex of Vale's .NET dialect. `flags` are those that hold at its start. Throws a SyntaxError. */
export function fromVale(regex: string, flags = ''): Translated {
  const atoms = atomsOf(regex, flags);
  const cases = new Set(atoms.flatMap(({ ignoreCase }) => ignoreCase ?? []));
  if (cases.size > 1) return { source: checked(spelledOut(atoms)), ignoreCase: false };
  const source = checked(atoms.map(({ text }) => text).join(''));
  return { source, ignoreCase: [...cases][0] ?? flags.includes('i') };
}

/** For a place where exact case holds: a letter that matches in any case becomes a class of both. */
export function inExactCase(regex: string, flags = ''): string {
  return checked(spelledOut(atomsOf(regex, flags)));
}

function checked(source: string): string {
  new RegExp(source, /\\[pPu]\{|[\ud800-\udbff]/.test(source) ? 'u' : '');
  return source;
}

function atomsOf(regex: string, initial: string): Atom[] {
  const outer: string[] = [];
  let flags = initial;
  let inComment = false;
  return (regex.match(TOKEN) ?? []).flatMap((token): Atom | Atom[] => {
    if (flags.includes('x') && (inComment || /^[\s#]$/.test(token))) {
      inComment = token === '#' || (inComment && token !== '\n');
      return [];
    }
    const [, on, off = '', end] = /^\(\?([a-zA-Z]*)(?:-([a-zA-Z]*))?([:)])$/.exec(token) ?? [];
    if (token.startsWith('(') && !token.endsWith(')')) outer.push(flags);
    if (token === ')') flags = outer.pop() ?? flags;
    if (on !== undefined) {
      if (/[^imsx]/.test(on + off)) throw new SyntaxError(`JavaScript has no flag like ${token}`);
      flags = [...flags, ...on].filter((flag) => !off.includes(flag)).join('');
      return end === ':' ? { text: '(?:' } : [];
    }
    const text = translated(token, flags);
    const letters = /^[(\\]/.test(token) ? '' : text.replace(/\\[pPu]\{.*?\}|\\./g, '');
    const hasCase = letters.toLowerCase() !== letters.toUpperCase() || /^\\[pP]\{L[lu]/.test(token);
    return { text, ignoreCase: hasCase ? flags.includes('i') : undefined };
  });
}

function translated(token: string, flags: string): string {
  if (token === '^') return flags.includes('m') ? '(?<!.)' : token;
  if (token === '$') return flags.includes('m') ? '(?!.)' : token;
  if (token === '.') return flags.includes('s') ? '[^]' : token;
  if (/^[{}\]]$/.test(token)) return `\\${token}`;
  if (token.startsWith('\\')) return ESCAPES[token] ?? escapeOf(token);
  if (token.startsWith('[') && token.length > 1) return classOf(token);
  if (token.startsWith('(?#')) return '';
  // An atomic group only forbids going back into it, which seldom changes what matches.
  if (token === '(?>') return '(?:';
  return token.replace(/^\(\?P=(\w+)\)/, '\\k<$1>').replace(/^\(\?(?:P<|')(\w+)./, '(?<$1>');
}

function escapeOf(token: string): string {
  const [, letter, name] = /^\\([pP])\{?(\w+)/.exec(token) ?? [];
  if (name) return `\\${letter}{${name.length > 2 ? 'Script=' : ''}${name}}`;
  if (token.startsWith('\\x{')) return token.replace('x', 'u');
  if (/^\\[GQE]/.test(token)) throw new SyntaxError(`JavaScript has no ${token}`);
  // With Unicode properties in a regex, JavaScript refuses an escape that is not needed.
  return /^\\[a-zA-Z\d^$\\.*+?()[\]{}|/]/.test(token) ? token : token.slice(1);
}

function classOf(token: string): string {
  const opening = token.startsWith('[^') ? '[^' : '[';
  const members = token.slice(opening.length, -1).match(MEMBER) ?? [];
  const isSet = (member = ''): boolean => /^(?:\\[wWdDsSpP]|\[:)/.test(member);
  const body = members.map((member, at) => {
    if (member.startsWith('[:')) {
      const named = NAMED_CLASSES[member.slice(2, -2)];
      if (!named) throw new SyntaxError(`JavaScript has no ${member}`);
      return named;
    }
    if (member === '\\-' || (member === '-' && (isSet(members[at - 1]) || isSet(members[at + 1]))))
      return '\\-';
    if (member.startsWith('\\')) return ESCAPES[member] ?? escapeOf(member);
    return /[[\]{}]/.test(member) ? `\\${member}` : member;
  });
  return `${opening}${body.join('')}]`;
}

function spelledOut(atoms: readonly Atom[]): string {
  return atoms
    .map(({ text, ignoreCase }) => {
      if (!ignoreCase || text.startsWith('\\')) return text;
      const letters = text.replace(/\\[pPu]\{.*?\}|\\./g, '').match(/\p{L}-\p{L}|\p{L}/gu) ?? [];
      const others = letters.map((it) => (it === it.toLowerCase() ? it.toUpperCase() : it.toLowerCase()));
      return text.startsWith('[')
        ? text.replace(/-?\]$/, (end) => others.join('') + end)
        : `[${text}${others[0]}]`;
    })
    .join('');
}
