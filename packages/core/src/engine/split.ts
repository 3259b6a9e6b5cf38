import type { SplitBlock, SplitDocument } from '../checks/check.ts';
import type { Block, Document } from '../document/document.ts';
import { frontMatterProse } from '../formats/front-matter.ts';
import { splitSentences } from '../language/sentences.ts';
import { countSteWords, countWords } from '../language/words.ts';

export function splitDocument(document: Document): SplitDocument {
  const blocks = document.blocks.map(splitBlock);
  const frontMatter = frontMatterProse(document).map(({ block }) => splitBlock(block));
  return { ...document, blocks, frontMatter, words: blocks.reduce((sum, { words }) => sum + words, 0) };
}

function splitBlock(block: Block): SplitBlock {
  const { role, level, list, table, admonition, range, text, prose, map, spans } = block;
  const sentences = splitSentences(prose).map(({ start, end }) => {
    return { start, end, words: countSteWords(prose.slice(start, end)) };
  });
  // Every field is named so that all blocks share one shape, which keeps each check's loop fast.
  return {
    role,
    level,
    list,
    table,
    admonition,
    range,
    text,
    prose,
    map,
    spans,
    sentences,
    words: countWords(prose),
  };
}
