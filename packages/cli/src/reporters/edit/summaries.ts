import type {
  Decided,
  Intake,
  Ledger,
  MarkedText,
  NumberedText,
  Review,
  Suggestion,
} from '@prosevet/core/revision/suggestions';
import { counted, printable } from '@prosevet/core/text';
import { describeLimit, describeShare } from './ledger.ts';
import { describePlace, describeRisk } from './list.ts';

/** Line breaks and tabs stay, since an editor quotes from this. */
export function renderParagraphs({ text, paragraphs }: NumberedText): string {
  const shown = (raw: string): string => raw.replace(/\r\n?/g, '\n').replace(/[^\n\t]+/g, printable);
  return paragraphs
    .map(({ start, end }, index) => `P${index + 1}  ${shown(text.slice(start, end))}\n`)
    .join('\n');
}

export function renderIntake({ added, known, refused }: Intake, ledger: Ledger): string {
  const describe = (it: Suggestion): string => {
    const notes = [
      it.ai_words > 0 && counted(it.ai_words, 'AI-written word'),
      it.meaning_risk && describeRisk(it.meaning_risk),
    ];
    return `${it.id}: ${[describePlace(it), it.category, it.provenance.kind, ...notes].filter(Boolean).join(', ')}`;
  };
  return lines(
    ...added.map(describe),
    ...refused.map(({ number, cause }) => `Refused item ${number}: ${cause}`),
    `Added ${counted(added.length, 'suggestion')}${known > 0 ? `, ${known} already there` : ''}${refused.length > 0 ? `, ${refused.length} refused` : ''}.`,
    ledger.if_all_applied.over_limit &&
      `If all changes were applied: ${describeShare(ledger.if_all_applied)} of ${ledger.limit}.`,
  );
}

export function renderDecided(
  { review, accepted, rejected, ledger }: Decided,
  out: string | undefined,
): string {
  const earlier = review.suggestions.filter((it) => it.applied && it.span && !accepted.includes(it));
  return lines(
    out !== undefined && `Wrote ${out} with ${accepted.length > 0 ? idsOf(accepted) : 'no change'}.`,
    ...accepted.map(
      ({ id, meaning_risk, applied }) =>
        meaning_risk && !applied?.author_text && `${id} is a ${describeRisk(meaning_risk)}`,
    ),
    out !== undefined &&
      earlier.length > 0 &&
      `Accepted earlier, but not named and so not in this copy: ${idsOf(earlier)}.`,
    rejected.length > 0 && `Rejected ${idsOf(rejected)}.`,
    `Applied so far: ${describeShare(ledger.applied)}, with ${describeLimit(ledger)}.`,
  );
}

export function renderRefresh(before: Review, after: Review): string {
  if (before === after) return lines('The text has not changed since the snapshot.');
  const adrift = after.suggestions.filter((it, index) => before.suggestions[index]?.span && !it.span);
  const outdated = adrift.filter(({ status }) => status === 'outdated');
  const applied = adrift.filter(({ status }) => status === 'accepted');
  const open = after.suggestions.filter(({ status }) => status === 'open');
  return lines(
    `Took a new snapshot, and kept the old one. Still open: ${counted(open.length, 'suggestion')}.`,
    applied.length > 0 && `Accepted, and still counted in the ledger: ${idsOf(applied)}.`,
    outdated.length > 0 && `Outdated, as their words have changed: ${idsOf(outdated)}.`,
  );
}

export function renderExport({ suggestions }: Review, { demoted, leftOut }: MarkedText, out: string): string {
  return lines(
    `Wrote ${out} with ${counted(suggestions.length - leftOut.length, 'suggestion')}.`,
    demoted.length > 0 && `Comments only, as they overlap another change: ${demoted.join(', ')}.`,
    leftOut.length > 0 && `Left out, as rejected or made on an earlier text: ${leftOut.join(', ')}.`,
  );
}

function idsOf(suggestions: readonly Suggestion[]): string {
  return suggestions.map(({ id }) => id).join(', ');
}

function lines(...texts: (string | false | undefined)[]): string {
  return texts.map((text) => (text ? `${printable(text)}\n` : '')).join('');
}
