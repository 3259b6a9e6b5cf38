import { type Block, MASK } from '../../document/document.ts';
import { AUXILIARIES, SUBORDINATORS } from '../../language/lexicon.ts';
import { isCommandVerb } from '../../language/verbs.ts';
import type { Range } from '../../text/range.ts';

/** What a dash does, told by what takes its place. Ranges are of the block's text. */
export type DashRole =
  /** It joins two words or figures, or stands for no value. The spaces around it stay. */
  | { kind: 'joint'; text: string }
  | { kind: 'pause'; mark: ':' | ',' | ';' | '.' | '' }
  /** It opens an aside, which another dash or the sentence's end closes. */
  | { kind: 'aside'; open: ',' | ' ('; close: string; end: Range }
  | { kind: 'unclear' };

const DASH = /—|(?<= )–|–(?= )|(?<= )-{2,3}(?= )|(?<=[a-z])--(?=[a-z])/g;
const CONNECTIVE =
  /^(?:and|but|or|nor|so|yet|which|who|whose|where|not|because|though|although|while|whereas|unless|unlike|until|even|especially|particularly|including|such as|like|regardless|plus|then|with|without|rather than|instead of|as (?:long|well|if|in)|at least|for (?:example|instance)|just (?:as|like)|e\.g\.|i\.e\.)(?![\w-])/;
const FOR_EXAMPLE = /^(?:e\.g\.|for (?:example|instance)),? /;
/** A phrase that tells when or where, and ends the sentence. */
const TRAILING = /^(?:before|after|when|if|once|from|for|in|on|at|by) [^,]*$/;
const PARTICIPLE = /^(?:mak|leav|giv|caus|allow|mean)ing /;
const OPENS_CLAUSE =
  /^(?:(?:it|they|you|we|i|there|this|that|these|those)(?:'\w+| (?:never |only |also |always )?(?!one\b)\w+s\b)|(?:these|those) (?:need|have|get|stay)\b|(?:it|they|you|we|i) \w|(?:do not|don't|please|otherwise|however) )/i;

/** `sentence` holds `dash`. */
export function roleOfDash(block: Block, sentence: Range, dash: Range): DashRole {
  const { prose } = block;
  const joint = jointFor(
    block,
    prose.slice(sentence.start, dash.start),
    prose.slice(dash.end, sentence.end),
    dash,
  );
  if (joint) return { kind: 'joint', text: joint };

  const scope = bracketsAround(prose, sentence, dash);
  const before = prose.slice(scope.start, dash.start).trim();
  const after = prose.slice(dash.end, scope.end).trim();
  if (!/[\w\p{Cc}]/u.test(before) || !/[\w\p{Cc}]/u.test(after) || /^[,;:.!?)]/.test(after))
    return { kind: 'unclear' };
  if (dashesIn(prose, { start: scope.start, end: dash.start }).length > 0) return { kind: 'unclear' };
  if (/[,;:!?]$/.test(before)) return { kind: 'pause', mark: '' };

  const hasColon = /:(?: |$)/.test(withoutBrackets(`${before} ${after}`));
  const later = dashesIn(prose, { start: dash.end, end: scope.end });
  const opensBlock = scope.start === 0;
  const opensOnLabel = /^\w+(?: \w+)?: /.test(after);
  const isFree =
    !hasColon ||
    (!before.includes(':') && !opensOnLabel && !after.endsWith(':') && isMarkedUp(block, before));
  if (opensBlock && isFree && isLabel(block, before, after, later.length > 0))
    return { kind: 'pause', mark: ':' };
  if (later.length > 1) return { kind: 'unclear' };
  if (later[0]) return asideTo(prose, dash, later[0], scope, scope !== sentence);

  // A second statement after "for example" is no aside, and a run of denials describes what went before.
  if (FOR_EXAMPLE.test(after) && isStatement(after.replace(FOR_EXAMPLE, '')))
    return { kind: 'pause', mark: ';' };
  if (CONNECTIVE.test(after) && (hasColon || !/^not [^,]+, not /.test(after)))
    return { kind: 'pause', mark: ',' };
  if (PARTICIPLE.test(after)) return { kind: 'pause', mark: ',' };
  if (scope !== sentence) return { kind: 'pause', mark: ';' };
  if (block.role !== 'heading' && (hasColon || !after.startsWith('"')) && isClause(after)) {
    const canStandAlone =
      /[.:]$/.test(after) && /^[A-Za-z][a-z']* /.test(after) && before.split(' ').length > 3;
    return { kind: 'pause', mark: canStandAlone ? '.' : ';' };
  }
  if (TRAILING.test(after)) return { kind: 'pause', mark: ',' };
  if (!hasColon) return { kind: 'pause', mark: ':' };
  if (/\)$/.test(before) || /[():]/.test(after.replace(/:$/, ''))) {
    if (block.role === 'heading') return { kind: 'pause', mark: ',' };
    // A semicolon cannot follow a mere label.
    if (before.split(' ').length > 4) return { kind: 'pause', mark: ';' };
    if (!opensOnLabel) return { kind: 'unclear' };
    if (/^[A-Z]/.test(after)) return { kind: 'pause', mark: '.' };
    if (/[()]/.test(before + after)) return { kind: 'unclear' };
  }
  const end = scope.end - (/[.:!?]*$/.exec(after)?.[0].length ?? 0);
  return { kind: 'aside', open: ' (', close: ')', end: { start: end, end } };
}

function jointFor(block: Block, before: string, after: string, dash: Range): string | undefined {
  const mark = block.prose.slice(dash.start, dash.end);
  const isRunning = block.role !== 'heading' && block.role !== 'table-cell';
  if (block.role === 'table-cell' && block.prose === mark) return '-';
  // The heading of a release, as changelogs write it.
  if (block.role === 'heading' && /\d\]? $/.test(before) && /^ \d{4}-\d\d/.test(after)) return '-';
  const from = /(?:^|[ (~$€£])\d[\d.,:]*(?:%|[a-zA-Z]{1,3})? ?$/.exec(before);
  const isSpaced = before.endsWith(' ') || after.startsWith(' ');
  if (from && /^ ?[$€£]?\d/.test(after) && (mark === '–' || (mark === '—' && !isSpaced))) {
    const lead = before.slice(0, from.index + 1);
    const word = /\bbetween [$€£]?$/i.test(lead + (from[0][0] === ' ' ? '' : ' ')) ? 'and' : 'to';
    // "A 2-3 day wait" is one adjective.
    if (word === 'to' && !isSpaced && (!isRunning || /\b(?:an?|the) $/i.test(lead))) return '-';
    return isSpaced ? word : ` ${word} `;
  }
  const isMinus = /(?:^|[ (])$/.test(before) && /^\d/.test(after);
  return mark === '–' && (isMinus || (/\S$/.test(before) && /^\S/.test(after))) ? '-' : undefined;
}

/** A name, with what follows as its description. */
function isLabel(block: Block, before: string, after: string, isPaired: boolean): boolean {
  const words = withoutBrackets(before).trim();
  const { role } = block;
  const isMarked = isMarkedUp(block, before);
  if (isPaired) return isMarked && role !== 'paragraph';
  if (isMarked) return !/^(?:(?:and|but|so|which)\b|e\.g\.|i\.e\.)/.test(after);
  if (role === 'heading') return true;
  return !CONNECTIVE.test(after) && words.split(' ').length <= 3 && !isClause(words);
}

/** Whether the opening words of a block are all bold, code or a link, but for a remark in brackets. */
function isMarkedUp({ spans }: Block, opening: string): boolean {
  return spans.some(({ start, end }) => start <= 3 && end >= withoutBrackets(opening).trim().length);
}

function asideTo(prose: string, dash: Range, end: Range, scope: Range, isInBrackets: boolean): DashRole {
  const aside = prose.slice(dash.end, end.start).trim();
  const rest = prose.slice(end.end, scope.end).trim();
  const hasBrackets =
    isInBrackets || /[()]/.test(aside) || /\) ?$/.test(prose.slice(dash.start - 2, dash.start));
  const fitsCommas = !/[,;:]/.test(withoutBrackets(aside)) && !isClause(aside);
  if (fitsCommas && (hasBrackets || CONNECTIVE.test(aside)))
    return { kind: 'aside', open: ',', close: ',', end };
  if (hasBrackets) return { kind: 'unclear' };
  const [opener = ''] = prose.slice(scope.start, dash.start).toLowerCase().split(' ', 1);
  const needsComma = /^(?:but|so|yet|which)\b/.test(rest) || (SUBORDINATORS.has(opener) && isClause(rest));
  return { kind: 'aside', open: ' (', close: needsComma ? '),' : ')', end };
}

/** A clause, or code as the subject of a verb with an object. */
function isStatement(text: string): boolean {
  const verb = /^\p{Cc}+(?: (?:in|of) \p{Cc}+)? (\w+)s \S/u.exec(text)?.[1];
  return isClause(text) || (verb !== undefined && isCommandVerb(verb));
}

/** Whether some words plainly have a verb of their own, as a statement or a command. */
function isClause(text: string): boolean {
  if (OPENS_CLAUSE.test(text)) return true;
  const words = withoutBrackets(text).toLowerCase().split(/[,;:]/, 1)[0]?.split(/ +/, 7) ?? [];
  const [first = '', second = ''] = words;
  const isObject = /^(?:the|an?|it|them|your|this|that|these|one)$/.test(second) || second.startsWith(MASK);
  if (first === 'see' || (isCommandVerb(first) && isObject)) return true;
  const verb = words.findIndex((it) => AUXILIARIES.has(it) && !/^be(?:en|ing)?$/.test(it));
  return (
    verb > 0 &&
    !words.slice(0, verb).some((it) => SUBORDINATORS.has(it) || /^(?:that|to|you|we|it)$/.test(it))
  );
}

function dashesIn(prose: string, scope: Range): Range[] {
  // Blanked, so that a dash in brackets of its own is not taken for a partner.
  const text = prose
    .slice(scope.start, scope.end)
    .replace(/\([^()]*\)|\d ?– ?\d/g, (it) => '_'.repeat(it.length));
  return Array.from(text.matchAll(DASH), ({ 0: dash, index }) => ({
    start: scope.start + index,
    end: scope.start + index + dash.length,
  }));
}

function withoutBrackets(text: string): string {
  return text.replace(/ ?\([^()]*\)/g, '');
}

/** The inside of the brackets that hold a dash, or else the sentence itself. */
function bracketsAround(prose: string, sentence: Range, dash: Range): Range {
  const blank = (text: string): string => text.replace(/\([^()]*\)/g, (it) => '_'.repeat(it.length));
  const open = blank(prose.slice(sentence.start, dash.start)).lastIndexOf('(');
  const close = blank(prose.slice(dash.end, sentence.end)).indexOf(')');
  if (open < 0) return sentence;
  return { start: sentence.start + open + 1, end: close < 0 ? sentence.end : dash.end + close };
}
