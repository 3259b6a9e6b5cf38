import { isRunningText } from '../../document/document.ts';
import { cadenceCv } from '../../scoring/cadence.ts';
import { round2 } from '../../scoring/formula.ts';
import { hitIn, type Sentence, type SplitBlock, type StructureCheck } from '../check.ts';
import { listOption, numberOption } from '../options.ts';
import { inBlocks } from '../walk.ts';
import { firstSentence, runsOf } from './blocks.ts';

/** Fires when the variation in sentence length is at least `from` and under `under`. */
export const sentenceRhythm: StructureCheck = (rule, { blocks }) => {
  const running = blocks.filter((block) => isRunningText(block) && block.words > 0);
  const cv = cadenceCv(
    running.flatMap(({ sentences }) => sentences.map(({ words }) => words)).filter(Boolean),
  );
  const [first] = running;
  if (!first || cv === null || cv < numberOption(rule, 'from', 0) || cv >= numberOption(rule, 'under', 0))
    return [];
  const penalty = cv < numberOption(rule, 'most_under', 0) ? rule.penalty?.max : undefined;
  return [hitIn(first, firstSentence(first), { values: { cv: round2(cv) }, penalty })];
};

export const evenParagraphs: StructureCheck = (rule, { blocks }) => {
  const isFull = ({ role, words }: SplitBlock): boolean => role === 'paragraph' && words >= 25;
  return runsOf(blocks, numberOption(rule, 'paragraphs', 5), isFull)
    .filter((run) => (cadenceCv(run.map(({ words }) => words)) ?? 1) < numberOption(rule, 'under', 0.1))
    .map((run) => hitIn(run[0], firstSentence(run[0]), { values: { count: run.length } }));
};

/** One hit for a document in which 3 paragraphs in a row, or 4 in all, open on a connector. */
export const smoothBridge: StructureCheck = (rule, { blocks }) => {
  const connectors = listOption(rule, 'connectors');
  const opensOnConnector = ({ prose }: SplitBlock): boolean => {
    const opening = prose.slice(0, 32).toLowerCase();
    return connectors.some((it) => opening.startsWith(it) && !/[\w'-]/.test(opening.charAt(it.length)));
  };
  const runs = runsOf(
    blocks.filter(({ role }) => role === 'paragraph'),
    1,
    opensOnConnector,
  );
  const bridges = runs.flat();
  const first = runs.find(({ length }) => length >= 3)?.[0] ?? (bridges.length >= 4 ? bridges[0] : undefined);
  return first ? [hitIn(first, firstSentence(first), { values: { count: bridges.length } })] : [];
};

/** Sentences of a few plain words each, one after another. */
export const fragmentRun = inBlocks(({ sentences, prose }, rule) => {
  const least = numberOption(rule, 'sentences', 3);
  if (sentences.length < least) return [];
  const isFragment = ({ start, end, words }: Sentence): boolean =>
    words <= 3 && FRAGMENT.test(prose.slice(start, end));
  return runsOf(sentences, least, isFragment).map((run) => ({
    start: run[0].start,
    end: run.at(-1)?.end ?? run[0].end,
  }));
});

// "Run the tests." and "It is red." are short and whole, so an article or a verb after the first word rules one out.
const FRAGMENT = /^[A-Z][A-Za-z'-]+(?: (?!(?:the|an?|is|are|was|it|your?)\b)[a-z'-]+){0,2}[.!]$/;

/** Neighbouring short sentences that open on the same two words. */
export const anaphoraRun = inBlocks(({ sentences, prose }, rule) => {
  const least = numberOption(rule, 'sentences', 3);
  if (sentences.length < least) return [];
  const openers = sentences.map(({ start, end, words }) =>
    words > 12 ? undefined : /^(?!If |The |When )[A-Z][a-z']* [a-z']+\b/.exec(prose.slice(start, end))?.[0],
  );
  const echoes = (_: number, index: number): boolean =>
    openers[index] !== undefined && openers[index] === openers[index - 1];
  return runsOf([...sentences.keys()], least - 1, echoes).map(([second, ...rest]) => ({
    start: sentences[second - 1]?.start ?? 0,
    end: sentences[rest.at(-1) ?? second]?.end ?? 0,
  }));
});

/** The last sentence of the text, if it is one of the stock questions. Hashtags may follow it. */
export const closingQuestion: StructureCheck = (rule, { blocks }) => {
  const block = blocks.findLast(({ prose }) => !prose.startsWith('#') && /[a-z]/i.test(prose));
  const end = (block?.prose.lastIndexOf('?') ?? -1) + 1;
  if (!block || end === 0 || /\w/.test(block.prose.slice(end).replace(/#\w+/g, ''))) return [];
  const start = block.sentences.findLast((sentence) => sentence.start < end)?.start ?? 0;
  const asked = block.prose
    .slice(start, end - 1)
    .toLowerCase()
    .replace(/^(?:so|and|but|now),? /, '');
  const isStock = listOption(rule, 'questions').some((question) =>
    question.endsWith('*') ? asked.startsWith(question.slice(0, -1)) : asked === question,
  );
  return isStock ? [hitIn(block, { start, end })] : [];
};
