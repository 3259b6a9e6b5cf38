import { UserError } from '@prosevet/core/errors';
import type { Measure } from '@prosevet/judgement/finish';
import { openFinishedRun, RUN_VERSION } from '@prosevet/judgement/run';
import { type Command, Option } from 'commander';
import { evaluate } from '../../app/judgement/evaluate.ts';
import { colorsFor } from '../../reporters/colors.ts';
import { renderJson } from '../../reporters/json.ts';
import { outlineAsText, type Piece, warning } from '../../reporters/judgement/outline.ts';
import { provenancePieces } from '../../reporters/judgement/provenance.ts';
import { addExamples } from './options.ts';

interface EvalOptions {
  out: string;
  labels?: string;
  sameRule?: boolean;
  format: 'text' | 'json';
}

export function define(command: Command): void {
  command
    .argument('[labels]', 'labelled spans, one JSON object a line')
    .requiredOption('--out <dir>', 'the folder of a finished run')
    .option('--labels <file>', 'the same as the argument')
    .option('--same-rule', 'match a confirm and a label only if their rules agree')
    .addOption(new Option('--format <format>', 'the report').choices(['text', 'json']).default('text'))
    .action(run);
  addExamples(command, 'prosevet judgement eval --out run --labels labels.jsonl');
}

function run(
  argument: string | undefined,
  { out, labels = argument, sameRule = false, format }: EvalOptions,
): void {
  if (labels === undefined) throw new UserError('Name the labelled spans with --labels FILE.');
  const finished = openFinishedRun(out);
  const evaluation = evaluate(finished, labels, sameRule);
  const { coverage, models, recorded } = finished.report;
  if (format === 'json') {
    process.stdout.write(renderJson({ version: RUN_VERSION, coverage, models, recorded, ...evaluation }));
    return;
  }
  const pieces: Piece[] = [
    ...provenancePieces(finished.report),
    ...evaluation.missing_documents.map((path) =>
      warning(`Not in the run, so its labels are left out: ${path}`),
    ),
    {
      kind: 'table',
      head: ['Rule', 'Precision', 'Recall', 'Decoys confirmed'],
      rows: [...evaluation.rules, evaluation.total].map(rowOf),
    },
  ];
  process.stdout.write(outlineAsText(pieces, colorsFor()));
}

function rowOf(it: Measure): string[] {
  const share = (part: number, whole: number): string =>
    whole === 0 ? '-' : `${Math.round((100 * part) / whole)}% (${part}/${whole})`;
  return [
    it.rule_id,
    share(it.correct, it.confirms),
    share(it.found, it.faults),
    share(it.decoys_confirmed, it.decoys),
  ];
}
