import { estimateTokens, type TokenEstimate } from '../prepare/estimate.ts';
import type { PromptRow } from '../prompts/row.ts';
import { readAnswers } from '../run/responses.ts';
import { promptRows, type Run } from '../run/run-folder.ts';
import type { AnswerCache } from './answer-cache.ts';
import { type AskedUnit, callsFor, unitsOf } from './calls.ts';
import type { Ledger } from './ledger.ts';

type Wanted = (unit: AskedUnit) => boolean;

export function answerFromCache(run: Run, ledger: Ledger, cache: AnswerCache, isWanted: Wanted): void {
  const cached = cache.lookUp(keysOf(promptRows(run), isWanted));
  if (cached.size === 0) return;
  for (const row of promptRows(run)) {
    const results = unitsOf(row).flatMap((unit) => {
      const findings = isWanted(unit) && cached.get(unit.key);
      return findings ? { unit_id: unit.id, findings: [...findings] } : [];
    });
    if (results.length > 0) ledger.reuse(row.call_id, results, {});
  }
}

/** A recording is an earlier responses file. It answers only the very calls that it was made for. */
export function answerFromRecording(run: Run, ledger: Ledger, recording: string): void {
  const recorded = readAnswers(run, [recording]);
  for (const row of promptRows(run)) {
    let model: string | undefined;
    const owed = unitsOf(row).filter(({ id }) => ledger.sheet.isOwed(id));
    const results = owed.flatMap((unit) => {
      const answer = recorded.answerTo(unit.id);
      if (typeof answer === 'string') {
        ledger.leaveOwed([unit], 'the recording has no answer to this prompt');
        return [];
      }
      model = answer.model;
      return { unit_id: unit.id, findings: [...answer.findings] };
    });
    if (results.length > 0) ledger.reuse(row.call_id, results, { model, recorded: true });
  }
}

/** The calls that a send would make for these rows. */
export function callsLeft(
  rows: () => Iterable<PromptRow>,
  isOwed: Wanted,
  cache?: AnswerCache,
): { calls: number; tokens: Pick<TokenEstimate, 'input' | 'output'> } {
  const cached = cache?.lookUp(keysOf(rows(), isOwed));
  const left = { calls: 0, tokens: { input: 0, output: 0 } };
  for (const { row } of callsFor(rows, (unit) => isOwed(unit) && !cached?.has(unit.key))) {
    const { input, output } = estimateTokens(row);
    left.calls++;
    left.tokens.input += input;
    left.tokens.output += output;
  }
  return left;
}

function* keysOf(rows: Iterable<PromptRow>, isWanted: Wanted): Generator<string> {
  for (const row of rows) for (const unit of unitsOf(row)) if (isWanted(unit)) yield unit.key;
}
