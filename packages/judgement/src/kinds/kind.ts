import type { Document } from '@prosevet/core/document';
import type { PromptPassage } from '../prompts/calls.ts';
import type { Schema } from '../prompts/response-schema.ts';
import type { CallKind } from '../prompts/row.ts';
import type { Confirm } from '../units/finding-row.ts';
import type { Pack, PackRule } from '../units/pack.ts';
import type { Passage } from '../units/passages.ts';
import type { PreparedDocument, RunDocument, Unit } from '../units/prepared.ts';

/** One kind of call: what a model is told, what it is asked about, and what its answer does. */
export interface Kind {
  system(rules: readonly PackRule[]): string;
  schema: Schema;
  /** Absent where a round or a comparison supplies the subjects. */
  subjects?(text: AskedText, pack: Pack): Subject[];
  /**
   * For passages in reading order: gives the one at an index among its context. It gives the same for a
   * whole document as for any call made from it, which is what lets calls be repacked.
   */
  context(passages: readonly PromptPassage[]): (index: number) => PromptPassage[];
  /** `scored` and `unscored` confirms are faults. An `opinion` is about a finding that its pair names. */
  effect: 'scored' | 'unscored' | 'opinion';
}

/** A scanned document, cut into passages. */
export interface AskedText extends Pick<PreparedDocument, 'result' | 'changed' | 'passages'> {
  document: Document;
}

export type Subject = Pick<Unit, 'passage' | 'target'>;

/** Further calls that depend on the first answers. Each `finish` plays it from the start. */
export interface Round {
  /** The kinds of its calls. */
  kinds: readonly CallKind[];
  play(state: RoundState): void | Promise<void>;
}

export interface RoundState extends RunDocument {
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
}

/** The context of a passage that is read on its own. */
export const alone: Kind['context'] = (passages) => (index) => passages.slice(index, index + 1);

/** What to ask about one document. */
export interface Subjects {
  passages: Passage[];
  /** For each pack of the rule set, in reading order. */
  byPack: Subject[][];
}
