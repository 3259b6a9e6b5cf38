import { counted } from '@prosevet/core/text';
import type { JudgementReport } from '@prosevet/judgement/finish';
import { dollars } from '@prosevet/judgement/send';
import { describeUnchecked } from '../wording.ts';
import { line, type Piece, warning } from './outline.ts';

const MOST_NAMED = 10;

/** Why a question has no answer. Each follows a number. */
const UNANSWERED: Record<string, string> = {
  missing: 'got no reply',
  omitted: 'had no usable answer in the reply',
  refused: 'met a refusal',
  truncated: 'got a reply that was cut off',
  unreadable: 'got a reply that cannot be read',
};

const IGNORED: Record<string, [string, string]> = {
  unreadable_lines: ['line that is not one whole JSON object', 'lines that are not whole JSON objects'],
  unknown_call_ids: [
    'reply to a call that this run did not make',
    'replies to calls that this run did not make',
  ],
  unknown_unit_ids: ['answer to a question that was not asked', 'answers to questions that were not asked'],
  bad_results: ['answer of the wrong shape', 'answers of the wrong shape'],
};

const when = (condition: unknown, text: string): Piece[] => (condition ? [line(text)] : []);

export function leftOutPieces({
  unchecked,
  skipped,
  notes,
}: Pick<JudgementReport, 'unchecked' | 'skipped' | 'notes'>): Piece[] {
  const unnamed = skipped.length - MOST_NAMED;
  return [
    ...unchecked.map((it) => warning(`Unchecked: ${describeUnchecked(it)}`)),
    ...skipped.slice(0, MOST_NAMED).map((it) => line(`Skipped: ${describeUnchecked(it)}`)),
    ...when(unnamed > 0, `Skipped: ${unnamed} more, which the JSON report names.`),
    ...notes.map((note) => line(`Note: ${note}`)),
  ];
}

export function coveragePiece({ coverage, not_judged }: JudgementReport): Piece {
  const questions = counted(coverage.units, 'question');
  if (coverage.status === 'complete') {
    const all = coverage.units === 1 ? 'the one question' : `all ${questions}`;
    return line(
      `Coverage is complete: ${coverage.units === 0 ? 'there was nothing to ask the model' : `the model answered ${all} about the text`}.`,
    );
  }
  const causes = Object.entries(not_judged).map(
    ([cause, count]) => `${count} ${UNANSWERED[cause] ?? `failed (${cause})`}`,
  );
  return warning(
    `Part of the text was not judged. The model has not answered ${coverage.not_judged} of ${questions} (${causes.join(', ')}). More faults may be there, so each adjusted score is an upper bound.`,
  );
}

/** What was not judged comes first, and then who judged and at what cost. */
export function provenancePieces(report: JudgementReport): Piece[] {
  const { coverage, models, recorded, usage, cost_usd, anchors, responses, withdrawn, reused } = report;
  const isPartial = coverage.status === 'partial';
  const ignored = Object.entries(responses).flatMap(([name, count]) =>
    name === 'rows' || count === 0 ? [] : counted(count, ...(IGNORED[name] ?? [name, name])),
  );
  const tokens = Object.entries(usage ?? {}).flatMap(([name, count]) =>
    count > 0 ? `${count.toLocaleString('en-US')} ${name.replaceAll('_', ' ')}` : [],
  );
  const found = anchors.exact + anchors.salvaged;
  return [
    coveragePiece(report),
    ...when(
      isPartial,
      'To ask again, repeat the review or "judgement send". For a script of your own, those prompts are in retry.jsonl in the run folder.',
    ),
    ...faultyCallPieces(report),
    ...when(
      report.verify && isPartial,
      'The model may still withdraw a confirm that it has not read a second time, so a score can also rise.',
    ),
    ...leftOutPieces(report),
    ...when(ignored.length, `The responses hold ${ignored.join(' and ')}, which prosevet ignored.`),
    ...when(recorded, 'These answers were recorded earlier and played back.'),
    ...when(models.length, `The answers are from ${models.join(', ')}.`),
    ...when(reused, `An earlier run supplied ${counted(reused, 'answer')}.`),
    ...when(tokens.length, `The calls used ${tokens.join(', ')}.`),
    ...when(cost_usd !== null, `They cost ${dollars(cost_usd ?? 0)}.`),
    ...when(
      anchors.discarded,
      `The model gave ${counted(found + anchors.discarded, 'quote')}, and prosevet could place ${found} in the text.`,
    ),
    ...Object.entries(report.discarded).map(([reason, count]) =>
      line(`Discarded ${count} of the model's findings: ${reason}.`),
    ),
    ...when(withdrawn, `The model withdrew ${counted(withdrawn, 'confirm')} on a second reading.`),
  ];
}

function faultyCallPieces({ faulty_calls }: JudgementReport): Piece[] {
  const unnamed = faulty_calls.length - MOST_NAMED;
  return [
    ...faulty_calls
      .slice(0, MOST_NAMED)
      .map((it) => line(`Call ${it.call_id} left ${counted(it.units, 'question')} unanswered: ${it.cause}.`)),
    ...when(unnamed > 0, `The JSON report names ${counted(unnamed, 'more call')} like these.`),
  ];
}
