import { messageOf, UserError } from '@prosevet/core/errors';
import { cutPoint } from '@prosevet/core/text';
import { type AnswerSheet, LEFT_OUT } from '../replies/answer-sheet.ts';
import { readReply, type UnitResult } from '../replies/reply.ts';
import type { ResponseRow } from '../replies/response-row.ts';
import { appendResponses, readAnswers, responsesFile } from '../run/responses.ts';
import { promptRows, type Run } from '../run/run-folder.ts';
import type { AnswerCache, CacheEntry } from './answer-cache.ts';
import { type AskedUnit, unitsOf } from './calls.ts';
import { saveJudge } from './folder-judge.ts';
import type { Judge } from './providers/judge.ts';
import type { Reply } from './providers/provider.ts';
import { withoutKeys } from './providers/services.ts';
import { countReply, NOTHING_YET, type Totals } from './totals.ts';
import type { Outcome } from './waste.ts';

/** Local servers take any word as a key, and a quote that holds that word must stay as it is. */
const SHORTEST_REAL_KEY = 12;
const LONGEST_REASON = 400;

/**
 * Takes in each reply: into the cache, into the responses file and into the totals. A result is filed by its cache
 * key, so it answers every unit of the run that asks the same, whichever run or call it was asked for.
 */
export class Ledger {
  readonly totals: Totals = { ...NOTHING_YET };
  readonly sheet: AnswerSheet;
  /** Why a unit has no answer, by its cache key. */
  readonly reasons = new Map<string, string>();
  private byKey: Map<string, AskedUnit[]> | undefined;
  private isClaimed = false;

  constructor(
    private readonly run: Run,
    private readonly judge: Judge,
    private readonly cache?: AnswerCache,
  ) {
    this.sheet = readAnswers(run);
  }

  /** Marks the folder as this judge's. */
  claim(): void {
    if (!this.isClaimed) saveJudge(this.run.folder, this.judge);
    this.isClaimed = true;
  }

  /** The run's units that have this cache key. */
  twins(key: string): readonly AskedUnit[] {
    if (!this.byKey) {
      this.byKey = new Map();
      for (const row of promptRows(this.run)) {
        for (const unit of unitsOf(row)) {
          if (!this.byKey.get(unit.key)?.push(unit)) this.byKey.set(unit.key, [unit]);
        }
      }
    }
    return this.byKey.get(key) ?? [];
  }

  isOwed(key: string): boolean {
    return this.twins(key).some(({ id }) => this.sheet.isOwed(id));
  }

  leaveOwed(units: readonly AskedUnit[], reason: string): void {
    const shown = fitToShow(reason);
    for (const { key } of units) this.reasons.set(key, shown);
  }

  /** Files answers that cost nothing now. */
  reuse(call_id: string, results: UnitResult[], marks: Partial<ResponseRow>): void {
    this.totals.reusedUnits += results.length;
    this.append([{ ...this.rowFor(call_id, { results }), ...marks }]);
  }

  record(units: readonly AskedUnit[], reply: Reply, cost: number | undefined): Outcome {
    const { results, reason } = read(reply);
    const entries: CacheEntry[] = [];
    const byOrigin = new Map<string, UnitResult[]>();
    let answered = 0;
    for (const unit of units) {
      const result = results?.get(unit.id);
      const isWhole = result && !result.flaw;
      if (isWhole) entries.push([unit.key, result.findings]);
      else this.leaveOwed([unit], result?.flaw ?? reason);
      for (const { id, origin } of this.twins(unit.key).filter((it) => this.sheet.isOwed(it.id))) {
        const filed = byOrigin.get(origin) ?? [];
        byOrigin.set(origin, filed);
        if (result) filed.push({ unit_id: id, findings: result.findings });
        if (isWhole) answered++;
      }
    }
    // The cache goes first: it may stand on a disk that still has room.
    this.cache?.keep(entries);
    const outcome = reply.kind === 'answered' && entries.length === 0 ? 'unreadable' : reply.kind;
    if ((outcome === 'unanswered' || outcome === 'too-long') && !reply.usage) return outcome;
    // A batch is read again if the last try was killed halfway, and its calls were paid for only once.
    if (byOrigin.size === 0 && units.some(({ key }) => this.twins(key).length > 0)) return outcome;
    countReply(this.totals, reply, cost, answered);
    const rows = [...byOrigin].map(([origin, filed]) =>
      this.rowFor(origin, results ? { results: filed } : failureOf(reply, reason)),
    );
    Object.assign(rows[0] ?? {}, { usage: reply.usage, cost_usd: cost });
    if (rows.length > 0) this.append(rows);
    return outcome;
  }

  private rowFor(call_id: string, response: unknown): ResponseRow {
    return { call_id, response, model: this.judge.model, provider: this.judge.provider };
  }

  private append(rows: ResponseRow[]): void {
    try {
      this.claim();
      appendResponses(this.run, rows);
    } catch (error) {
      throw new UserError(
        `${responsesFile(this.run)}: cannot be written, so sending has stopped: ${messageOf(error)}. ` +
          'Put that right and run the same command again.',
      );
    }
    for (const row of rows) this.sheet.add(row);
  }
}

/** A server's or a command's words, which may be long and may echo a key. */
export function fitToShow(text: string): string {
  const safe = withoutKeys(text);
  return safe.slice(0, cutPoint(safe, LONGEST_REASON));
}

function read(reply: Reply): { results?: Map<string, UnitResult>; reason: string } {
  if (reply.kind !== 'answered') return reply;
  const parsed = readReply(withoutKeys(reply.text, SHORTEST_REAL_KEY));
  if (parsed.kind === 'not-judged') return { reason: parsed.cause };
  const results = new Map(parsed.results.map((result) => [result.unit_id, result]));
  return { results, reason: LEFT_OUT };
}

/** A failure may have been paid for, so it gets a row too, in a shape that `finish` can name. */
function failureOf({ kind }: Reply, reason: string): unknown {
  if (kind === 'cut-off') return { stop_reason: 'max_tokens' };
  if (kind === 'refused') return { stop_reason: 'refusal' };
  return kind === 'answered' || kind === 'unreadable'
    ? { unreadable: fitToShow(reason) }
    : { error: fitToShow(reason) };
}
