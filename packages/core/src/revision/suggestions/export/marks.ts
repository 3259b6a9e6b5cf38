import { printable } from '../../../text/excerpt.ts';
import { byPosition, overlaps, type Range } from '../../../text/range.ts';
import { withLineEndsOf } from '../paragraphs.ts';
import { isAdrift, type Review, type Suggestion } from '../suggestion.ts';

/** The lines of one comment. */
export type Comment = string[];

/** A stretch of the source, and what is said of it. The stretches in order spell the source. */
export type Stretch =
  | { kind: 'plain'; text: string }
  | { kind: 'marked'; text: string; replacement?: string; comments: Comment[] };

export interface MarkedText {
  stretches: Stretch[];
  /** On the whole text. */
  notes: Comment[];
  /** Ids of the changes that overlap another, and so are comments only. */
  demoted: string[];
  /** Ids of the rejected, and of those whose words are gone. */
  leftOut: string[];
}

interface Mark extends Range {
  replacement?: string;
  comments: Comment[];
}

/** Neither format can nest changes, so what overlaps a mark joins it as a comment. Accepted changes choose first. */
export function markText({ snapshot: { text }, suggestions }: Review): MarkedText {
  const isLeftOut = (it: Suggestion): boolean => it.status === 'rejected' || isAdrift(it);
  const rank = (it: Suggestion): number => [it.applied, it.change, it.quote, true].findIndex(Boolean);
  const marks: Mark[] = [];
  const notes: Comment[] = [];
  const demoted: string[] = [];
  for (const suggestion of suggestions.filter((it) => !isLeftOut(it)).sort((a, b) => rank(a) - rank(b))) {
    const { id, span, quote, applied, change } = suggestion;
    const replacement = applied?.text ?? change?.replace;
    const taken = span && marks.find((mark) => overlaps(mark, span));
    if (!span) notes.push(commentOn(suggestion));
    else if (taken) {
      if (replacement !== undefined) demoted.push(id);
      const subject = quote === undefined ? 'this paragraph' : `"${quote}"`;
      const aside =
        replacement === undefined
          ? `On ${subject}.`
          : `Not tracked, as it overlaps another change: ${subject} to "${replacement}".`;
      taken.comments.push([...commentOn(suggestion), printable(aside)]);
    } else {
      marks.push({
        ...span,
        replacement: replacement && withLineEndsOf(text, span.start, replacement),
        comments: [commentOn(suggestion)],
      });
    }
  }
  const stretches: Stretch[] = [];
  let copied = 0;
  for (const { start, end, ...mark } of marks.sort(byPosition)) {
    stretches.push(
      { kind: 'plain', text: text.slice(copied, start) },
      { kind: 'marked', text: text.slice(start, end), ...mark },
    );
    copied = end;
  }
  stretches.push({ kind: 'plain', text: text.slice(copied) });
  return { stretches, notes, demoted, leftOut: suggestions.filter(isLeftOut).map(({ id }) => id) };
}

function commentOn(suggestion: Suggestion): Comment {
  const { id, level, category, problem, why, options = [], applied, meaning_risk } = suggestion;
  const isEditors = !applied?.author_text;
  return [
    `${id} (${level}, ${category}${applied ? ', accepted' : ''}): ${problem}`,
    why && `Why: ${why}`,
    options.length > 0 && `Options: ${options.join('; ')}`,
    isEditors && suggestion.ai_words > 0 && `AI-written: ${suggestion.marked_ai_text}`,
    isEditors && meaning_risk && `Risk to the meaning: ${meaning_risk.join('; ')}`,
  ].flatMap((line) => (line ? printable(line) : []));
}
