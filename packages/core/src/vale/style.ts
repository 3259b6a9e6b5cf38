import { stringify } from 'yaml';
import { activeRules } from '../config/active-rules.ts';
import type { Settings } from '../config/settings.ts';
import type { BlockRole } from '../document/document.ts';
import type { LexicalRule, Rule } from '../ruleset/rule.ts';
import { INI } from './ini.ts';
import { translatePattern, translatePhrase } from './regex.ts';

export interface ValeStyle {
  /** By path under the output folder. */
  files: Record<string, string>;
  compiled: { id: string; vale: string }[];
  notCompiled: { id: string; reason: string }[];
}

export const STYLE_FOLDER = 'styles/prosevet';

const WHY_NOT: Partial<Record<Rule['kind'], string>> = {
  judgement: 'it is a question for a model',
  metric: 'Vale counts words and sentences another way',
  structure: 'it is code that reads the structure of the text',
  vocabulary: 'it decides the part of speech another way',
};

const SCOPES: Partial<Record<BlockRole, string>> = {
  heading: 'heading',
  'list-item': 'list',
  quote: 'blockquote',
  'table-cell': 'table',
};

const SENTENCE_START = '(?:\\A|[.!?]["”)]?\\s)';
const IN_SENTENCE = '(?:(?![.!?]\\s)[\\s\\S])';

export function compileValeStyle(settings: Settings): ValeStyle {
  const { checked, judgement } = activeRules(settings);
  const style: ValeStyle = { files: { '.vale.ini': INI }, compiled: [], notCompiled: [] };
  for (const rule of [...checked, ...judgement]) {
    const outcome = compileRule(rule, settings.allow);
    if ('reason' in outcome) {
      style.notCompiled.push({ id: rule.id, reason: outcome.reason });
      continue;
    }
    // Vale takes everything after the first dot of a file name for its extension.
    const name = rule.id.replace('.', '_');
    style.files[`${STYLE_FOLDER}/${name}.yml`] = outcome.yaml;
    style.compiled.push({ id: rule.id, vale: `prosevet.${name}` });
  }
  return style;
}

function compileRule(rule: Rule, allowed: readonly string[]): { yaml: string } | { reason: string } {
  if (rule.valeName) return { reason: 'it came from Vale, where its style still has it' };
  if (!('at' in rule) || rule.selection)
    return { reason: WHY_NOT[rule.kind] ?? 'it reads the text as written' };
  if (rule.kind === 'pattern' && (rule.except || rule.edit || rule.patterns[0]?.swaps))
    return { reason: 'it has regexes for its exceptions or replacements' };
  if (rule.minHits > 1) return { reason: 'it counts its matches over the whole document' };
  try {
    return { yaml: stringify(valeRule(rule, allowed), { lineWidth: 0 }) };
  } catch (error) {
    if (error instanceof SyntaxError) return { reason: error.message };
    throw error;
  }
}

function valeRule(rule: LexicalRule, allowed: readonly string[]): object {
  const before = rule.at === 'sentence-start' ? `(?<=${SENTENCE_START})` : '';
  const after = conditions(rule, [...allowed, ...rule.allow]);
  const common = { level: rule.severity, description: rule.why, scope: scopeOf(rule), nonword: true };
  const message = rule.message.replaceAll('%', '%%');
  if (rule.kind === 'substitution') {
    const swap = longestFirst(Object.keys(rule.swap)).map((it) => [
      before + wholeWords([it]) + after,
      rule.swap[it],
    ]);
    return {
      extends: 'substitution',
      message: message.replaceAll('{replacement}', '%[1]s').replaceAll('{match}', '%[2]s'),
      ...common,
      ignorecase: true,
      swap: Object.fromEntries(swap),
    };
  }
  const body =
    rule.kind === 'tokens'
      ? `(?i:${wholeWords(rule.tokens)})`
      : rule.patterns.map(translatePattern).join('|');
  return {
    extends: 'existence',
    message: message.replace('{match}', '%s'),
    ...common,
    raw: [`${before}(?:${body})${after}`],
  };
}

/** Plain word boundaries where they will do, since Vale runs them faster than a lookaround. */
function wholeWords(phrases: readonly string[]): string {
  const body = `(?:${longestFirst(phrases).map(translatePhrase).join('|')})`;
  return phrases.every((phrase) => /^\w(?:.*\w)?$/.test(phrase)) ? `\\b${body}\\b` : `(?<!\\w)${body}(?!\\w)`;
}

function longestFirst(phrases: readonly string[]): string[] {
  return phrases.toSorted((a, b) => b.length - a.length);
}

/** Each looks back from the end of a match, so it costs nothing where there is none. */
function conditions(rule: LexicalRule, allowed: readonly string[]): string {
  return [
    rule.skipQuoted ? '(?<!(?:\\A|[\\s(])["“][^"“”]{1,400})' : '',
    rule.unless
      ? `(?<=${SENTENCE_START}(?!${IN_SENTENCE}*?${translatePattern(rule.unless)})${IN_SENTENCE}*)`
      : '',
    ...allowed.map((phrase) => `(?<!(?=(?i:${translatePhrase(phrase)}))[\\s\\S]{1,${phrase.length}})`),
  ].join('');
}

function scopeOf({ scope }: LexicalRule): string | string[] {
  const names = (inside: boolean): string[] =>
    Object.entries(SCOPES).flatMap(([role, name]) =>
      scope.includes(role as BlockRole) === inside ? [name] : [],
    );
  if (!scope.includes('paragraph')) return names(true);
  return ['text', ...names(false).map((name) => `~${name}`)].join(' & ');
}
