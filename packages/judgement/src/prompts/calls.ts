import { digestOfText } from '@prosevet/core/text';
import type { PromptRow, UserPrompt } from './row.ts';

export type PromptPassage = UserPrompt['passages'][number];

/** What all the calls of one pack share. */
export interface CallTemplate extends Pick<PromptRow, 'pack_id' | 'kind' | 'response_schema'> {
  system: string;
}

/** One unit, with all that a model must see to judge it. */
export interface Question {
  pair: UserPrompt['pairs'][number];
  cacheKey: string;
  /** The unit's passage and its context, in reading order. */
  passages: PromptPassage[];
}

export interface CallLimits {
  words: number;
  units: number;
}

/** As much as a model still reads with care. A single passage that is longer gets a call to itself. */
export const CALL_LIMITS: CallLimits = { words: 3000, units: 200 };

// Text with few spaces, such as Chinese or a long path, is measured by its length.
const MOST_CHARACTERS_PER_WORD = 8;

export function sizeInWords(text: string): number {
  let words = 1;
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) <= 0x20) words++;
  return Math.max(words, Math.ceil(text.length / MOST_CHARACTERS_PER_WORD));
}

function buildRow(template: CallTemplate, questions: readonly Question[]): PromptRow {
  const { pack_id, kind, system, response_schema } = template;
  const user = JSON.stringify({
    passages: [...passagesOf(questions).values()],
    pairs: questions.map(({ pair }) => pair),
  } satisfies UserPrompt);
  return {
    call_id: `${kind}-${digestOfText([pack_id, system, user, JSON.stringify(response_schema)].join('\0'))}`,
    unit_ids: questions.map(({ pair }) => pair.unit_id),
    pack_id,
    kind,
    cache_keys: questions.map(({ cacheKey }) => cacheKey),
    prompt: { system, user },
    response_schema,
  };
}

/** Fills calls as questions come. It holds one unfinished call for each template. */
export class CallPacker {
  private readonly open = new Map<CallTemplate, OpenCall>();

  constructor(private readonly limits: CallLimits = CALL_LIMITS) {}

  /** Takes one document's questions in reading order, and returns the calls that became full. */
  add(template: CallTemplate, questions: readonly Question[]): PromptRow[] {
    const rows: PromptRow[] = [];
    let call = this.open.get(template) ?? emptyCall();
    // A document that one call can hold is never split.
    const isShort = this.fits(emptyCall(), questions, addedWords(emptyCall(), questions));
    for (const group of isShort ? [questions] : questions.map((it) => [it])) {
      let words = addedWords(call, group);
      if (call.questions.length > 0 && !this.fits(call, group, words)) {
        rows.push(buildRow(template, call.questions));
        call = emptyCall();
        words = addedWords(call, group);
      }
      call.words += words;
      for (const question of group) {
        call.questions.push(question);
        for (const { id } of question.passages) call.passageIds.add(id);
      }
    }
    if (call.questions.length > 0) this.open.set(template, call);
    return rows;
  }

  /** The calls that are not yet full. */
  flush(): PromptRow[] {
    const rows = [...this.open].map(([template, { questions }]) => buildRow(template, questions));
    this.open.clear();
    return rows;
  }

  private fits(call: OpenCall, questions: readonly Question[], added: number): boolean {
    if (call.questions.length + questions.length > this.limits.units) return false;
    return added === 0 || call.words + added <= this.limits.words;
  }
}

interface OpenCall {
  questions: Question[];
  passageIds: Set<string>;
  words: number;
}

function emptyCall(): OpenCall {
  return { questions: [], passageIds: new Set(), words: 0 };
}

// Each passage is measured for every question that has it as context.
const sizes = new WeakMap<PromptPassage, number>();

export function sizeOf(passage: PromptPassage): number {
  const size = sizes.get(passage) ?? sizeInWords(passage.text);
  sizes.set(passage, size);
  return size;
}

function addedWords(call: OpenCall, questions: readonly Question[]): number {
  let words = 0;
  for (const [id, passage] of passagesOf(questions)) if (!call.passageIds.has(id)) words += sizeOf(passage);
  return words;
}

function passagesOf(questions: readonly Question[]): Map<string, PromptPassage> {
  const passages = new Map<string, PromptPassage>();
  for (const context of new Set(questions.map((it) => it.passages)))
    for (const passage of context) passages.set(passage.id, passage);
  return passages;
}
