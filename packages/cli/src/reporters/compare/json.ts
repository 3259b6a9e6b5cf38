import { type Compared, type CompareRun, comparisonStatus, leftOutOf } from '../../report/comparison.ts';
import { EXIT } from '../../report/exit.ts';
import { renderJson } from '../json.ts';

const COMPARISON_VERSION = 1;

export function renderComparisonJson(run: CompareRun): string {
  return renderJson({
    version: COMPARISON_VERSION,
    passed: comparisonStatus(run) === EXIT.passed,
    review: run.review,
    documents: run.documents.map(documentRecord),
    skipped: leftOutOf(run, 'skipped'),
    unchecked: leftOutOf(run, 'unchecked'),
  });
}

/** A file that is not there has no score. */
function documentRecord({ status, report }: Compared): object {
  const absent = { added: 'before', removed: 'after' } as const;
  const unscored =
    status === 'compared' ? {} : { [absent[status]]: { ...report[absent[status]], score: null } };
  return { ...report, ...unscored, status };
}
