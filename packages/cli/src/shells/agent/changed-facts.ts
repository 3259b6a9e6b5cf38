import { type Format, readDocument } from '@prosevet/core/formats';
import { describeFact, differencesOf } from '@prosevet/core/revision';
import { printable } from '@prosevet/core/text';
import type { Written } from './event.ts';

const WATCHED = /^(?:number|unit|version|date|negation|modal)$/;
const MOST_SHOWN = 3;

/** One line on the figures, denials and requirements that an edit changed. What it only added is new, and no slip. */
export async function changedFactsLine(
  { path, source, format }: { path: string; source: string; format: Format },
  written: Written,
): Promise<string | undefined> {
  const earlier = written.original ?? undone(source.replace(/\r\n?/g, '\n'), written);
  if (earlier === undefined) return undefined;
  const [before, after] = [await readDocument(earlier, format), await readDocument(source, format)];
  if (before.kind !== 'read' || after.kind !== 'read') return undefined;
  const facts = differencesOf(before.document, after.document).facts.filter(
    ({ kind, beforeRange, afterRange }) => WATCHED.test(kind) && beforeRange && afterRange,
  );
  if (facts.length === 0) return undefined;
  const more = facts.length > MOST_SHOWN ? `; and ${facts.length - MOST_SHOWN} more` : '';
  return `prosevet: check that this edit of ${printable(path)} is meant: ${facts.slice(0, MOST_SHOWN).map(describeFact).join('; ')}${more}.`;
}

/** The text before its replacements. Undefined if the place of one is not certain. */
function undone(source: string, { replacements }: Written): string | undefined {
  let text = source;
  for (const replacement of replacements?.toReversed() ?? []) {
    const [before = '', after = ''] = [replacement.before, replacement.after].map((it) =>
      it.replace(/\r\n?/g, '\n'),
    );
    const pieces = after === '' ? [] : text.split(after);
    if (pieces.length !== 2) return undefined;
    text = pieces.join(before);
  }
  return replacements && text;
}
