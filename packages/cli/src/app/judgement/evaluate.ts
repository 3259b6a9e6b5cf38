import { posix } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import { isPassageRewrite } from '@prosevet/judgement/decisions';
import {
  type Label,
  type LabelledDocument,
  type Measure,
  measure,
  parseLabel,
  rangeOfLabel,
} from '@prosevet/judgement/finish';
import { isConfirm, isOpinion } from '@prosevet/judgement/kinds';
import { type FinishedRun, finishedDocuments } from '@prosevet/judgement/run';
import { readRequiredText } from '../../workspace/read-text.ts';

export interface Evaluation {
  total: Measure;
  rules: Measure[];
  /** Named by labels and absent from the run. Their labels are left out. */
  missing_documents: string[];
}

/** Every document of the run is measured, so one with no labels is taken to have no faults. */
export function evaluate(run: FinishedRun, labelsFile: string, sameRule: boolean): Evaluation {
  const paths = run.manifest.documents.map(({ path }) => path);
  const byPath = new Map<string, Label[]>();
  const missing = new Set<string>();
  for (const [index, line] of readRequiredText(labelsFile)
    .split(/\r\n?|\n/)
    .entries()) {
    if (line.trim() === '') continue;
    const label = parseLabel(line, `${labelsFile}:${index + 1}`);
    const path = documentNamed(label, paths);
    if (path === undefined) missing.add(label.path);
    else byPath.set(path, [...(byPath.get(path) ?? []), label]);
  }
  if (byPath.size === 0)
    throw new UserError(`${labelsFile}: no label names a document of the run in ${run.folder}.`);
  const documents: LabelledDocument[] = [];
  const ruleIds = new Set<string>();
  for (const { summary, rows, load } of finishedDocuments(run)) {
    const { document, rules } = load();
    for (const pack of rules.packs) if (!isOpinion(pack)) for (const { id } of pack.rules) ruleIds.add(id);
    const labels = (byPath.get(summary.path) ?? []).map((it) => ({
      ...it,
      ...rangeOfLabel(it, document.source),
    }));
    documents.push({ confirms: rows.filter(isConfirm).filter((row) => !isPassageRewrite(row)), labels });
  }
  return { ...measure(documents, [...ruleIds], sameRule), missing_documents: [...missing] };
}

/** A label may give the whole path, or as much of its end as tells the documents apart. */
function documentNamed({ path, origin }: Label, paths: readonly string[]): string | undefined {
  const name = posix.normalize(path.replaceAll('\\', '/'));
  if (paths.includes(name)) return name;
  const [first, second] = paths.filter((it) => it.endsWith(`/${name}`));
  if (second)
    throw new UserError(`${origin}: "${path}" could be ${first} or ${second}. Give more of the path.`);
  return first;
}
