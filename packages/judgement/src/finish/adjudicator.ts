import { setImmediate } from 'node:timers/promises';
import { hasPassed, partAt } from '@prosevet/core/engine';
import { round2 } from '@prosevet/core/scoring';
import { indexLines } from '@prosevet/core/text';
import { isPassageRewrite } from '../decisions/changes.ts';
import { markDismissed } from '../decisions/dismissals.ts';
import type { Dismissal } from '../decisions/file.ts';
import { RowIds } from '../decisions/ids.ts';
import { isOpinion, ROUNDS, type RoundName } from '../kinds/kinds.ts';
import { Gaps } from '../prepare/gaps.ts';
import type { PromptRow } from '../prompts/row.ts';
import type { Answer, AnswerSheet } from '../replies/answer-sheet.ts';
import type { Confirm, FindingRow } from '../units/finding-row.ts';
import { isPlaced } from '../units/finding-row.ts';
import type { RunDocument, UnitRow } from '../units/prepared.ts';
import type { Salvage } from './anchor.ts';
import { FollowUps } from './follow-ups.ts';
import { countConfirms } from './penalty.ts';
import { coverageOf, type JudgedDocument, type JudgementReport } from './report.ts';
import { settleRewrites } from './rewrites.ts';
import { ruleOn } from './rulings.ts';

export interface FinishOptions extends Partial<Record<RoundName, boolean>> {
  offsetSalvage?: Salvage;
  /** What people dismissed in a document. */
  dismissalsOf?(path: string): readonly Dismissal[];
}

export interface Adjudicated {
  summary: JudgedDocument;
  /** In source order, and then those with no place. */
  rows: FindingRow[];
  /** By cache key, for a later run to take over. */
  answers: Map<string, Answer>;
}

/** Where a run is kept: a folder, or memory. */
export interface RunSource extends Pick<JudgementReport, 'unchecked' | 'skipped' | 'notes'> {
  documents: Iterable<RunDocument>;
  sheet: AnswerSheet;
}

export interface Verdicts {
  report: JudgementReport;
  /** What the rounds ask that no call of the run does yet. */
  added: { rows: PromptRow[]; units: UnitRow[] };
  /** Whether a call still needs an answer. One of a round that is not played does not. */
  isOwed(row: PromptRow): boolean;
}

/** The finish stage. It holds one document at a time and touches no file. */
export async function judgeRun(
  run: RunSource,
  options: FinishOptions,
  onDocument: (judged: Adjudicated, document: RunDocument) => void,
): Promise<Verdicts> {
  const { sheet } = run;
  const names = Object.keys(ROUNDS) as RoundName[];
  const followUps = new FollowUps(
    sheet,
    names.flatMap((name) => (options[name] ? ROUNDS[name] : [])),
  );
  const adjudicator = new Adjudicator(sheet, followUps, options);
  for (const document of run.documents) {
    onDocument(await adjudicator.add(document), document);
    // A lock on the run is kept alive by a timer.
    await setImmediate();
  }
  const idle = names.filter(
    (name) => !options[name] && ROUNDS[name].kinds.slice(0, 1).some((it) => sheet.kinds.has(it)),
  );
  const report = adjudicator.report(run);
  report.notes.push(
    ...idle.map((name) => `This run has ${name} calls. Their answers apply only with --${name}.`),
  );
  return {
    report,
    added: { rows: followUps.flush(), units: followUps.units },
    isOwed: ({ kind, unit_ids }) =>
      !idle.some((name) => ROUNDS[name].kinds.includes(kind)) && unit_ids.some((id) => sheet.isOwed(id)),
  };
}

class Adjudicator {
  private readonly documents: JudgedDocument[] = [];
  private readonly notJudged: Record<string, number> = {};
  private readonly discarded: Record<string, number> = {};
  private readonly anchors = { exact: 0, salvaged: 0, discarded: 0 };
  private readonly triage = new Map<string, JudgementReport['triage'][number]>();
  private readonly models = new Set<string>();
  private readonly gaps = new Gaps();
  private readonly ids = new RowIds();
  private recorded = false;
  private reused = 0;
  private withdrawn = 0;

  constructor(
    private readonly sheet: AnswerSheet,
    private readonly followUps: FollowUps,
    private readonly options: FinishOptions,
  ) {}

  private get salvage(): Salvage {
    return this.options.offsetSalvage ?? 'unique-quote';
  }

  async add(run: RunDocument): Promise<Adjudicated> {
    const { path, source, units, result } = run.document;
    const lines = indexLines(source);
    const rows: FindingRow[] = [];
    const confirms: Confirm[] = [];
    const answers = new Map<string, Answer>();
    const states = units.map((unit) => {
      const given = unit.reused ?? this.sheet.answerTo(unit.id);
      const state = typeof given === 'string' ? given : 'judged';
      const answer = typeof given === 'string' ? this.sheet.flawedAnswerTo(unit.id) : given;
      if (!answer) return state;
      answers.set(unit.cacheKey, answer);
      if (answer.model) this.models.add(answer.model);
      if (answer.recorded) this.recorded = true;
      if (unit.reused) this.reused++;
      for (const finding of answer.findings) {
        const { row, confirm } = ruleOn(run, unit, finding, this.salvage, lines);
        rows.push(row);
        if (confirm) confirms.push(confirm);
      }
      return state;
    });
    const applyDecisions = (): void => {
      this.ids.give(rows);
      markDismissed(source, rows, this.options.dismissalsOf?.(path) ?? []);
    };
    // Before the rounds, so that none pays for a dismissed confirm, and again for the rows that they add.
    applyDecisions();
    const open = confirms.filter(({ row }) => row.outcome === 'confirm');
    const judged = units.filter((_, index) => states[index] === 'judged');
    const addRow = (row: FindingRow): number => rows.push(row);
    const allStates = states.concat(
      await this.followUps.play({ ...run, confirms: open, judged, addRow }, answers),
    );
    applyDecisions();
    const reasons = allStates.filter((state) => state !== 'judged');
    const standing = confirms.filter(({ row }) => row.outcome === 'confirm');
    const penalty = countConfirms(run.document, standing);
    await settleRewrites(run, standing);

    for (const reason of reasons) this.notJudged[reason] = (this.notJudged[reason] ?? 0) + 1;
    for (const row of rows) this.tally(row);
    for (const row of rows.filter(isPlaced))
      Object.assign(row, partAt(run.document.format, run.document.result, row));
    this.gaps.add(run);
    const summary: JudgedDocument = {
      path,
      words: result.words,
      deterministic_score: result.verdict.score,
      deterministic_passed: hasPassed(result),
      judgement_adjusted_score: round2(Math.max(0, result.verdict.score - penalty)),
      penalty: round2(penalty),
      confirmed: standing.filter(({ row }) => row.counted).length,
      dismissed: rows.filter((row) => row.outcome === 'dismissed').length,
      coverage: coverageOf(allStates.length, reasons.length),
      findings: rows.length,
    };
    this.documents.push(summary);
    rows.sort((a, b) => (a.start ?? source.length) - (b.start ?? source.length));
    return { summary, rows, answers };
  }

  report({
    unchecked,
    skipped,
    notes,
  }: Pick<JudgementReport, 'unchecked' | 'skipped' | 'notes'>): JudgementReport {
    const total = (key: 'units' | 'not_judged'): number =>
      this.documents.reduce((sum, it) => sum + it.coverage[key], 0);
    const { usage, costUsd, tally } = this.sheet;
    return {
      offset_salvage: this.salvage,
      verify: this.options.verify === true,
      rewrite: this.options.rewrite === true,
      coverage: coverageOf(total('units'), total('not_judged')),
      not_judged: this.notJudged,
      faulty_calls: this.sheet.faultyCalls(),
      reused: this.reused,
      unchecked,
      skipped,
      notes: [...notes, ...this.gaps.notes()],
      models: [...this.models].sort(),
      recorded: this.recorded,
      usage: usage && { ...usage },
      cost_usd: costUsd,
      responses: { ...tally },
      anchors: this.anchors,
      discarded: this.discarded,
      withdrawn: this.withdrawn,
      triage: [...this.triage.values()].sort(
        (a, b) => b.reject - a.reject || (a.rule_id < b.rule_id ? -1 : 1),
      ),
      documents: this.documents,
    };
  }

  private tally(row: FindingRow): void {
    const { anchor, outcome, reason = '', verification, rule_id } = row;
    // The rewrite of a passage quotes nothing.
    if (!isPassageRewrite(row)) this.anchors[anchor ?? 'discarded']++;
    if (verification === 'withdrawn') this.withdrawn++;
    if (outcome === 'discarded') this.discarded[reason] = (this.discarded[reason] ?? 0) + 1;
    else if (outcome !== 'dismissed' && isOpinion(row)) {
      const counts = this.triage.get(rule_id) ?? { rule_id, confirm: 0, reject: 0, abstain: 0 };
      counts[outcome]++;
      this.triage.set(rule_id, counts);
    }
  }
}
