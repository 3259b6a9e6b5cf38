import { wordKeys } from '../../../language/word-list.ts';
import { matchOf } from '../alignment.ts';
import type { Ledger } from '../ledger.ts';
import { isLoose, type Sentence, type Term } from '../sentences.ts';
import { isValue } from '../tokens.ts';
import type { Elsewhere } from './values.ts';

const WARNS = /^(?:warning|caution|danger|important|attention|error)$/;
const FORBIDS = /\b(?:not|never|avoid)\b|n['’]t/i;

/** A sentence that kept its words, and is now read under another lead-in, heading or admonition. */
export function checkPlace(sentence: Sentence, text: readonly Sentence[], ledger: Ledger): void {
  const match = matchOf(sentence);
  if (!match || matchOf(match) !== sentence) return;
  const labelled = (it: Sentence, label: string | undefined) => ({
    text: label ? `${label} > ${it.text}` : it.text,
    sentences: [it],
  });
  const previous = text[sentence.index - 1];
  const earlier = matchOf(previous);
  // What moved together is listed once.
  const follows = (part: 'lead' | 'heading' | 'admonition'): boolean =>
    previous?.[part] === sentence[part] && earlier?.[part] === match[part] && !!earlier && !previous?.level;
  const [own, other] = [sentence.admonition ?? '', match.admonition ?? ''];
  if (own !== other && !follows('admonition') && (WARNS.test(own) || WARNS.test(other))) {
    const isSure = own !== '' && other !== '' && WARNS.test(own) !== WARNS.test(other);
    ledger.add(
      isSure ? 'facts' : 'unexplained',
      isSure ? 'admonition' : 'place',
      labelled(sentence, own),
      labelled(match, other),
    );
  }
  for (const part of ['lead', 'heading'] as const) {
    const [was, is] = [sentence[part], match[part]];
    const hasMoved = hasLeft(sentence, match, part) || hasLeft(match, sentence, part);
    // "Do:" and "Don't:" have no word in common to be paired by.
    const areBare = !was?.twin && was?.content.length === 0 && is?.content.length === 0;
    const isTurned =
      part === 'lead' &&
      (hasMoved || areBare) &&
      !!was &&
      !!is &&
      FORBIDS.test(was.text) !== FORBIDS.test(is.text);
    if (follows(part) || !(hasMoved || isTurned)) continue;
    const isSure = isTurned && sentence.twin !== undefined;
    if (isSure) for (const term of [...was.terms, ...is.terms]) term.isSettled ||= areBare;
    ledger.add(
      isSure ? 'facts' : 'unexplained',
      isSure ? 'negation' : 'place',
      labelled(sentence, was?.text),
      labelled(match, is?.text),
    );
    break;
  }
  const [step, last] = [match.step, earlier?.step];
  if (
    sentence.twin &&
    step &&
    step.list === last?.list &&
    step.item < last.item &&
    sentence.step &&
    previous?.step?.list === sentence.step.list
  ) {
    ledger.sentences('facts', 'condition', [previous, sentence], [match, earlier as Sentence]);
  }
}

/** Its lead-in or heading still stands, and no longer above it. */
function hasLeft(sentence: Sentence, match: Sentence, part: 'lead' | 'heading'): boolean {
  const above = matchOf(sentence[part]);
  if (!above || (part === 'heading' ? !above.level : !/:$/.test(above.text) && above.role !== 'header-row'))
    return false;
  for (let it: Sentence | undefined = match; it; it = it[part])
    if (it === above || it.text === above.text) return false;
  return true;
}

/** The cells of a row that now stand under other columns. */
export function checkColumns(row: Sentence, ledger: Ledger): void {
  const match = matchOf(row);
  if (row.role !== 'row' || match?.role !== 'row' || !row.lead || !match.lead) return;
  const cellsOf = ({ text }: Sentence): string[] =>
    text.split(/ ?\| ?/).map((it) => wordKeys(it).join(' ') || it);
  const [columns, others, cells, otherCells] = [row.lead, match.lead, row, match].map(cellsOf) as [
    string[],
    string[],
    string[],
    string[],
  ];
  const moved = cells.filter((cell, at) => {
    const now = others.indexOf(columns[at] ?? '');
    const isUnique = columns.indexOf(columns[at] ?? '') === columns.lastIndexOf(columns[at] ?? '');
    return (
      cell !== '' &&
      isUnique &&
      now >= 0 &&
      otherCells[now] !== cell &&
      otherCells.some((it, place) => it === cell && cells[columns.indexOf(others[place] ?? '')] !== cell)
    );
  });
  if (moved.length === 0) return;
  const headed = (it: Sentence) => ({ text: `${it.lead?.text} > ${it.text}`, sentences: [it] });
  ledger.add('facts', 'swap', headed(row), headed(match));
  for (const term of [...row.content, ...match.content]) term.isSettled ||= !!term.partner;
}

/** A code block or a field of the front matter. The entry shows only the lines that differ. */
export function checkVerbatim(block: Sentence, ledger: Ledger, elsewhere: Elsewhere): void {
  const [match] = block.counterparts;
  if (!match) {
    if (!elsewhere(block, block.text)) ledger.sentences('facts', 'code', [block]);
    else ledger.sentences(ledger.isOld(block) ? 'cuts' : 'unexplained', 'repeat', [block]);
    return;
  }
  const differing = (own: Sentence, other: Sentence) => {
    const kept = new Set(other.text.split('\n'));
    return {
      text:
        own.text
          .split('\n')
          .filter((line) => !kept.has(line))
          .join('\n') || null,
      sentences: [own],
    };
  };
  const [own, other] = [differing(block, match), differing(match, block)];
  if (own.text || other.text) ledger.add('facts', 'code', own, other);
  else ledger.sentences('facts', 'code', [block], [match]);
}

const QUOTATION = /(?<=^|[\s([])["“](?=\S)[^"“”]+(?:["”]|$)/g;

/** Someone's words, which must stay as they are while they stand in quotation marks. */
export function checkQuotations(sentence: Sentence, ledger: Ledger): void {
  const quotationsOf = (it: Sentence): Term[][] =>
    Array.from(
      it.text.replace(/`[^`]*`/g, (code) => '_'.repeat(code.length)).matchAll(QUOTATION),
      ({ index, 0: all }) =>
        it.terms.filter(({ start, kind }) => start > index && start < index + all.length && kind !== 'mark'),
    );
  const wordsOf = (terms: Term[]): string => wordKeys(terms.map(({ text }) => text).join(' ')).join(' ');
  const quotations = quotationsOf(sentence).filter((terms) => terms.length >= 4);
  const others = quotations.length > 0 ? sentence.counterparts.flatMap(quotationsOf) : [];
  for (const terms of quotations) {
    const kept = (other: Term[]): number =>
      terms.filter((it) => it.partner && other.includes(it.partner)).length;
    const other = others.find(
      (it) =>
        kept(it) > terms.filter((term) => isLoose(term) && (term.kind === 'word' || isValue(term))).length,
    );
    if (other && wordsOf(other) !== wordsOf(terms)) ledger.terms('facts', 'quotation', terms, other);
  }
}
