import { overlapsAny } from '@prosevet/core/text';
import type { PromptPassage } from '../prompts/calls.ts';
import { sizeOf } from '../prompts/calls.ts';
import { RESPONSE_SCHEMA } from '../prompts/response-schema.ts';
import { ELSEWHERE_ROLE, wholeSourceOf } from '../units/passages.ts';
import { EXCERPT_ROLE } from '../units/sections.ts';
import { describeRule, INPUT, OUTPUT, systemPrompt, withGuide } from './instructions.ts';
import type { Kind } from './kind.ts';

const TASK = `You are a senior technical editor, doing a full line edit. Mark everything that you would ask the author to change before this text is published: whatever is wrong, or would mislead, confuse or slow its reader. Read each paired passage three ways:
1. As a proofreader: every sentence, heading, list item and table cell.
2. As a newcomer who must act on it. Follow its steps and examples. What is undefined, vague, missing, buried or not needed?
3. As a checker: against its own code, tables and links, and against the rest of its document.
Do not stop at the worst few. Small faults count too, and each place gets its own finding. Do not mark a quoted specimen, legal text or a term of the field.`;

const FINDINGS = `Give each fault once, and "findings": [] for a sound passage.
- rule_id: the rule below that fits best.
- verdict: "confirm", or "abstain" if you cannot tell.
- quote: the faulty words, at most a sentence, copied exactly, with their markup, from that pair's own passage. They must stand there only once. Never quote a code block. Where an example is broken or unexplained, quote the prose or heading that leads into it, and put the code in "against".
- start, end: the quote's offsets in the passage's text. An estimate will do.
- through: for a fault that spans a list or section, such as padding, its last words. It is one finding. Otherwise "".
- against: for a contradiction, mismatch or repeat, the other place, copied exactly from anywhere in the same document, code included. Otherwise "".
- minor: false only if a busy maintainer would mend it today: it misleads or stops a reader, or it is a glaring error, such as a misspelling or a broken sentence. True for what a reader gets past at first reading, such as a missing article, a comma splice, a slightly odd word or any polish. Most faults are minor.
- fix: "replace" if "rewrite" can take the quote's exact place, "delete" if the quote can go, or else "none".
- rewrite: change as little as you can, and keep the markup and every fact. Never guess a fact, or which side of a contradiction is true.`;

/** What stops a reader comes before what only tires them. A user's own packs come first of all. */
const PACK_ORDER = ['language', 'accuracy', 'clarity', 'document', 'substance', 'tells'];

export const passage: Kind = {
  system(rules, guide) {
    const ordered = rules.toSorted(
      (a, b) => PACK_ORDER.indexOf(a.pack ?? '') - PACK_ORDER.indexOf(b.pack ?? ''),
    );
    return withGuide(systemPrompt([TASK, INPUT, OUTPUT, FINDINGS], ordered.map(describeRule)), guide);
  },
  schema: RESPONSE_SCHEMA,
  chooser:
    () =>
    ({ sections, changed, add }) =>
      sections.passages().flatMap((section) => {
        const passage = add(section);
        return !changed || overlapsAny(changed, wholeSourceOf(section)) ? { passage } : [];
      }),
  context: withDocument,
  // The rest of the document is not in the key, or any edit would ask about all of it again. A finding that
  // rests on another place quotes it, and that quote is looked for anew each time.
  keyedOn: 'passage',
  effect: 'scored',
};

/** A passage with all of its document. One that no call holds is read in parts of about equal size. */
export function withDocument(
  passages: readonly PromptPassage[],
  words: number,
): (index: number) => PromptPassage[] {
  const documents = new Map<number, PromptPassage[]>();
  for (const it of passages) {
    if (it.role === EXCERPT_ROLE || it.role === ELSEWHERE_ROLE) continue;
    documents.get(it.document)?.push(it) ?? documents.set(it.document, [it]);
  }
  const parts = new Map<PromptPassage, PromptPassage[]>();
  for (const whole of documents.values()) {
    let left = whole.reduce((sum, it) => sum + sizeOf(it), 0);
    let part: PromptPassage[] = [];
    let [size, share] = [Infinity, 0];
    for (const it of whole) {
      if (size >= share || size + sizeOf(it) > words) {
        [part, size, share] = [[], 0, left / Math.ceil(left / words)];
      }
      part.push(it);
      parts.set(it, part);
      size += sizeOf(it);
      left -= sizeOf(it);
    }
  }
  return (index) => parts.get(passages[index] as PromptPassage) ?? passages.slice(index, index + 1);
}
