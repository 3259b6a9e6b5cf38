import { compileRule } from '../../ruleset/compile.ts';
import type { Severity } from '../../ruleset/rule.ts';
import { ruleFileSchema } from '../../ruleset/schema.ts';
import type { Selection } from '../../ruleset/selection.ts';
import type { Definition } from './definition.ts';
import { fromVale, inExactCase } from './dialect.ts';
import { bodyOf } from './kinds.ts';
import { reachOf } from './scopes.ts';

/** What `.vale.ini` says to all rules. */
export interface Shared {
  wordTemplate: string;
  skippedTags: string[];
  skip: Selection['skip'];
  /** The regexes of the accept lists. */
  accepted: string[];
  /** By Vale's name of a rule. Vale applies a level to every file, whichever section sets it. */
  levels: Map<string, Severity>;
}

export interface CarriedRule {
  /** As a rule file has it. */
  entry: Record<string, unknown>;
  severity: Severity;
  /** The only file extensions that it is for, if any. */
  extensions: string[];
  /** Whether it had a fix that stays behind. */
  lostFix: boolean;
}

export const ACCEPTED = '{{accepted}}';

const TAKES_EXCEPTIONS = ['existence', 'substitution', 'capitalization', 'repetition', 'conditional'];

/** "WordList" becomes "word-list", and "URLFormat" becomes "url-format". */
export function kebabCase(name: string): string {
  const words = name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z](?!s\b)[a-z])/g, '-').toLowerCase();
  return (
    words
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'unnamed'
  );
}

/** Throws a SyntaxError that says why the rule cannot be carried over. */
export function carryRule(valeName: string, id: string, rule: Definition, shared: Shared): CarriedRule {
  const { fields, values } = bodyOf(rule, shared.wordTemplate);
  const { kind, ...particulars } = fields;
  const scopes = kind === 'formula' ? ['summary'] : rule.scope.length > 0 ? rule.scope : ['text'];
  const { reads, scope, extensions } = reachOf(scopes, shared.skippedTags);
  const severity = shared.levels.get(valeName) ?? rule.level;
  const except = TAKES_EXCEPTIONS.includes(rule.extends) ? exceptionsOf(rule, shared) : [];
  const entry = {
    id,
    vale: valeName,
    kind,
    severity,
    message: withPlaceholders(rule.message, values),
    why: withPlaceholders(rule.description, values).replace(/\{\w+\}/g, '…') || undefined,
    source: rule.link || `The Vale rule ${valeName}`,
    exceptions: ['intended'],
    reads: kind === 'formula' ? undefined : reads,
    scope,
    skip: shared.skip.length > 0 && reads !== 'source' ? shared.skip : undefined,
    max_hits: rule.limit || undefined,
    ...particulars,
    except: except.length > 0 ? except : undefined,
  };
  check(entry);
  return { entry, severity, extensions, lostFix: rule.action.name !== '' && !fields.autofix };
}

function exceptionsOf(rule: Definition, { accepted }: Shared): string[] {
  const own = rule.exceptions.map((regex) => {
    const { source, ignoreCase } = fromVale(regex, 'm');
    return ignoreCase ? `(?i)${source}` : source;
  });
  // Vale is quiet where a match fits its replacement read as a regex, such as "[Pp]ython".
  const fitting = Object.values(rule.swap).flatMap((value) => {
    try {
      return /[[?\\]/.test(value) ? `^(?:${inExactCase(value)})$` : [];
    } catch {
      return [];
    }
  });
  return [...own, ...fitting, ...(rule.vocab && accepted.length > 0 ? [ACCEPTED] : [])];
}

/** Vale's messages are format strings of Go. */
function withPlaceholders(message: string, values: readonly string[]): string {
  let next = 0;
  const filled = message.replace(
    /%(?:%|(?:\[(\d)\])?[\d.]*([sdvfq]))/g,
    (_, position?: string, verb?: string) => {
      if (!verb) return '%';
      if (position) next = Number(position) - 1;
      const placeholder = `{${values[next++] ?? values.at(-1)}}`;
      return verb === 'q' ? `"${placeholder}"` : placeholder;
    },
  );
  return filled.replace(/\s+/g, ' ').trim();
}

/** What is written must load, so each rule goes the way that a run will take it. */
function check(entry: object): void {
  const rules = [
    JSON.parse(JSON.stringify(entry, (_, it) => (it instanceof Map ? Object.fromEntries(it) : it))),
  ];
  const { data: file, error } = ruleFileSchema.safeParse({
    id: 'style',
    fragments: { accepted: 'a' },
    rules,
  });
  const [issue] = error?.issues ?? [];
  if (!file?.rules[0])
    throw new SyntaxError(`its "${String(issue?.path[2])}" would be wrong: ${issue?.message}`);
  compileRule(file.rules[0], file, 'user');
}
