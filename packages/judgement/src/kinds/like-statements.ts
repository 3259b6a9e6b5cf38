import type { Block } from '@prosevet/core/document';
import { splitSentences, wordKeys } from '@prosevet/core/language';

/** A sentence or table row that gives a value. */
export interface Statement {
  block: Block;
  /** The page's title, and the heading that it stands under. */
  headings: string;
  /** What it is about: its words, and its code spans in their backticks. */
  topic: Set<string>;
  figures: Set<string>;
  /** Its code spans, where it says what something is or is called. */
  names: Set<string>;
}

const CODE = /`[^`]+`/g;
const FIGURE = /(?<![\w.#/-])v?(\d+(?:[.,]\d+)*)/g;
const NAMING =
  /\b(?:default\w*|named|called|is|are|stored|saved|written|lives?|reads?|file|variable|folder|directory|branch)\b/i;
const NUMBER_WORDS = 'two three four five six seven eight nine ten'.split(' ');
const COMMON = new Set(
  'a an and any are as at be by can do does each for from has have if in is it its may must no not of on or our should so than that the their then there this to up use was we when which will with you your'.split(
    ' ',
  ),
);

export function statementsIn(blocks: readonly Block[]): Statement[] {
  const title = blocks.find(({ role }) => role === 'heading')?.text ?? '';
  let heading = title;
  const columns: string[] = [];
  return blocks.flatMap((block, index) => {
    if (block.role === 'heading') heading = block.text;
    if (block.table?.header) columns[block.table.column] = block.text;
    if (block.role === 'heading' || block.table?.header || block.table?.column === 0) return [];
    const headings = [...new Set([title, heading])].join(' > ');
    const rowLabel = block.table && blocks[index - block.table.column]?.text;
    // A cell says nothing without its row and column.
    const sentences = block.table
      ? [`${rowLabel} ${columns[block.table.column] ?? ''} ${block.text}`]
      : splitSentences(block.prose).map(({ start, end }) => block.text.slice(start, end));
    return sentences
      .map((text) => ({ block, headings, ...contentOf(text) }))
      .filter((it) => it.figures.size + it.names.size > 0);
  });
}

function contentOf(text: string): Pick<Statement, 'topic' | 'figures' | 'names'> {
  const code = (text.match(CODE) ?? []).filter((it) => /^`\D/.test(it));
  const words = wordKeys(text).filter((it) => !COMMON.has(it) && !/^v?\d/.test(it));
  const spelled = words.flatMap((it) =>
    NUMBER_WORDS.includes(it) ? String(NUMBER_WORDS.indexOf(it) + 2) : [],
  );
  const stems = words
    .filter((it) => !NUMBER_WORDS.includes(it))
    .map((it) => it.replace(/(?<=...)(?:ing|ed|es|s|e)$/, ''));
  return {
    topic: new Set([...code, ...stems]),
    figures: new Set([
      ...Array.from(text.matchAll(FIGURE), ([, it = '']) => it.replaceAll(',', '')),
      ...spelled,
    ]),
    names: new Set(NAMING.test(text) ? code : []),
  };
}

/** A word that many statements hold says little, and looking at all of them would take quadratic time. */
const KEPT_PER_WORD = 24;
const LEAST_SHARED = 2;
const LEAST_LIKENESS = 0.5;

interface Entry<T> extends Pick<Statement, 'topic' | 'figures' | 'names'> {
  payload: T;
}

/** Finds, with no model, a statement that is about the same thing and gives another value. */
export class StatementIndex<T> {
  private readonly byWord = new Map<string, Entry<T>[]>();

  add({ topic, figures, names }: Statement, payload: T): void {
    const entry = { topic, figures, names, payload };
    for (const word of topic)
      this.byWord.set(word, [...(this.byWord.get(word) ?? []), entry].slice(-KEPT_PER_WORD));
  }

  rivalOf(statement: Statement): { payload: T; likeness: number } | undefined {
    let best: { payload: T; likeness: number } | undefined;
    for (const other of new Set([...statement.topic].flatMap((word) => this.byWord.get(word) ?? []))) {
      const shared = [...statement.topic].filter((word) => other.topic.has(word)).length;
      const [fewer = 0, more = 0] = [statement.topic.size, other.topic.size].sort((a, b) => a - b);
      const likeness = shared / Math.sqrt(fewer * more);
      // Code spans differ all the time, so two names count only in sentences that are otherwise alike.
      const isRival =
        (differ(statement.figures, other.figures) && shared / fewer >= LEAST_LIKENESS) ||
        (differ(statement.names, other.names) && likeness >= LEAST_LIKENESS);
      if (isRival && shared >= LEAST_SHARED && likeness > (best?.likeness ?? 0))
        best = { payload: other.payload, likeness };
    }
    return best;
  }
}

function differ(one: ReadonlySet<string>, other: ReadonlySet<string>): boolean {
  return [...one].some((it) => !other.has(it)) && [...other].some((it) => !one.has(it));
}
