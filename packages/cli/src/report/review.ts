import { type Change, isPassageRewrite } from '@prosevet/judgement/decisions';
import type { JudgedDocument } from '@prosevet/judgement/finish';
import type { PlacedRow, RunDocument } from '@prosevet/judgement/units';

/** `mended`: an accepted rewrite of its passage, or of the same words, deals with it. */
export type ItemState = 'open' | 'accepted' | 'applied' | 'dismissed' | 'mended';

/** One thing to decide on: a confirm, or the rewrite of a passage. */
export interface Item {
  id: string;
  row: PlacedRow;
  state: ItemState;
  /** The rewrite that a person accepted, or else the vetted one. */
  change?: Change;
  document: ReviewedDocument;
}

export interface ReviewedDocument {
  summary: JudgedDocument;
  /** Worst first. The rewrite of a passage stands before the confirms that it mends. */
  items: Item[];
  /** The text as the run saw it. */
  load(): RunDocument['document'];
}

/** Whether taking one item's rewrite leaves nothing to decide about another. */
export function mends({ row }: Item, other: Item): boolean {
  if (row.mends) return row.mends.includes(other.id);
  return !isPassageRewrite(other.row) && row.start === other.row.start && row.end === other.row.end;
}

export interface Selection {
  ids?: readonly string[];
  all?: boolean;
  rule?: string;
  path?: string;
}

/** What `accept` or `dismiss` did. */
export interface Decided {
  items: Item[];
  /** What the selection took in and the command left, with the cause. */
  left: { item: Item; reason: string }[];
  /** The decisions files that changed. */
  written: string[];
}

export interface AppliedDocument {
  path: string;
  /** `unchanged`: it already holds every accepted rewrite. `not_written`: a dry run, or a text with no file. */
  status: 'written' | 'not_written' | 'unchanged' | 'refused';
  /** The ids of the rewrites that are new in it. */
  ids: string[];
  /** Why it was left alone. */
  reason?: string;
  /** Unless it was refused. */
  text?: string;
  patch?: string;
  /** Of a Word file, which is never written: the copy that has the rewrites as tracked changes. */
  copy?: string;
}

export interface Applied {
  documents: AppliedDocument[];
  notes: string[];
}
