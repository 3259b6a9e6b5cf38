import { wordKeys } from '../../../language/word-list.ts';
import { matchOf } from '../alignment.ts';
import { type Ledger, quote, type Words, whole } from '../ledger.ts';
import { type Sentence, strays, type Term } from '../sentences.ts';

const WARNS = /^(?:warning|caution|danger|important|attention|error)$/;
const FORBIDS = /\b(?:not|never|avoid)\b|n['’]t/i;
const QUOTATION = /(?<=^|[\s([])["“](?=\S)[^"“”]+(?:["”]|$)/g;

const under = (label: string | undefined, it: Sentence): Words => [
  label ? `${label} > ${it.text}` : it.text,
  it,
];

/** A sentence that kept its words, and is now read under another lead-in, heading or admonition, or as another step. */
export function checkPlace(sentence: Sentence, ledger: Ledger): void {
  const match = matchOf(sentence);
  if (!match || matchOf(match) !== sentence) return;
  const previous = sentence.side.sentences[sentence.index - 1];
  const earlier = matchOf(previous);
  // What moved together is listed once.
  const follows = (part: 'lead' | 'heading' | 'admonition'): boolean =>
    !!earlier && !previous?.level && previous?.[part] === sentence[part] && earlier[part] === match[part];
  const moved = (was?: string, is?: string, kind?: 'admonition' | 'negation' | false): void =>
    ledger.add(kind ? 'facts' : 'unexplained', kind || 'place', under(was, sentence), under(is, match));

  const [own = '', other = ''] = [sentence.admonition, match.admonition];
  if (own !== other && !follows('admonition') && (WARNS.test(own) || WARNS.test(other))) {
    moved(own, other, !!own && !!other && WARNS.test(own) !== WARNS.test(other) && 'admonition');
  }
  const part = (['lead', 'heading'] as const).find(
    (it) => !follows(it) && (hasLeft(sentence, match, it) || hasLeft(match, sentence, it)),
  );
  const [was, is] = [sentence[part ?? 'lead'], match[part ?? 'lead']];
  const isTurned =
    part !== 'heading' &&
    !!was &&
    !!is &&
    !!sentence.twin &&
    FORBIDS.test(was.text) !== FORBIDS.test(is.text);
  // "Do:" and "Don't:" have no word in common to be paired by.
  const areBare = isTurned && !follows('lead') && was.content.length + is.content.length === 0;
  if (part || areBare) moved(was?.text, is?.text, isTurned && 'negation');

  const isStep = (a?: Sentence, b?: Sentence): boolean =>
    !!a?.step && a.step.list === b?.step?.list && a.step.item < b.step.item;
  if (
    previous &&
    earlier &&
    (sentence.twin || previous.twin) &&
    isStep(previous, sentence) &&
    isStep(match, earlier)
  ) {
    ledger.fact('condition', whole(previous, sentence), whole(match, earlier));
  }
}

/** Its lead-in or heading still stands, and no longer above it. */
function hasLeft(sentence: Sentence, match: Sentence, part: 'lead' | 'heading'): boolean {
  const above = matchOf(sentence[part]);
  for (let it: Sentence | undefined = match; it; it = it[part]) if (it.text === above?.text) return false;
  return part === 'heading'
    ? !!above?.level
    : !!above && (above.text.endsWith(':') || above.role === 'header-row');
}

/** A row of which a cell now stands under another column. */
export function checkColumns(row: Sentence, ledger: Ledger): void {
  const match = matchOf(row);
  if (row.role !== 'row' || match?.role !== 'row') return;
  const cellsOf = (it?: Sentence): string[] =>
    it?.text.split('|').map((cell) => wordKeys(cell).join(' ') || cell.trim()) ?? [];
  const byColumn = (it: Sentence) => {
    const head = cellsOf(it.lead);
    return new Map(cellsOf(it).map((cell, at): [string | undefined, string] => [head[at], cell]));
  };
  const [was, is] = [byColumn(row), byColumn(match)];
  const changed = [...was.keys()].filter((column) => is.has(column) && is.get(column) !== was.get(column));
  if (!changed.some((from) => was.get(from) && changed.some((to) => is.get(to) === was.get(from)))) return;
  ledger.fact('swap', under(row.lead?.text, row), under(match.lead?.text, match));
  for (const term of [...row.content, ...match.content]) term.isSettled ||= !!term.partner;
}

/** A code block or a field of the front matter. The entry shows only the lines that differ. */
export function checkVerbatim(block: Sentence, ledger: Ledger): void {
  const {
    side,
    text,
    counterparts: [match],
  } = block;
  const differing = (own: Sentence, other: Sentence): Words => {
    const kept = new Set(other.text.split('\n'));
    const lines = own.text.split('\n').filter((line) => !kept.has(line));
    return [lines.join('\n') || null, own];
  };
  const [own, other] = match ? [differing(block, match), differing(match, block)] : [];
  if (own && other && (own[0] || other[0])) ledger.fact('code', own, other);
  else if (match || !side.other.has(text)) ledger.fact('code', whole(block), whole(...block.counterparts));
  else ledger.add(side.isOld ? 'cuts' : 'unexplained', 'repeat', whole(block), [null]);
}

/** Someone's words, which must stay as they are while they stand in quotation marks. */
export function checkQuotations(sentence: Sentence, ledger: Ledger): void {
  const quotationsOf = ({ text, terms }: Sentence): Term[][] =>
    Array.from(
      text.replace(/`[^`]*`/g, (code) => '_'.repeat(code.length)).matchAll(QUOTATION),
      ({ index, 0: all }) =>
        terms.filter(({ start, kind }) => start > index && start < index + all.length && kind !== 'mark'),
    );
  const wordsOf = (terms: Term[]): string => wordKeys(terms.map(({ text }) => text).join(' ')).join(' ');
  for (const terms of quotationsOf(sentence).filter(({ length }) => length >= 4)) {
    const isSame = (other: Term[]): boolean =>
      terms.filter((it) => other.includes(it.partner as Term)).length > strays(terms).length;
    const other = sentence.counterparts.flatMap(quotationsOf).find(isSame);
    if (other && wordsOf(other) !== wordsOf(terms)) ledger.fact('quotation', quote(terms), quote(other));
  }
}
