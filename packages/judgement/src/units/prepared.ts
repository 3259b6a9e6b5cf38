import type { ScanResult } from '@prosevet/core/engine';
import type { Format } from '@prosevet/core/formats';
import type { Encoding, Range, SourceMap } from '@prosevet/core/text';
import type { CallKind } from '../prompts/row.ts';
import type { Answer } from '../replies/answer-sheet.ts';
import type { RuleSet } from './pack.ts';
import type { Passage } from './passages.ts';

/** One passage under one pack. */
export interface Unit {
  id: string;
  /** Indexes of the rule set's packs and of the document's passages. */
  pack: number;
  passage: number;
  cacheKey: string;
  /** The words that a triage unit asks about, with their range in the source. */
  target?: Target;
  /** Taken over from an earlier run, so no call asks for it. */
  reused?: Answer;
}

export interface Target extends Range {
  ruleId: string;
  quote: string;
}

/** All that `finish` needs of one document. It is plain JSON, and anchoring from it needs no reader. */
export interface PreparedDocument {
  /** Its place among all the run's inputs, from 1. Every shard numbers them alike. */
  number: number;
  path: string;
  source: string;
  encoding: Encoding;
  format: Format;
  changed?: Range[];
  result: ScanResult;
  /** One for each block, if a passage has `parts`. */
  maps: SourceMap[];
  /** The sections in reading order, and then what other kinds of call show. */
  passages: Passage[];
  units: Unit[];
  /** What its units leave out. */
  notes?: string[];
}

export interface RunDocument {
  document: PreparedDocument;
  rules: RuleSet;
}

/** One line of `units.jsonl`. */
export interface UnitRow {
  unit_id: string;
  path: string;
  pack_id: string;
  kind: CallKind;
  rule_ids: string[];
  reused?: true;
}
