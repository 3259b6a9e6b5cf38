import { isUsedAs } from '../language/part-of-speech.ts';
import { asProse, isWholeWords } from '../language/phrases.ts';
import { verbForms, withS } from '../language/verbs.ts';
import type { BlocklistEntry, VocabularyRule } from '../ruleset/rule.ts';
import { foldCase, matchCase } from '../text/case.ts';
import type { Range } from '../text/range.ts';
import { type Hit, hitIn, type SplitBlock, type SplitDocument, surroundings } from './check.ts';
import { LiteralIndex } from './literal-index.ts';

interface Candidate extends Range {
  entry: BlocklistEntry;
}

const indexes = new WeakMap<readonly BlocklistEntry[], LiteralIndex<BlocklistEntry>>();

/** Each use of a listed word, in any regular form, as the part of speech that its entry refuses. */
export async function checkVocabulary(
  rule: VocabularyRule,
  entries: readonly BlocklistEntry[],
  document: SplitDocument,
): Promise<Hit[]> {
  const index = indexes.get(entries) ?? indexOf(entries);
  indexes.set(entries, index);
  const hits: Hit[] = [];
  for (const block of document.blocks) {
    if (!rule.scope.includes(block.role)) continue;
    let covered = 0;
    for (const candidate of candidatesIn(block, index)) {
      if (candidate.start < covered) continue;
      const { start, end } = surroundings(block, candidate);
      const inSentence = { start: candidate.start - start, end: candidate.end - start };
      if (!(await isUsedAs(candidate.entry.pos, block.prose.slice(start, end), inSentence))) continue;
      covered = candidate.end;
      hits.push(hitOn(block, candidate));
    }
  }
  return hits;
}

function indexOf(entries: readonly BlocklistEntry[]): LiteralIndex<BlocklistEntry> {
  const index = new LiteralIndex<BlocklistEntry>();
  for (const entry of entries) for (const form of formsOf(entry)) index.add(form, entry);
  return index;
}

/** A noun phrase inflects its last word, and a verb phrase its first. */
function formsOf({ word, pos }: BlocklistEntry): string[] {
  const phrase = asProse(word);
  if (pos === 'noun') return [phrase, withS(phrase)];
  if (pos !== 'verb') return [phrase];
  const [verb = '', ...rest] = phrase.split(' ');
  return verbForms(verb).map((form) => [form, ...rest].join(' '));
}

function candidatesIn({ prose }: SplitBlock, index: LiteralIndex<BlocklistEntry>): Candidate[] {
  const lower = foldCase(prose);
  const candidates: Candidate[] = [];
  index.search(lower, (entry, start, form) => {
    const end = start + form.length;
    // Inside a path, a file name or a compound, a word has no part of speech of its own.
    const isJoined =
      /\w[-./\\]$/.test(lower.slice(Math.max(0, start - 2), start)) ||
      /^[-./\\]\w/.test(lower.slice(end, end + 2));
    if (!isJoined && isWholeWords(lower, start, end)) candidates.push({ start, end, entry });
  });
  return candidates.sort((a, b) => a.start - b.start || b.end - a.end);
}

function hitOn(block: SplitBlock, { start, end, entry }: Candidate): Hit {
  const { pos, reason, replacement } = entry;
  const advice = replacement === undefined ? '' : ` Write "${replacement}".`;
  const values = { pos, reason: /[.!?]$/.test(reason) ? reason : `${reason}.`, advice };
  const hit = hitIn(block, { start, end }, { values });
  return replacement === undefined ? hit : { ...hit, replacement: matchCase(replacement, hit.match) };
}
