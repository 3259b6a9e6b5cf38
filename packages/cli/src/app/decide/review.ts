import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { digestOfText } from '@prosevet/core/text';
import { changeOf, isPassageRewrite, markDismissed } from '@prosevet/judgement/decisions';
import { rescored } from '@prosevet/judgement/finish';
import { isConfirm } from '@prosevet/judgement/kinds';
import {
  type Acceptance,
  type Acceptances,
  acceptancesIn,
  type FinishedDocument,
  type FinishedRun,
  finishedDocuments,
  type Run,
} from '@prosevet/judgement/run';
import { type FindingRow, isPlaced, worstFirst } from '@prosevet/judgement/units';
import { type Item, mends, type ReviewedDocument } from '../../report/review.ts';
import { DecisionFiles } from '../../workspace/decisions-file.ts';

/** A finished run, in a folder or in memory, with the places where decisions about it are kept. */
export interface Review {
  documents: readonly FinishedDocument[];
  acceptances: Acceptances;
  /** Gives a new one each time, so that it sees what is on disk now. */
  decisions(): DecisionFiles;
  /** The absolute file of a document. Undefined for a text that a caller handed in. */
  fileOf(path: string): string | undefined;
}

export function reviewOfRun(run: FinishedRun, cwd = process.cwd()): Review {
  const home = homeOf(run, cwd);
  return {
    documents: [...finishedDocuments(run)],
    acceptances: acceptancesIn(run.folder),
    decisions: () => decisionsOfRun(run, cwd),
    fileOf: (path) => resolve(home, path),
  };
}

export function decisionsOfRun(run: Run, cwd = process.cwd()): DecisionFiles {
  return new DecisionFiles({ config: run.manifest.config }, homeOf(run, cwd));
}

/** Where a run's paths start: the working folder, unless its documents are only to be found above the run. */
export function homeOf({ folder, manifest }: Run, cwd: string): string {
  const holdsDocuments = (it: string): boolean =>
    manifest.documents.some(({ path }) => existsSync(resolve(it, path)));
  if (holdsDocuments(cwd)) return cwd;
  for (let above = resolve(cwd, folder); dirname(above) !== above; above = dirname(above)) {
    if (holdsDocuments(dirname(above))) return dirname(above);
  }
  return cwd;
}

/** Each document as it stands after the decisions so far, those made since `finish` too. */
export function standingOf(review: Review): (ReviewedDocument & { rows: FindingRow[] })[] {
  const decisions = review.decisions();
  const accepted = review.acceptances.read();
  return review.documents.map((finished) => {
    const { path } = finished.summary;
    let loaded: ReturnType<FinishedDocument['load']> | undefined;
    const load = (): NonNullable<typeof loaded> => {
      loaded ??= finished.load();
      return loaded;
    };
    const rows = finished.rows.map((row) => ({ ...row }));
    const dismissals = rows.some(isConfirm) ? decisions.dismissalsOf(path) : [];
    const marked = dismissals.length > 0 ? markDismissed(load().document.source, rows, dismissals) : [];
    const summary = marked.length > 0 ? rescored(load(), finished.summary, rows) : finished.summary;
    const document = { summary, rows, items: [] as Item[], load: () => load().document };
    const ofPath = accepted.filter((it) => it.path === path);
    const digest = ofPath.length > 0 && digestOfText(document.load().source);
    document.items = itemsOf(
      document,
      rows,
      ofPath.filter((it) => it.source === digest),
    );
    return document;
  });
}

function itemsOf(
  document: ReviewedDocument,
  rows: readonly FindingRow[],
  accepted: readonly Acceptance[],
): Item[] {
  const items = rows
    .filter(isPlaced)
    .filter((row) => row.outcome === 'dismissed' || (isConfirm(row) && (row.edits || !isPassageRewrite(row))))
    .sort(worstFirst)
    .map((row): Item => {
      const chosen = accepted.find(({ id }) => id === row.id);
      const edits = chosen?.edits ?? row.edits;
      const ifChosen = chosen?.applied ? 'applied' : 'accepted';
      const state = row.outcome === 'dismissed' ? 'dismissed' : chosen ? ifChosen : 'open';
      return { id: row.id as string, row, state, change: edits && changeOf(row, edits), document };
    });
  const chosen = items.filter(({ state }) => state === 'accepted' || state === 'applied');
  for (const item of items) {
    if (item.state === 'open' && chosen.some((it) => mends(it, item))) item.state = 'mended';
  }
  const passages = items.filter(({ row }) => isPassageRewrite(row));
  return [...new Set(items.flatMap((item) => [...passages.filter((it) => mends(it, item)), item]))];
}
