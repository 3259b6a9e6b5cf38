import { type Clause, operatorIn, shared, wording } from '../clauses.ts';
import { opensWithCommand } from '../english/openers.ts';
import type { Force } from '../english/operators.ts';
import type { FactChange } from '../fact.ts';
import { isContent } from '../tokens.ts';
import { changeOf, clausesOf, closestTo, quoteOf, type View } from './view.ts';

interface Modality {
  force: Force;
  weak: boolean;
  /** The first content key after the modal word: what is required or allowed. */
  action?: string;
}

const MODALS = ['must', 'need', 'should', 'may', 'can', 'will'];

/** A must, should or may that became another, or became a plain fact. */
export function checkForce(view: View): FactChange[] {
  const theirs = clausesOf(view.counterparts);
  const mine = clausesOf(view.siblings);
  return clausesOf([view.sentence]).flatMap((clause) => {
    const modality = modalityOf(clause);
    if (!modality || modality.weak || clause.isStrawMan || clause.sentence.text.endsWith('?')) return [];
    const acting = theirs.filter(({ keys }) => keys.has(modality.action ?? ''));
    const matches = closestTo(clause, acting.length > 0 ? acting : theirs).filter(
      (it) => acting.length > 0 || shared(it.keys, clause.keys).length * 2 >= clause.keys.size,
    );
    const [match] = matches;
    if (!match || matches.some((it) => agrees(modality, clause, it))) return [];
    const count = (clauses: Clause[]): number =>
      clauses.filter((it) => sameForce(modalityOf(it)?.force, modality.force)).length;
    // The modal word may sit in a neighbouring clause, as in "If it fails, what you must do is this".
    if (!modalityOf(match) && count(theirs) >= count(mine)) return [];
    return [changeOf(view, 'modal', quoteOf(clause), quoteOf(match))];
  });
}

/** Whether a clause binds its reader, so that no cut may take it. */
export function isRequirement(clause: Clause): boolean {
  const modality = modalityOf(clause);
  if (!modality) return /^(?:do not|don['’]t|never|always)\b/i.test(wording(clause)) && clause.keys.size > 0;
  return !modality.weak && (modality.force === 'must' || modality.force === 'should');
}

function modalityOf(clause: Clause): Modality | undefined {
  const modals = clause.tokens.filter(({ kind, key }) => kind === 'operator' && MODALS.includes(key));
  const modal = modals.find(({ weak }) => !weak) ?? modals.find(({ key }) => key !== 'will') ?? modals[0];
  if (!modal) return undefined;
  const negator = operatorIn(clause, 'not');

  const action = clause.tokens.find((token) => token.start > modal.start && isContent(token))?.key;
  const weak = modal.weak ?? false;
  if (modal.key === 'need' && negator && negator.start > modal.end + 1)
    return { force: 'must', weak, action };
  if (modal.key === 'need')
    return { force: hasNot(clause) ? 'can' : 'must', weak: weak && !hasNot(clause), action };
  if (modal.key === 'can' && hasNot(clause)) return { force: 'must', weak: true, action };
  return { force: modal.key as Force, weak, action };
}

function hasNot({ tokens }: Clause): boolean {
  return tokens.some(
    ({ kind, key, text }) => kind === 'operator' && key === 'not' && !/^without/i.test(text),
  );
}

function sameForce(a: Force | undefined, b: Force): boolean {
  return a === b || (a === 'may' && b === 'can') || (a === 'can' && b === 'may');
}

function agrees({ force }: Modality, clause: Clause, match: Clause): boolean {
  const own = modalityOf(match);
  const theirs = own ?? inherited(match);
  if (sameForce(theirs?.force, force)) return true;
  if (force === 'should' && /\b(?:sure|important|ensure)\b/i.test(wording(match))) return true;
  if (theirs && forbids(clause, force) && forbids(match, theirs.force)) return true;
  if (forbids(clause, force) && /\b(?:prohibited|forbidden|banned)\b/i.test(wording(match))) return true;
  if (force === 'can') return needsNoCan(clause, match, own);
  if (own && own.force !== 'will') return false;
  const gained = (pattern: RegExp): boolean =>
    pattern.test(match.sentence.text) && !pattern.test(clause.sentence.text);
  if (force === 'may') return gained(/\b(?:sometimes|occasionally|often|some|if|up to)\b/i);
  return isCommand(match) || (force === 'must' && gained(/\b(?:only|unless|prohibited|forbidden|banned)\b/i));
}

/** "May not", "cannot" and "can only" bind as "must not" does. */
function forbids(clause: Clause, force: Force): boolean {
  if (force === 'should' || force === 'will' || operatorIn(clause, 'need')) return false;
  return hasNot(clause) || operatorIn(clause, 'only', 'at-most') !== undefined;
}

/** "You can export" is "it exports". But what is "optional" or "not required" must stay so. */
function needsNoCan(clause: Clause, match: Clause, theirs: Modality | undefined): boolean {
  const waives = /optional/i.test(wording(clause)) || operatorIn(clause, 'need') !== undefined;
  if (theirs && theirs.force !== 'will') return theirs.weak && !waives;
  return operatorIn(match, 'not') !== undefined || (!theirs && !waives);
}

function inherited({ previous, marker }: Clause): Modality | undefined {
  if (!previous || (marker && marker.key !== 'then')) return undefined;
  return modalityOf(previous) ?? inherited(previous);
}

/** A bare verb opens it, and no "is" or "are" makes that word a subject. */
function isCommand(clause: Clause): boolean {
  const text = wording(clause).replace(
    /^(?:(?:and|but|so|then|please|always|first|just|simply|also|only),? )+/i,
    '',
  );
  if (/^(?:do not|don['’]t|never|be)\b/i.test(text)) return true;
  if (/^(?:\S+ ){1,2}(?:is|are|was|were|will|has|have)\b/.test(text)) return false;
  if (opensWithCommand(text)) return true;
  const first = clause.tokens.find(({ text: word, kind }) => kind !== 'mark' && text.startsWith(word));
  if (!first || !['word', 'name', 'hype'].includes(first.kind) || /(?:[^s]s|ing|[^e]ed)$/.test(first.text))
    return false;
  return !/^(?:\S+ ){1,3}(?:is|are|was|were|will|has|have)\b/.test(text);
}
