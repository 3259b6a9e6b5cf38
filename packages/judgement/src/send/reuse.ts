import { estimateTokens, type TokenEstimate } from '../prepare/estimate.ts';
import type { PromptRow } from '../prompts/row.ts';
import { readAnswers } from '../run/responses.ts';
import { promptRows, type Run } from '../run/run-folder.ts';
import type { AnswerCache } from './answer-cache.ts';
import { type AskedUnit, type Call, callsFor, unitsOf } from './calls.ts';
import type { Ledger } from './ledger.ts';

type Wanted = (unit: AskedUnit) => boolean;

export function answerFromCache(run: Run, ledger: Ledger, cache: AnswerCache): void {
  const isOwed: Wanted = ({ id }) => ledger.sheet.isOwed(id);
  const cached = cache.lookUp(keysOf(promptRows(run), isOwed));
  if (cached.size > 0) answerWith(run, ledger, (unit) => (isOwed(unit) ? cached.get(unit.key) : undefined));
}

/** A folder can hold an answer to one of two identical passages, as after a kill or from a user's own script. */
export function answerFromTwins(run: Run, ledger: Ledger): void {
  const { sheet } = ledger;
  if (sheet.tally.rows === 0) return;
  const findingsFor = (key: string): readonly unknown[] | undefined => {
    const twin = ledger.twins(key).find(({ id }) => !sheet.isOwed(id));
    const answer = twin && sheet.answerTo(twin.id);
    return typeof answer === 'object' ? answer.findings : undefined;
  };
  answerWith(run, ledger, ({ id, key }) => (sheet.isOwed(id) ? findingsFor(key) : undefined));
}

function answerWith(
  run: Run,
  ledger: Ledger,
  known: (unit: AskedUnit) => readonly unknown[] | undefined,
): void {
  for (const row of promptRows(run)) {
    const results = unitsOf(row).flatMap((unit) => {
      const findings = known(unit);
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

/** Identical passages have one cache key, and only the first of them is asked about. */
export function distinctCalls(rows: () => Iterable<PromptRow>, isWanted: Wanted): Iterable<Call> {
  const firsts = new Map<string, string>();
  return callsFor(rows, (unit) => {
    if (!isWanted(unit)) return false;
    if (!firsts.has(unit.key)) firsts.set(unit.key, unit.id);
    return firsts.get(unit.key) === unit.id;
  });
}

/** The calls that a send would make for these rows. */
export function callsLeft(
  rows: () => Iterable<PromptRow>,
  isOwed: Wanted,
  cache?: AnswerCache,
): { calls: number; tokens: Pick<TokenEstimate, 'input' | 'output'> } {
  const cached = cache?.lookUp(keysOf(rows(), isOwed));
  const settled = new Set(keysOf(rows(), (unit) => !isOwed(unit)));
  const left = { calls: 0, tokens: { input: 0, output: 0 } };
  for (const { row } of distinctCalls(rows, ({ key }) => !settled.has(key) && !cached?.has(key))) {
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
