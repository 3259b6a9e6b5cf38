import type { CallKind } from '../prompts/row.ts';
import { type FindingRow, isPlaced, type PlacedRow } from '../units/finding-row.ts';
import { across } from './across.ts';
import type { Kind, Round } from './kind.ts';
import { alone } from './kind.ts';
import { meaning } from './meaning.ts';
import { passage } from './passage.ts';
import { rewrite, rewriteRound } from './rewrite.ts';
import { triage } from './triage.ts';
import { verify, verifyRound } from './verify.ts';

export const KINDS: Record<CallKind, Kind> = {
  passage,
  triage,
  across,
  verify,
  meaning,
  rewrite,
  // Stored runs hold such calls, each about a whole text. No new one is made.
  document: { ...passage, chooser: undefined, context: alone },
};

/** By the name of the flag that adds each, in the order in which they are played. */
export const ROUNDS = { verify: verifyRound, rewrite: rewriteRound } satisfies Record<string, Round>;
export type RoundName = keyof typeof ROUNDS;

/** About a scan finding or a confirm, and so no fault of its own. */
export function isOpinion({ kind }: { kind: CallKind }): boolean {
  return KINDS[kind].effect === 'opinion';
}

/** A fault that a model found. */
export function isConfirm(row: FindingRow): row is PlacedRow {
  return row.outcome === 'confirm' && !isOpinion(row) && isPlaced(row);
}
