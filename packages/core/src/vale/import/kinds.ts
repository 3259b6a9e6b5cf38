import { editOf } from './actions.ts';
import type { Definition } from './definition.ts';
import { fromVale, inExactCase, type Translated } from './dialect.ts';
import { gradeFormula } from './grades.ts';

/** The fields that one kind of rule has in a rule file, and what Vale puts in its message, in order. */
export interface Body {
  fields: Record<string, unknown>;
  values: string[];
}

export const WORD_TEMPLATE = '\\b(?:%s)\\b';

/** `template` is the regex that makes whole words of a token. Throws a SyntaxError that says what is in the way. */
export function bodyOf(rule: Definition, template: string): Body {
  const flags = rule.ignorecase ? 'i' : '';
  // Vale puts its multi-line flag in the default template, and a template of the user's own replaces it.
  const around = (regex: string): string =>
    rule.nonword
      ? `(?m)(?:${regex})`
      : `${template === WORD_TEMPLATE ? '(?m)' : ''}${template.replace('%s', () => regex)}`;
  const isPlain = rule.nonword || template === WORD_TEMPLATE;
  const token = (regex: string, start = flags): Translated =>
    isPlain ? fromVale(regex, `${start}m`) : fromVale(around(regex), start);
  const wholeWords = isPlain && !rule.nonword;
  switch (rule.extends) {
    case 'existence': {
      const edit = editOf(rule.action);
      const raw = rule.raw.join('').replaceAll('%%', '%');
      if (raw === '' && rule.tokens.length === 0) throw new SyntaxError('it has no tokens');
      const tokens = rule.tokens.length > 0 ? around(rule.tokens.join('|')) : '';
      const [pattern, exact] = inOneCase(
        raw === ''
          ? withLeakedCase(rule.tokens, flags, token)
          : [fromVale(rule.append ? tokens + raw : raw + tokens, flags)],
      );
      const words = { whole_words: (raw === '' && wholeWords) || undefined };
      return {
        fields: { kind: 'pattern', ...exact, ...words, edit, autofix: edit && 'replacement', pattern },
        values: ['match'],
      };
    }
    case 'substitution': {
      if (rule.pos) throw new SyntaxError('it depends on parts of speech');
      const swaps = Object.entries(rule.swap).sort(([a], [b]) => b.length - a.length);
      if (swaps.length === 0) throw new SyntaxError('it has nothing to swap');
      const [keys, exact] = inOneCase(swaps.map(([key]) => token(key)));
      const fields = {
        kind: 'substitution',
        regex: true,
        ...exact,
        whole_words: wholeWords && undefined,
        keep_capital: rule.capitalize || undefined,
        autofix: rule.action.name === 'replace' ? 'replacement' : undefined,
        swap: new Map(swaps.map(([, value], index) => [keys[index], choicesOf(value)])),
      };
      return { fields, values: ['replacement', 'match'] };
    }
    case 'capitalization':
      return { fields: capitalization(rule), values: ['match', 'expected'] };
    case 'occurrence': {
      const [[pattern], exact] = inOneCase([fromVale(rule.token, flags)]);
      const bounds = { min: rule.min || undefined, max: rule.max || undefined };
      return { fields: { kind: 'occurrence', pattern, ...exact, ...bounds }, values: ['value'] };
    }
    case 'repetition': {
      const pattern = rule.ignorecase
        ? fromVale(rule.tokens.join('|'), 'i').source
        : inExactCase(rule.tokens.join('|'));
      const fields = {
        kind: 'repetition',
        pattern,
        case_sensitive: !rule.ignorecase,
        max: rule.max || undefined,
        letters_only: rule.alpha || undefined,
        autofix: rule.action.name === 'edit' ? 'replacement' : undefined,
      };
      return { fields, values: ['word'] };
    }
    case 'consistency': {
      const [sides, exact] = inOneCase(
        Object.entries(rule.either).flatMap((pair) => pair.map((it) => token(it))),
      );
      const either = new Map(
        Array.from({ length: sides.length / 2 }, (_, at) => [sides[2 * at], sides[2 * at + 1]]),
      );
      return {
        fields: { kind: 'consistency', ...exact, whole_words: wholeWords && undefined, either },
        values: ['match'],
      };
    }
    case 'conditional': {
      // Vale accepts "ignorecase" here, and does nothing with it.
      const [[pattern, needs], exact] = inOneCase([fromVale(rule.first), fromVale(rule.second)]);
      return { fields: { kind: 'conditional', pattern, needs, ...exact }, values: ['match'] };
    }
    case 'metric':
      return formula(rule.formula.replace(/heading_h/g, 'heading.h'), rule.condition);
    case 'readability':
      return formula(
        `(${rule.metrics.map(gradeFormula).join(' + ')}) / ${rule.metrics.length}`,
        `> ${rule.grade}`,
      );
    default:
      throw new SyntaxError(`it extends "${rule.extends}", which is no kind of rule that prosevet knows`);
  }
}

/** Vale joins the tokens into one regex, so a "(?i)" that opens one of them holds for those after it too. */
function withLeakedCase(
  tokens: readonly string[],
  flags: string,
  translate: (regex: string, flags: string) => Translated,
): Translated[] {
  let current = flags;
  return [...new Set(tokens)].map((token) => {
    if (/^\(\?-?i\)/.test(token)) current = token.startsWith('(?i') ? 'i' : '';
    return translate(token, current);
  });
}

/** Regexes under one setting of case. Where they differ, each that ignores case says so itself. */
function inOneCase(regexes: readonly Translated[]): [string[], { case_sensitive: boolean }] {
  const exact = regexes.some(({ ignoreCase }) => !ignoreCase);
  return [
    regexes.map(({ source, ignoreCase }) => (exact && ignoreCase ? `(?i)${source}` : source)),
    { case_sensitive: exact },
  ];
}

function choicesOf(value: string): string | string[] {
  const choices = /\(\?|\([^)]*\|/.test(value) ? [] : value.split(/(?<!\\)\|/).filter(Boolean);
  return choices.length > 1 ? choices : value.replace(/\$\{(\d)\}/g, '$$$1');
}

function capitalization(rule: Definition): Body['fields'] {
  const name = /^\$(sentence|title|lower|upper)$/.exec(rule.match)?.[1];
  if (!name) return { kind: 'capitalization', pattern: inExactCase(rule.match) };
  return {
    kind: 'capitalization',
    case: name === 'title' && rule.style === 'Chicago' ? 'chicago-title' : name,
    indicators: rule.indicators.length > 0 ? rule.indicators : undefined,
    prefix: rule.prefix ? inExactCase(rule.prefix) : undefined,
    threshold: rule.threshold || undefined,
  };
}

function formula(written: string, when: string): Body {
  return {
    fields: { kind: 'formula', formula: written.replace(/\s+/g, ' ').trim(), when },
    values: ['value'],
  };
}
