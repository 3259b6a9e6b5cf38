import { type Clause, type Sentence, wording } from '../clauses.ts';
import { soundsLikePatter } from '../english/filler.ts';
import { opensWithCommand } from '../english/openers.ts';
import type { Token } from '../tokens.ts';
import { isRequirement } from './force.ts';

/** Headings, questions, lead-ins and talk about the text. Their values are still checked. */
export function isPatter({ role, text }: Sentence): boolean {
  return role === 'heading' || role === 'header-row' || /[?:]\W*$/.test(text) || soundsLikePatter(text);
}

const REPORTS =
  /\b(?:is|are|was|were|be|been) (?:\w+ly |not |now )?\w+(?:[^e]ed|[dkt]en)\b|\b(?:also|must|should|cannot|(?:do|does) not|only|automatically|by default)\b/i;
const WARNS =
  /\b(?:warning|caution|beware|danger\w*|hazard\w*|toxic|flammable|permanent(?:ly)?|destructive|deprecated|experimental|(?<!not )optional|prohibited|back up)\b/i;
const DENIES_AS_SLOGAN =
  /^(?:and )?(?:no|not|nothing|without)\b|(?:n['’]t|not) (?:an?|about|some|all|always|exactly|really|have to|need to)\b/i;
const NEEDS = /\b(?:needs|needed|requires|will need)\b(?! to\b)/i;
const BINDS_A_PARTY = /\b(?:you (?:can(?:not|['’]t)|will need)|we (?:have|can) ?(?:not|n['’]t))/i;
const ADDRESSES_READER = /\b(?:we|our|us|you|your|every(?:one|body|thing)|nobody|things?)\b/i;

/** Above zero for the tone of a manual, and below it for the tone of an advertisement. */
export function plainness({ text, clauses, role }: Sentence): number {
  if (text.endsWith('!')) return -2;
  if (clauses.some((it) => isRequirement(it) || isCaveat(it)) || WARNS.test(text)) return 2;
  if (REPORTS.test(text) || (opensWithCommand(text) && !ADDRESSES_READER.test(text))) return 1;
  if (role === 'sentence' && clauses.every(({ keys }) => keys.size < 3)) return -2;
  return ADDRESSES_READER.test(text) && !opensWithCommand(text) ? -1 : 0;
}

/** It states a limit or a need, as "it does not work offline" and "it needs root" do. Slogans have other shapes. */
export function isCaveat(clause: Clause): boolean {
  if (clause.isStrawMan || clause.tokens.some(({ kind }) => kind === 'hype')) return false;
  const text = wording(clause);
  if (ADDRESSES_READER.test(text.replace(BINDS_A_PARTY, ''))) return false;
  if (NEEDS.test(text)) return true;
  const denies = ({ key, text: word, denies, weak }: Token): boolean =>
    denies ? !word.endsWith('ly') : key === 'not' && !weak;
  return clause.tokens.some(denies) && !DENIES_AS_SLOGAN.test(text);
}
