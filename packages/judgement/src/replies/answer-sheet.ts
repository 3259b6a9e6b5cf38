import { cutPoint } from '@prosevet/core/text';
import type { CallKind, PromptRow } from '../prompts/row.ts';
import { readClaim } from './claim.ts';
import type { Failure } from './layer.ts';
import { readReply } from './reply.ts';
import { type ResponseRow, readResponseLine } from './response-row.ts';
import type { Usage } from './usage.ts';

/** What a model said of one unit. */
export interface Answer extends Pick<ResponseRow, 'model' | 'recorded'> {
  findings: readonly unknown[];
  /** The answers of the later rounds about those findings, by cache key, so that `--reuse` carries them too. */
  verified?: Record<string, readonly unknown[]>;
}

/** `omitted`: the call was answered, with no usable result for this unit. */
export type NotJudgedReason = Failure | 'missing' | 'omitted';

export interface ResponseTally {
  rows: number;
  unreadable_lines: number;
  unknown_call_ids: number;
  unknown_unit_ids: number;
  bad_results: number;
}

interface Call {
  unitIds: readonly string[];
  reason: NotJudgedReason;
  /** What was wrong with its last response. */
  cause?: string;
}

/** A call that got a response and still has units with no answer. */
export interface FaultyCall {
  call_id: string;
  units: number;
  cause: string;
}

export const LEFT_OUT = 'the reply left them out';
const LONGEST_CAUSE = 400;

/** The answers to a run's calls so far. Responses come in any order, and a unit's last usable result wins. */
export class AnswerSheet {
  readonly tally: ResponseTally = {
    rows: 0,
    unreadable_lines: 0,
    unknown_call_ids: 0,
    unknown_unit_ids: 0,
    bad_results: 0,
  };
  /** Summed over the rows that give them and name a call of this run. */
  usage: Usage | null = null;
  costUsd: number | null = null;
  readonly kinds = new Set<CallKind>();
  private readonly calls = new Map<string, Call>();
  private readonly units = new Map<string, Call | Answer>();
  private readonly flawed = new Map<string, Answer>();

  constructor(rows: Iterable<Pick<PromptRow, 'call_id' | 'unit_ids' | 'kind'>>) {
    for (const { call_id, unit_ids, kind } of rows) {
      this.kinds.add(kind);
      const call: Call = { unitIds: unit_ids, reason: 'missing' };
      this.calls.set(call_id, call);
      for (const id of unit_ids) this.units.set(id, call);
    }
  }

  addLine(line: string): void {
    const { row, torn, lostCallId = '' } = readResponseLine(line);
    if (torn) this.tally.unreadable_lines++;
    const lost = this.calls.get(lostCallId);
    if (lost) lost.cause = 'its line in the responses file is not one whole JSON object';
    if (row) this.add(row);
  }

  add(row: ResponseRow): void {
    this.tally.rows++;
    const call = this.calls.get(row.call_id);
    if (!call) {
      this.tally.unknown_call_ids++;
      return;
    }
    this.charge(row);
    const reply = readReply(row.response);
    call.reason = reply.kind === 'answered' ? 'omitted' : reply.reason;
    call.cause = reply.kind === 'answered' ? LEFT_OUT : reply.cause;
    if (reply.kind !== 'answered') return;
    this.tally.bad_results += reply.badResults;
    const asked = new Set(call.unitIds);
    // Most units are clean, and they share one answer to save memory.
    const clean: Answer = { findings: [], model: row.model, recorded: row.recorded };
    for (const { unit_id, findings, flaw } of reply.results) {
      if (!asked.has(unit_id)) this.tally.unknown_unit_ids++;
      else if (!flaw) {
        this.units.set(unit_id, findings.length > 0 ? { ...clean, findings } : clean);
        this.flawed.delete(unit_id);
      } else {
        call.cause = flaw;
        // With nothing in it that can be read, it does not undo an earlier result.
        if (!findings.some(readClaim) && (this.flawed.has(unit_id) || !this.isOwed(unit_id))) continue;
        this.units.set(unit_id, call);
        this.flawed.set(unit_id, { ...clean, findings });
      }
    }
  }

  /** Whether some call of the run asks about the unit. */
  asks(unitId: string): boolean {
    return this.units.has(unitId);
  }

  answerTo(unitId: string): Answer | NotJudgedReason {
    const state = this.units.get(unitId);
    if (!state) return 'missing';
    if ('findings' in state) return state;
    return this.flawed.has(unitId) ? 'unreadable' : state.reason;
  }

  /** What was said of a unit that is owed because one of its findings cannot be read. The others still stand. */
  flawedAnswerTo(unitId: string): Answer | undefined {
    return this.flawed.get(unitId);
  }

  faultyCalls(): FaultyCall[] {
    return [...this.calls].flatMap(([call_id, { unitIds, cause }]) => {
      const units = unitIds.filter((id) => this.isOwed(id)).length;
      return cause && units > 0
        ? { call_id, units, cause: cause.slice(0, cutPoint(cause, LONGEST_CAUSE)) }
        : [];
    });
  }

  isOwed(unitId: string): boolean {
    return typeof this.answerTo(unitId) === 'string';
  }

  private charge({ usage, cost_usd }: ResponseRow): void {
    if (cost_usd !== undefined) this.costUsd = (this.costUsd ?? 0) + cost_usd;
    if (!usage) return;
    const total = { ...usage };
    for (const key of Object.keys(total) as (keyof Usage)[]) total[key] += this.usage?.[key] ?? 0;
    this.usage = total;
  }
}
