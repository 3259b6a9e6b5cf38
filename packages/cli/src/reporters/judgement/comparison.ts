import { isPassageRewrite } from '@prosevet/judgement/decisions';
import { isOpinion } from '@prosevet/judgement/kinds';
import { RUN_VERSION } from '@prosevet/judgement/run';
import type { Item } from '../../report/review.ts';
import type { ComparedDocument, RunComparison } from '../../report/run-comparison.ts';
import type { Colors } from '../colors.ts';
import { renderJson } from '../json.ts';
import { changePieces, earlierRunPieces, hasChanges, previewPieces } from './changes.ts';
import { commandFor } from './decided.ts';
import { entriesOf, isShown } from './entries.ts';
import { renderGithubReview } from './github-review.ts';
import { line, outlineAsMarkdown, outlineAsText, type Piece } from './outline.ts';
import { renderRunPage } from './page/run-page.ts';
import { headingOf, summaryPieces, triagePieces } from './summary.ts';

export const RUN_FORMATS = ['text', 'json', 'markdown', 'html', 'github-review'] as const;
export type RunFormat = (typeof RUN_FORMATS)[number];

export function renderRunComparison(comparison: RunComparison, format: RunFormat, colors: Colors): string {
  const { report, documents, before, reviewed, folder } = comparison;
  if (format === 'json') return renderJson({ version: RUN_VERSION, ...report, before, documents });
  if (format === 'html') return renderRunPage(comparison);
  if (format === 'github-review') return renderGithubReview(comparison);
  const pieces = [
    ...summaryPieces(report),
    ...earlierRunPieces(comparison),
    ...documents.flatMap((it, at) => documentSection(it, reviewed[at]?.items ?? [])),
    ...triagePieces(report),
  ];
  if (format === 'markdown') return outlineAsMarkdown('Judgement', pieces);
  const isOpen = reviewed.some(({ items }) => items.some(({ state }) => state === 'open'));
  const next = isOpen
    ? [line(''), line(`To accept or dismiss each confirm, run: ${commandFor('decide', folder)}`)]
    : [];
  return outlineAsText([...pieces, ...next], colors);
}

function documentSection(document: ComparedDocument, items: readonly Item[]): Piece[] {
  const shown = document.findings.filter(isShown);
  const pieces = [
    ...(hasChanges(document)
      ? [
          ...changePieces(document),
          ...(['introduced', 'kept', 'undecided', 'fixed'] as const).flatMap((name) =>
            entriesOf(document[name], name === 'fixed' ? [] : items, name),
          ),
        ]
      : []),
    ...entriesOf(
      shown.filter((row) => isOpinion(row) || isPassageRewrite(row) || !hasChanges(document)),
      items,
    ),
    ...previewPieces(document.preview),
  ];
  return pieces.length > 0 ? [headingOf(document), ...pieces] : [];
}
