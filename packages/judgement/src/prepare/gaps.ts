import { counted, indexLines } from '@prosevet/core/text';
import { isOpinion } from '../kinds/kinds.ts';
import { CALL_LIMITS, sizeInWords } from '../prompts/calls.ts';
import { sourceRangeOf, WINDOW_ROLE } from '../units/passages.ts';
import type { PreparedDocument, RunDocument } from '../units/prepared.ts';

const MOST_NAMED = 5;

/** Gathers what a run asks less well than the rest, or not at all, though no unit is owed for it. */
export class Gaps {
  /** By rule, since one rule about markup can have hundreds. */
  private readonly untriaged = new Map<string, { first: string; count: number }>();
  private readonly overlong: string[] = [];

  add({ document, rules }: RunDocument): void {
    const findings = rules.packs.some(isOpinion) ? untriagedIn(document) : [];
    const starts = overlongIn(document);
    if (findings.length + starts.length === 0) return;
    const lines = indexLines(document.source);
    const place = (offset: number): string => `${document.path}:${lines.positionOf(offset).line}`;
    for (const { start, ruleId } of findings) {
      const tally = this.untriaged.get(ruleId) ?? { first: place(start), count: 0 };
      tally.count++;
      this.untriaged.set(ruleId, tally);
    }
    for (const start of starts) this.overlong.push(place(start));
  }

  notes(): string[] {
    const notes = [...this.untriaged].map(
      ([ruleId, { first, count }]) =>
        `No second opinion is asked on ${counted(count, 'finding')} of ${ruleId}, with no words to quote. The first is at ${first}.`,
    );
    const { overlong } = this;
    if (overlong.length === 0) return notes;
    const more = overlong.length > MOST_NAMED ? ` and ${overlong.length - MOST_NAMED} more` : '';
    const what = `${counted(overlong.length, 'passage')} of over ${counted(CALL_LIMITS.words, 'word')}`;
    return [
      ...notes,
      `A model may read less carefully in ${what}, sent whole: ${overlong.slice(0, MOST_NAMED).join(', ')}${more}.`,
    ];
  }
}

function untriagedIn({ result, units }: PreparedDocument): PreparedDocument['result']['findings'] {
  const asked = new Set(units.flatMap(({ target }) => (target ? `${target.ruleId} ${target.start}` : [])));
  return result.findings.filter(
    ({ severity, ruleId, start }) => severity !== 'suggestion' && !asked.has(`${ruleId} ${start}`),
  );
}

/** Where each starts in the source. A window is too long only if a passage in it is. */
function overlongIn({ passages, maps }: PreparedDocument): number[] {
  return passages
    .filter(({ role, text }) => role !== WINDOW_ROLE && sizeInWords(text) > CALL_LIMITS.words)
    .map((passage) => sourceRangeOf(passage, maps, { start: 0, end: 1 })?.start ?? 0);
}
