import { casedWords, isSentenceCase, isTitleCase, Usage } from '../../language/heading-case.ts';
import { per100 } from '../../scoring/formula.ts';
import { hitIn, type StructureCheck } from '../check.ts';
import { numberOption } from '../options.ts';
import { whole } from './blocks.ts';

const OTHER = { sentence: 'title', title: 'sentence' } as const;

// A question, a quoted message or a whole sentence keeps its case among titles.
const SENTENCE = /[.?!:]$|"|^(?:Issue|Error|Problem|Q)\w*:|n't\b| (?:is|are|not) |(?:\S+ ){7}/;

/** Headings that are not in the config's case. With none named, the fewer kind among those of one level. */
export const headingCase: StructureCheck = (rule, { blocks, words }, context) => {
  const named = rule.options.case === 'sentence' ? 'sentence' : context.headingCase;
  let learned: Usage | undefined;
  const usage = (): Usage => (learned ??= new Usage(blocks));
  const headings = blocks.filter(({ role }) => role === 'heading');
  const hits = [...new Set(headings.map(({ level }) => level))].flatMap((level) => {
    const ofLevel = headings.filter((it) => it.level === level);
    // Most documents keep to one case, and then no heading need be taken apart.
    const mayBeMixed =
      ofLevel.some(({ prose }) => / (?!(?:and|the|for|with|from) )[a-z]{3}/.test(prose)) &&
      ofLevel.some(({ prose }) => /[ -][A-Z][a-z]/.test(prose));
    if (!named && (ofLevel.length < 3 || !mayBeMixed)) return [];
    const peers = ofLevel.map((block) => ({ block, cased: casedWords(block) }));
    const sentence = peers.filter(({ block, cased }) => isSentenceCase(block, cased));
    if (sentence.length === 0 && named !== 'sentence') return [];
    const title = peers.filter(({ block, cased }) => isTitleCase(block, cased, usage));
    const wanted = named ?? (title.length > sentence.length ? 'title' : 'sentence');
    if (!named && Math.max(title.length, sentence.length) < 2) return [];
    const odd = wanted === 'sentence' ? title : sentence.filter(({ block }) => !SENTENCE.test(block.prose));
    const values = {
      found: OTHER[wanted],
      wanted,
      by: named ? 'the house style is' : 'others of its level are in',
    };
    return odd.map(({ block }) => hitIn(block, whole(block), { values }));
  });
  return per100(hits.length, words) >= numberOption(rule, 'per_100_words', 0) ? hits : [];
};
