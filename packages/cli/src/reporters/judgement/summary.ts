import { counted } from '@prosevet/core/text';
import type { JudgedDocument, JudgementReport } from '@prosevet/judgement/finish';
import { dollars } from '@prosevet/judgement/send';
import type { FindingRow } from '@prosevet/judgement/units';
import { describeUnchecked } from '../wording.ts';
import { entriesOf, isShown } from './entries.ts';
import type { Piece } from './outline.ts';

const SKIPS_NAMED = 10;

export const line = (text: string): Piece => ({ kind: 'line', text });
export const warning = (text: string): Piece => ({ kind: 'warning', text });

export function leftOutPieces({
  unchecked,
  skipped,
  notes,
}: Pick<JudgementReport, 'unchecked' | 'skipped' | 'notes'>): Piece[] {
  const unnamed = skipped.length - SKIPS_NAMED;
  return [
    ...unchecked.map((it) => warning(`Unchecked: ${describeUnchecked(it)}`)),
    ...skipped.slice(0, SKIPS_NAMED).map((it) => line(`Skipped: ${describeUnchecked(it)}`)),
    ...(unnamed > 0 ? [line(`Skipped: ${unnamed} more, which the JSON report names.`)] : []),
    ...notes.map((note) => line(`Note: ${note}`)),
  ];
}

/** What was not judged comes first, and then who judged and at what cost. */
export function provenancePieces(report: JudgementReport): Piece[] {
  const { coverage, models, recorded, usage, cost_usd, anchors, responses, withdrawn, reused } = report;
  const { rows: _rows, ...faults } = responses;
  const when = (condition: unknown, text: string): Piece[] => (condition ? [line(text)] : []);
  return [
    coverage.status === 'partial'
      ? warning(
          `Not judged: ${coverage.not_judged} of ${counted(coverage.units, 'unit')} (${listed(report.not_judged)}). Coverage is partial, so an adjusted score is an upper bound. retry.jsonl holds the calls still owed.`,
        )
      : line(`Not judged: none of ${counted(coverage.units, 'unit')}. Coverage is complete.`),
    ...faultyCallPieces(report),
    ...when(
      report.verify && coverage.status === 'partial',
      'A confirm stands until its verify call is answered, so a score can also rise.',
    ),
    ...leftOutPieces(report),
    ...when(listed(faults), `Set aside in the responses: ${listed(faults)}.`),
    ...when(faults.unreadable_lines, 'Each line of a responses file must be one whole JSON object.'),
    ...when(recorded, 'These answers were recorded earlier and played back.'),
    ...when(models.length, `Judged by ${models.join(', ')}.`),
    ...when(reused, `Reused from an earlier run: ${counted(reused, 'unit')}.`),
    ...when(usage, `Usage: ${listed(usage ?? {})}.`),
    ...when(cost_usd !== null, `Cost: ${dollars(cost_usd ?? 0)}.`),
    ...when(
      listed(anchors),
      `Quotes: ${anchors.exact} exact, ${anchors.salvaged} salvaged, ${anchors.discarded} discarded.`,
    ),
    ...Object.entries(report.discarded).map(([reason, count]) => line(`Discarded ${count}: ${reason}.`)),
    ...when(withdrawn, `Withdrawn on a second reading: ${counted(withdrawn, 'confirm')}.`),
  ];
}

function faultyCallPieces({ faulty_calls }: JudgementReport): Piece[] {
  const unnamed = faulty_calls.length - SKIPS_NAMED;
  return [
    ...faulty_calls
      .slice(0, SKIPS_NAMED)
      .map((it) => line(`Call ${it.call_id} left ${counted(it.units, 'unit')} not judged: ${it.cause}.`)),
    ...(unnamed > 0 ? [line(`The JSON report names ${counted(unnamed, 'more call')} like these.`)] : []),
  ];
}

export function summaryPieces(report: JudgementReport): Piece[] {
  const { documents } = report;
  const passed = documents.filter((it) => it.deterministic_passed).length;
  const confirmed = documents.reduce((sum, it) => sum + it.confirmed, 0);
  return [
    ...provenancePieces(report),
    line(
      `The scan passed ${passed} of ${counted(documents.length, 'document')}. The adjusted scores count ${counted(confirmed, 'confirm')}, and never change pass or fail.`,
    ),
    {
      kind: 'table',
      head: ['Document', 'Scan', 'Score', 'Adjusted', 'Confirmed', 'Judged'],
      rows: documents.map((it) => [
        it.path,
        it.deterministic_passed ? 'pass' : 'fail',
        it.deterministic_score.toFixed(2),
        adjustedScore(it),
        it.confirmed,
        `${it.coverage.judged}/${it.coverage.units}`,
      ]),
    },
  ];
}

export function triagePieces({ triage }: JudgementReport): Piece[] {
  const rows = triage.map((it) => [it.rule_id, it.confirm, it.reject, it.abstain]);
  if (rows.length === 0) return [];
  return [
    { kind: 'heading', text: "Second opinions on the scan's findings, which change no number" },
    { kind: 'table', head: ['Rule', 'Confirmed', 'Rejected', 'Abstained'], rows },
  ];
}

export function documentPieces(summary: JudgedDocument, rows: readonly FindingRow[]): Piece[] {
  const entries = entriesOf(rows.filter(isShown));
  return entries.length > 0 ? [headingOf(summary), ...entries] : [];
}

type Scores = Omit<JudgedDocument, 'findings'>;

export function headingOf(it: Scores): Piece {
  return {
    kind: 'heading',
    text: `${it.path}: score ${it.deterministic_score.toFixed(2)}, adjusted ${adjustedScore(it)}`,
  };
}

export function adjustedScore({ judgement_adjusted_score: score, coverage }: Scores): string {
  return coverage.status === 'partial' ? `at most ${score.toFixed(2)}` : score.toFixed(2);
}

function listed(counts: Record<string, number>): string {
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([name, count]) => `${name.replaceAll('_', ' ')}: ${count}`)
    .join(', ');
}
