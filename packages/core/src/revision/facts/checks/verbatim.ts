import type { FactChange } from '../fact.ts';
import { changeOf, type View, whole } from './view.ts';

/** Code blocks, math and front matter must stay to the letter. One may move, or become a code span. */
export function checkVerbatim(before: readonly View[], after: readonly View[]): FactChange[] {
  const isGone = ({ sentence, other, around }: View): boolean => {
    if (sentence.role !== 'verbatim' || sentence.text === '') return false;
    const [rarest = []] = [...sentence.keys]
      .map((key) => other.holders.get(key) ?? [])
      .sort((a, b) => a.length - b.length);
    const lines = `\n${sentence.text}\n`;
    const isWithin = [...around, ...rarest.slice(0, 50)].some(
      (it) => it.role === 'verbatim' && `\n${it.text}\n`.includes(lines),
    );
    return !isWithin && !other.holders.has(sentence.text);
  };
  const arrivals = new Map(after.filter(isGone).map((view) => [view.sentence, view]));
  const changes = before.filter(isGone).map((view) => {
    const rival = view.around.find((it) => arrivals.delete(it));
    return changeOf(view, 'code', whole(view.sentence), rival && whole(rival));
  });
  return [...changes, ...[...arrivals.values()].map((view) => changeOf(view, 'code', whole(view.sentence)))];
}
