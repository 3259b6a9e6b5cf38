import { hitIn, type SplitBlock, type StructureCheck } from '../check.ts';

const MARK = /^[✅✔✓☑❌]/;
const NEGATIVE =
  /\b(?:not?|never|cons|avoid|bad|wrong|before|without|limit\w*|problems?|drawbacks?)\b|n't\b/i;

/**
 * Marks that open every item of a list, or every paragraph of a run. Where items differ in their marks, the
 * marks tell something. So do crosses, unless the line above has said "no" for them.
 */
export const checkMarks: StructureCheck = (_rule, { blocks }) => {
  const groups: { lead: string; items: SplitBlock[] }[] = [];
  blocks.forEach((block, index) => {
    const previous = blocks[index - 1];
    const group = groups.at(-1);
    if (block.list) {
      if (!group || previous?.list?.id !== block.list.id)
        groups.push({ lead: previous?.prose ?? '', items: [block] });
      else if (previous.list.item !== block.list.item) group.items.push(block);
    } else if (block.role === 'paragraph' && MARK.test(block.prose)) {
      if (group && !previous?.list && group.items.at(-1) === previous) group.items.push(block);
      else groups.push({ lead: previous?.prose ?? '', items: [block] });
    }
  });
  return groups.flatMap(({ lead, items }) => {
    const marked = items.filter(({ prose }) => MARK.test(prose));
    const [first] = marked;
    if (!first) return [];
    const peers = items.filter(({ list }) => list?.depth === first.list?.depth);
    const isUniform = [...peers, ...marked].every(({ prose }) => prose[0] === first.prose[0]);
    if (!isUniform || (first.prose[0] === '❌' && !NEGATIVE.test(lead))) return [];
    return marked.map((block) => hitIn(block, { start: 0, end: 1 }));
  });
};
