import { counted, indexLines } from '@prosevet/core/text';
import { CALL_LIMITS, sizeInWords } from '../prompts/calls.ts';
import { sourceRangeOf } from '../units/passages.ts';
import type { RunDocument } from '../units/prepared.ts';
import { EXCERPT_ROLE, SECTION_ROLE } from '../units/sections.ts';

const MOST_NAMED = 5;

/** Gathers what a run asks less well than the rest, or not at all, though no unit is owed for it. */
export class Gaps {
  private readonly leftOut: string[] = [];
  private readonly inParts: string[] = [];
  private readonly overlong: string[] = [];

  add({ document: { path, source, passages, maps, notes = [] } }: RunDocument): void {
    this.leftOut.push(...notes);
    const sections = passages.filter(({ role }) => role === SECTION_ROLE);
    const words = sections.reduce((sum, { text }) => sum + sizeInWords(text), 0);
    if (sections.length > 1 && words > CALL_LIMITS.words) this.inParts.push(path);
    const overlong = passages.filter(
      ({ role, text }) => role !== EXCERPT_ROLE && sizeInWords(text) > CALL_LIMITS.words,
    );
    const lines = indexLines(overlong.length > 0 ? source : '');
    for (const passage of overlong) {
      const start = sourceRangeOf(passage, maps, { start: 0, end: 1 })?.start ?? 0;
      this.overlong.push(`${path}:${lines.positionOf(start).line}`);
    }
  }

  notes(): string[] {
    const { leftOut, inParts, overlong } = this;
    const size = `over ${counted(CALL_LIMITS.words, 'word')}, code included`;
    const about = (names: readonly string[], text: string): string[] => {
      const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
      return names.length > 0 ? [`${text}: ${names.slice(0, MOST_NAMED).join(', ')}${more}.`] : [];
    };
    return [
      ...leftOut.slice(0, MOST_NAMED),
      ...(leftOut.length > MOST_NAMED ? [`There are ${leftOut.length - MOST_NAMED} more such notes.`] : []),
      ...about(
        inParts,
        `A document of ${size}, is read in parts, so a contradiction between its parts may be missed`,
      ),
      ...about(overlong, `A paragraph of ${size}, is sent whole, and a model may read it less carefully`),
    ];
  }
}
