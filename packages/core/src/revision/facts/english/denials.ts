import { stems } from './stem.ts';

/** Words that deny another: each is read as "not" and the word after its colon. */
const DENIALS = `
disable:enable deactivate:activate exclude:include omit:include forbid:allow forbidden:allow prohibit:allow disallow:allow ban:allow
deny:allow reject:accept refuse:accept invalid:valid incompatible:compatible impossible:possible incomplete:complete incorrect:correct
insecure:secure inactive:active inaccessible:accessible insufficient:sufficient ineligible:eligible inconsistent:consistent
immutable:mutable irreversible:reversible illegal:legal invisible:visible insensitive:sensitive disconnected:connected absent:present`;

const DENIED = new Map(
  DENIALS.trim()
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);

const NOT_A_DENIAL = /^un(?:der|i[fnoqtvx]|to|less|til|lock|pack|zip|fold|veil|cover|leash)/;

/** The word that a lower-case word denies, as "supported" for "unsupported". */
export function deniedBy(word: string): string | undefined {
  if (/^non-?(?!e$)\w{3}/.test(word)) return word.replace(/^non-?/, '');
  if (/^un\w{4}/.test(word) && !NOT_A_DENIAL.test(word)) return word.slice(2);
  const forms = [
    word,
    word.replace(/s$|d$/, ''),
    word.replace(/(?:n?ed|ing)$/, ''),
    word.replace(/ing$/, 'e'),
  ];
  return [...forms, word.replace(/ie[sd]$/, 'y')].map((form) => DENIED.get(form)).find(Boolean);
}

/** Words that can carry a negation's sense, as "lacks" does for "does not have". */
export const NEGATIVE_IN_SENSE = stems(`
avoid issue bypass stateless prevent block skip ignore lack missing fail stop off free discard refrain private hidden empty offline read-only
withhold drop remove end expire wait keep stay remain same permanent final identical different`);
