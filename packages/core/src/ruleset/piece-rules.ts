import { BLOCK_ROLES } from '../document/document.ts';
import { COUNT_NAMES, parseFormula } from './formula.ts';
import { compileExceptions, compileUnfiltered } from './patterns.ts';
import { type Pattern, PIECE_KINDS, type PieceFields } from './rule.ts';
import type { RuleEntry, RuleFile } from './schema.ts';
import { ALL_TEXT, type Selection } from './selection.ts';

type PieceEntry = Extract<RuleEntry, { kind: PieceFields['kind'] }>;

export function isPieceEntry(entry: RuleEntry): entry is PieceEntry {
  return PIECE_KINDS.some((kind) => kind === entry.kind);
}

/** Undefined for a rule that reads plain blocks of prose, as all the shipped ones do. */
export function selectionOf(entry: RuleEntry): Selection | undefined {
  if (!('skip' in entry)) return undefined;
  const { reads, scope, skip } = entry;
  const namesOtherParts = scope?.some((part) => !BLOCK_ROLES.some((role) => role === part));
  if (!isPieceEntry(entry) && !reads && !namesOtherParts && skip.length === 0) return undefined;
  const usual = entry.kind === 'formula' ? (['paragraph', 'list-item', 'quote'] as const) : ALL_TEXT;
  return { unit: reads ?? 'blocks', parts: scope ?? [...usual], skip };
}

/** Throws a SyntaxError for a regex or a formula that does not compile. */
export function compilePieceFields(entry: PieceEntry, { fragments }: RuleFile): PieceFields {
  const caseSensitive = 'case_sensitive' in entry ? entry.case_sensitive : undefined;
  const options = { fragments, caseSensitive, asWritten: true };
  const regex = (written: string): Pattern => compileUnfiltered(written, options);
  const except = compileExceptions('except' in entry ? entry.except : [], options);
  switch (entry.kind) {
    case 'capitalization': {
      const { kind, indicators, threshold } = entry;
      if ((entry.case === undefined) === (entry.pattern === undefined))
        throw new SyntaxError('give it either "case" or "pattern"');
      const [pattern, prefix] = [entry.pattern, entry.prefix].map((written) =>
        written === undefined ? undefined : compileUnfiltered(written, { ...options, caseSensitive: true }),
      );
      const exceptInside = compileExceptions(entry.except, { ...options, wholeWords: false });
      const names = namesAmong(entry.except, fragments);
      return { kind, case: entry.case, pattern, prefix, indicators, threshold, except, exceptInside, names };
    }
    case 'occurrence':
      if (entry.min === undefined && entry.max === undefined) throw new SyntaxError('give it "min" or "max"');
      return { kind: entry.kind, pattern: regex(entry.pattern), min: entry.min, max: entry.max };
    case 'repetition': {
      const { kind, max, letters_only: lettersOnly } = entry;
      return { kind, pattern: regex(entry.pattern), max, lettersOnly, except };
    }
    case 'consistency': {
      const either = Object.entries(entry.either).map((pair) =>
        pair.map((side) => compileUnfiltered(side, { ...options, wholeWords: entry.whole_words })),
      );
      return { kind: entry.kind, either };
    }
    case 'conditional':
      return { kind: entry.kind, pattern: regex(entry.pattern), needs: regex(entry.needs), except };
    case 'formula': {
      const when = parseFormula(`value ${entry.when}`, ['value', ...COUNT_NAMES]);
      return { kind: entry.kind, formula: parseFormula(entry.formula, COUNT_NAMES), when };
    }
  }
}

function namesAmong(except: readonly string[], fragments: RuleFile['fragments']): Record<string, string> {
  const listed = except.flatMap((it) => (/^\{\{.+\}\}$/.test(it) ? (fragments[it.slice(2, -2)] ?? []) : it));
  return Object.fromEntries(
    listed.filter((it) => !/[()[\]\\|?*]/.test(it)).map((it) => [it.toLowerCase(), it]),
  );
}
