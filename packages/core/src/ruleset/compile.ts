import { BLOCK_ROLES, type BlockRole } from '../document/document.ts';
import { asProse } from '../language/phrases.ts';
import { withBusyOnesJoined } from './busy-patterns.ts';
import { compileExceptions, compilePattern, compileUnfiltered, type PatternOptions } from './patterns.ts';
import { compilePieceFields, isPieceEntry, selectionOf } from './piece-rules.ts';
import type { Category, Pattern, Rule } from './rule.ts';
import type { RuleEntry, RuleFile } from './schema.ts';

const DEFAULT_TIERS: Rule['tiers'] = {
  strict: 'enforced',
  normal: 'enforced',
  relaxed: 'advisory',
  surface: 'excluded',
  cadence: 'excluded',
};

export function compileCategory(file: RuleFile, rules: Rule[]): Category {
  const { id, title = id, weight, budgets, taste, recommended_for: recommendedFor } = file;
  return { id, title, weight, budgets, taste, recommendedFor, rules };
}

/** Throws a SyntaxError for a regex that does not compile. */
export function compileRule(entry: RuleEntry, file: RuleFile, origin: Rule['origin']): Rule {
  const id = `${file.id}.${entry.id}`;
  const isLexical = 'at' in entry;
  const selection = selectionOf(entry);
  const base = {
    id,
    category: file.id,
    origin,
    severity: entry.severity,
    tiers: { ...DEFAULT_TIERS, ...file.tiers, ...entry.tiers },
    message: entry.message ?? (entry.kind === 'judgement' ? entry.question : 'Reword "{match}".'),
    why: entry.why ?? '',
    fix: entry.fix ?? '',
    source: entry.source,
    exceptions: entry.exceptions,
    examples: entry.examples,
    scope: scopeOf((!selection && entry.scope) || BLOCK_ROLES),
    selection,
    valeName: entry.vale,
    allow: entry.allow.map(asProse),
    // A user's rule is never hidden by another unless its author says so.
    fault: entry.fault ?? (origin === 'shipped' && isLexical ? file.id : id),
    minHits: entry.min_hits,
    maxHits: entry.max_hits,
    autofix: entry.autofix,
    corrections: entry.corrections,
    frontMatter: entry.front_matter,
    class: entry.class,
    penalty: entry.penalty && { first: entry.penalty.each, ...entry.penalty },
  };
  if (isPieceEntry(entry)) return { ...base, ...compilePieceFields(entry, file) };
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
  const options = { fragments: file.fragments, asWritten: selection !== undefined };
  const unless =
    entry.unless === undefined ? undefined : compilePattern(entry.unless, { fragments: file.fragments });
  const lexical = { ...base, at: entry.at, unless, skipQuoted: entry.skip_quoted };
  if (entry.kind === 'tokens')
    return { ...lexical, kind: 'tokens', tokens: [...new Set(entry.tokens.map(asProse))] };
  if (entry.kind === 'substitution' && !entry.regex)
    return { ...lexical, kind: 'substitution', swap: phraseSwaps(entry), safe: entry.safe };
  const except = entry.except.length > 0 ? compileExceptions(entry.except, options) : undefined;
  const keys = { ...options, caseSensitive: entry.case_sensitive, wholeWords: entry.whole_words ?? true };
  if (entry.kind === 'substitution')
    return {
      ...lexical,
      kind: 'pattern',
      patterns: regexSwaps(entry, keys),
      except,
      keepCapital: entry.keep_capital,
    };
  const each = [entry.pattern].flat().map((it) => compilePattern(it, keys));
  const patterns = selection ? withBusyOnesJoined(each, entry.whole_words) : each;
  const find = entry.edit && compileUnfiltered(entry.edit.find, { ...options, caseSensitive: true });
  return {
    ...lexical,
    kind: 'pattern',
    patterns,
    except,
    edit: find && { find, with: entry.edit?.with ?? '' },
  };
}

type SwapEntry = Extract<RuleEntry, { kind: 'substitution' }>;

function phraseSwaps(entry: SwapEntry): Record<string, string> {
  const regexOnly = (['case_sensitive', 'whole_words', 'keep_capital'] as const).find((key) => key in entry);
  if (regexOnly || entry.except.length > 0)
    throw new SyntaxError(`"${regexOnly ?? 'except'}" needs "regex: true"`);
  const swaps = Object.entries(entry.swap).map(([from, to]) => {
    if (typeof to !== 'string') throw new SyntaxError('a list of replacements needs "regex: true"');
    if (asProse(from) === '') throw new SyntaxError('a key of "swap" cannot be empty');
    return [asProse(from), to];
  });
  return Object.fromEntries(swaps);
}

function regexSwaps({ swap, safe }: SwapEntry, options: PatternOptions): Pattern[] {
  if (safe) throw new SyntaxError('a swap with regex keys cannot be "safe". Write "autofix: replacement"');
  return Object.entries(swap).map(([from, to]) => ({ ...compilePattern(from, options), swaps: [to].flat() }));
}

/** A source comment is a paragraph to any rule that reads paragraphs. */
function scopeOf(roles: readonly string[]): BlockRole[] {
  return BLOCK_ROLES.filter(
    (role) => roles.includes(role) || (role === 'comment' && roles.includes('paragraph')),
  );
}
