import { BLOCK_ROLES, type BlockRole } from '../document/document.ts';
import { asProse } from '../language/phrases.ts';
import { requiredLiterals } from './literals.ts';
import type { Category, Pattern, Rule } from './rule.ts';
import type { RuleEntry, RuleFile } from './schema.ts';

const DEFAULT_TIERS: Rule['tiers'] = {
  strict: 'enforced',
  normal: 'enforced',
  relaxed: 'advisory',
  surface: 'excluded',
  cadence: 'excluded',
};

/** Every pattern may use these. `code` is one masked span: code, a URL, math or a template tag. */
const BUILT_IN_FRAGMENTS = { code: '(?<!\\x1a)\\x1a+(?!\\x1a)' };

export function compileCategory(file: RuleFile, rules: Rule[]): Category {
  const { id, title = id, weight, budgets, recommended_for: recommendedFor } = file;
  return { id, title, weight, budgets, recommendedFor, rules };
}

/** Throws a SyntaxError for a regex that does not compile. */
export function compileRule(entry: RuleEntry, file: RuleFile, origin: Rule['origin']): Rule {
  const id = `${file.id}.${entry.id}`;
  const isLexical = 'at' in entry;
  const base = {
    id,
    category: file.id,
    origin,
    severity: entry.severity,
    tiers: { ...DEFAULT_TIERS, ...entry.tiers },
    message: entry.message ?? (entry.kind === 'judgement' ? entry.question : 'Reword "{match}".'),
    why: entry.why ?? '',
    fix: entry.fix ?? '',
    source: entry.source,
    exceptions: entry.exceptions,
    examples: entry.examples,
    scope: scopeOf(entry.scope ?? BLOCK_ROLES),
    allow: entry.allow.map(asProse),
    // A user's rule is never hidden by another unless its author says so.
    fault: entry.fault ?? (origin === 'shipped' && isLexical ? file.id : id),
    minHits: entry.min_hits,
    autofix: entry.autofix,
    corrections: entry.corrections,
    frontMatter: entry.front_matter,
    class: entry.class,
    penalty: entry.penalty && { first: entry.penalty.each, ...entry.penalty },
  };
  if (!isLexical) {
    switch (entry.kind) {
      case 'metric':
        return {
          ...base,
          kind: 'metric',
          metric: entry.metric,
          min: entry.min,
          max: entry.max,
          upTo: entry.up_to,
        };
      case 'structure':
        return { ...base, kind: 'structure', check: entry.check, options: entry.options };
      case 'vocabulary':
        return { ...base, kind: 'vocabulary', entries: entry.entries };
      case 'judgement':
        return {
          ...base,
          kind: 'judgement',
          question: entry.question,
          notAFault: entry.not_a_fault ?? '',
          brief: entry.brief,
          needsAuthor: entry.needs_author,
          pack: entry.pack ?? (entry.level === 'document' ? `${file.id}-document` : file.id),
          level: entry.level,
          removesNegation: entry.removes_negation,
        };
    }
  }
  const fragments = { ...BUILT_IN_FRAGMENTS, ...file.fragments };
  const unless = entry.unless === undefined ? undefined : compilePattern(entry.unless, fragments, undefined);
  const lexical = { ...base, at: entry.at, unless, skipQuoted: entry.skip_quoted };
  switch (entry.kind) {
    case 'tokens':
      return { ...lexical, kind: 'tokens', tokens: [...new Set(entry.tokens.map(asProse))] };
    case 'substitution': {
      const swap = Object.fromEntries(Object.entries(entry.swap).map(([from, to]) => [asProse(from), to]));
      return { ...lexical, kind: 'substitution', swap, safe: entry.safe };
    }
    case 'pattern': {
      const patterns = [entry.pattern]
        .flat()
        .map((it) => compilePattern(it, fragments, entry.case_sensitive));
      return { ...lexical, kind: 'pattern', patterns };
    }
  }
}

/** A source comment is a paragraph to any rule that reads paragraphs. */
function scopeOf(roles: readonly BlockRole[]): BlockRole[] {
  return BLOCK_ROLES.filter(
    (role) => roles.includes(role) || (role === 'comment' && roles.includes('paragraph')),
  );
}

function compilePattern(
  written: string,
  fragments: Record<string, string>,
  caseSensitive?: boolean,
): Pattern {
  const source = expand(written.replace(/^\(\?i\)/, ''), fragments, 0).normalize('NFC');
  // With no setting, a capital letter in the pattern asks for exact case, as it does in many editors.
  const hasCapital = /\\p\{L[ul]\}/.test(source) || /\p{Lu}/u.test(source.replace(ESCAPES, ''));
  const exactCase = !written.startsWith('(?i)') && (caseSensitive ?? hasCapital);
  // The u flag makes matching without case four times slower, so only a pattern that needs it gets it.
  const needsUnicode = /\\[pPu]\{|[\ud800-\udbff]/.test(source);
  const flags = `${source.includes('(?<mark>') ? 'd' : ''}g${exactCase ? '' : 'i'}${needsUnicode ? 'u' : ''}`;
  new RegExp(source, flags);
  return {
    source,
    flags,
    literals: requiredLiterals(source, flags),
    curly: /[‘’“”]|\\u201[89cd]/i.test(source),
  };
}

const ESCAPES = /\\(?:[pPu]\{\w+(?:=\w+)?\}|u[\da-fA-F]{4}|x[\da-fA-F]{2}|k<\w+>|.)|\(\?<\w+>/g;

function expand(pattern: string, fragments: Record<string, string>, depth: number): string {
  return pattern.replace(/\{\{([a-z][\w-]*)\}\}/gi, (_, name: string) => {
    if (!Object.hasOwn(fragments, name)) throw new SyntaxError(`there is no fragment "${name}"`);
    if (depth > 10) throw new SyntaxError(`the fragment "${name}" uses itself`);
    return `(?:${expand(fragments[name] as string, fragments, depth + 1)})`;
  });
}
