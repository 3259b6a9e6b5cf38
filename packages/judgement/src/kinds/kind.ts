import type { PromptPassage } from '../prompts/calls.ts';
import type { Schema } from '../prompts/response-schema.ts';
import type { CallKind } from '../prompts/row.ts';
import type { Confirm, FindingRow } from '../units/finding-row.ts';
import type { Pack, PackRule, StyleGuide } from '../units/pack.ts';
import type { Passage } from '../units/passages.ts';
import type { PreparedDocument, RunDocument, Unit } from '../units/prepared.ts';
import type { Sections } from '../units/sections.ts';

/** One kind of call: what a model is told, what it is asked about, and what its answer does. */
export interface Kind {
  system(rules: readonly PackRule[], guide?: StyleGuide): string;
  schema: Schema;
  /** Called once a run, and gives what to ask about each text. Absent where a round or a comparison does. */
  chooser?(): (text: AskedText, pack: Pack) => Subject[];
  /** For passages in reading order: gives the one at an index among its context, in a call of so many words. */
  context(passages: readonly PromptPassage[], words: number): (index: number) => PromptPassage[];
  /** What a cached answer depends on. The default is the passage with its context. */
  keyedOn?: 'passage';
  /** `scored` and `unscored` confirms are faults. An `opinion` is about a finding that its pair names. */
  effect: 'scored' | 'unscored' | 'opinion';
}

/** A scanned document. */
export interface AskedText extends Pick<PreparedDocument, 'path' | 'source' | 'result' | 'changed'> {
  sections: Sections;
  /** Keeps a passage with the document, and returns its index. */
  add(passage: Passage): number;
  /** What is left out or asked less well goes here. */
  notes: string[];
}

export interface Subject extends Pick<Unit, 'passage' | 'target'> {
  /** What else the model is told of this one unit. */
  note?: string;
}

/** Further calls that depend on the first answers. Each `finish` plays it from the start. */
export interface Round {
  /** The kinds of its calls. */
  kinds: readonly CallKind[];
  play(state: RoundState): void | Promise<void>;
}

export interface RoundState extends RunDocument {
  /** The units that have a whole answer. */
  judged: readonly Unit[];
  addRow(row: FindingRow): void;
  /** The round changes their rows in place. */
  confirms: readonly Confirm[];
  /** The findings that answer the question. With none yet, the run gains a call that asks it. */
  ask(followUp: FollowUp): readonly unknown[] | undefined;
}

export interface FollowUp extends Subject {
  /** The new unit's id. It must change whenever the question does. */
  id: string;
  /** The unit whose answer led to it. `--reuse` carries the two answers together. */
  parent: Unit;
  /** Give the same object for the same pack. */
  pack: Pack;
  /** In place of the document's passages, for a question about text that is not in the source. */
  passages?: Passage[];
}

/** The context of a passage that is read on its own. */
export const alone: Kind['context'] = (passages) => (index) => passages.slice(index, index + 1);

/** What to ask about one document. */
export interface Subjects {
  passages: Passage[];
  /** For each pack of the rule set, in reading order. */
  byPack: Subject[][];
}
