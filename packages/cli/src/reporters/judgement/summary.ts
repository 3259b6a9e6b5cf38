import { counted } from '@prosevet/core/text';
import type { JudgedDocument, JudgementReport } from '@prosevet/judgement/finish';
import type { FindingRow } from '@prosevet/judgement/units';
import { entriesOf, isShown } from './entries.ts';
import { line, type Piece } from './outline.ts';
import { provenancePieces } from './provenance.ts';

export function summaryPieces(report: JudgementReport): Piece[] {
  const { documents } = report;
  const total = (key: 'confirmed' | 'dismissed'): number => documents.reduce((sum, it) => sum + it[key], 0);
  const passed = documents.filter((it) => it.deterministic_passed).length;
  const dismissed = total('dismissed');
  return [
    ...provenancePieces(report),
    line(
      `The scan passed ${passed} of ${counted(documents.length, 'document')}. The model has no say in that.`,
    ),
    line(
      `A confirm is a fault that the model found and quoted. The adjusted scores are the scan's scores less a penalty for ${counted(total('confirmed'), 'confirm')}.`,
    ),
    ...(dismissed > 0
      ? [
          line(
            `Someone has dismissed ${counted(dismissed, 'more confirm')}, which this report leaves out of its lists and scores.`,
          ),
        ]
      : []),
    {
      kind: 'table',
      head: ['Document', 'Scan', 'Score', 'Adjusted', 'Confirms', 'Answered'],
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
    { kind: 'heading', text: "What the model thinks of the scan's findings" },
    line(
      'These opinions change no score. If the model often disagrees with a rule, that rule may not suit your text.',
    ),
    { kind: 'table', head: ['Rule', 'Agrees', 'Disagrees', 'Cannot tell'], rows },
  ];
}

export function documentPieces(summary: JudgedDocument, rows: readonly FindingRow[]): Piece[] {
  const entries = entriesOf(rows.filter(isShown));
  return entries.length > 0 ? [headingOf(summary), ...entries] : [];
}

type Scores = Omit<JudgedDocument, 'findings'>;

export function describeScores(it: Scores): string {
  return `score ${it.deterministic_score.toFixed(2)}, adjusted ${adjustedScore(it)}`;
}

export function headingOf(it: Scores): Piece {
  return { kind: 'heading', text: `${it.path}: ${describeScores(it)}` };
}

function adjustedScore({ judgement_adjusted_score: score, coverage }: Scores): string {
  return coverage.status === 'partial' ? `at most ${score.toFixed(2)}` : score.toFixed(2);
}
