import { UserError } from '@prosevet/core/errors';
import {
  decide,
  ledgerOf,
  markText,
  newReview,
  numberParagraphs,
  type Review,
  refresh,
  suggest,
} from '@prosevet/core/revision/suggestions';
import { printable } from '@prosevet/core/text';
import { acknowledgeRewrites } from '../../../app/decide/acknowledge.ts';
import { appliedCopy, type Copy, copyWriter, markedCopy } from '../../../app/edit/copy.ts';
import {
  type Draft,
  manuscriptOf,
  openDraft,
  type PolicyOptions,
  policyFor,
  requiredReview,
  type StoreOptions,
  stalenessOf,
} from '../../../app/edit/draft.ts';
import { readItems, readRunItems } from '../../../app/edit/items.ts';
import { holdingStore, readReview, writeReview } from '../../../app/edit/store.ts';
import { EXIT } from '../../../report/exit.ts';
import { colorsFor } from '../../../reporters/colors.ts';
import { ledgerOutline } from '../../../reporters/edit/ledger.ts';
import { listOutline } from '../../../reporters/edit/list.ts';
import {
  renderDecided,
  renderExport,
  renderIntake,
  renderParagraphs,
  renderRefresh,
} from '../../../reporters/edit/summaries.ts';
import { renderJson } from '../../../reporters/json.ts';
import { outlineAsMarkdown, outlineAsText, type Piece } from '../../../reporters/judgement/outline.ts';
import { DecisionFiles } from '../../../workspace/decisions-file.ts';

interface ReportOptions {
  format: 'text' | 'json' | 'markdown';
}

interface ApplyOptions extends PolicyOptions {
  accept?: string[];
  authorText?: Map<string, string>;
  reject?: string[];
  out?: string;
}

export async function showText(file: string, options: StoreOptions): Promise<void> {
  const { text, format } = await openDraft(file, options);
  process.stdout.write(renderParagraphs(numberParagraphs(text, format)));
}

export async function takeItems(
  file: string,
  itemsFile: string | undefined,
  options: PolicyOptions & { fromRun?: string },
): Promise<void> {
  if (itemsFile === undefined && options.fromRun === undefined)
    throw new UserError('Give an ITEMS file or --from-run DIR.');
  const draft = await openDraft(file, options);
  const policy = await policyFor(draft, options, warn);
  const items = [
    ...(itemsFile === undefined ? [] : await readItems(itemsFile)),
    ...(options.fromRun === undefined ? [] : readRunItems(options.fromRun, draft)),
  ];
  await holdingStore(draft.kept, async () => {
    const review = readReview(draft.kept) ?? newReview(draft.text);
    const stale = stalenessOf(draft, review);
    if (stale) return refuse([stale]);
    const manuscript = await manuscriptOf(draft, review);
    const intake = await suggest(review, manuscript, items);
    if (intake.added.length > 0) writeReview(draft.kept, intake.review);
    if (intake.refused.length > 0) process.exitCode = EXIT.failed;
    process.stdout.write(renderIntake(intake, ledgerOf(intake.review.suggestions, manuscript.words, policy)));
  });
}

export async function listSuggestions(file: string, options: StoreOptions & ReportOptions): Promise<void> {
  const { suggestions } = reviewToReport(await openDraft(file, options));
  report(options, 'Suggestions', suggestions, listOutline(suggestions));
}

export async function showLedger(file: string, options: PolicyOptions & ReportOptions): Promise<void> {
  const draft = await openDraft(file, options);
  const review = reviewToReport(draft);
  const { words } = await manuscriptOf(draft, review);
  const ledger = ledgerOf(review.suggestions, words, await policyFor(draft, options, warn));
  report(options, 'Ledger', ledger, ledgerOutline(ledger));
}

export async function applyChoices(file: string, options: ApplyOptions): Promise<void> {
  const { accept = [], authorText: authorTexts = new Map(), reject = [], out } = options;
  const accepts = accept.length + authorTexts.size > 0;
  if (!accepts && reject.length === 0)
    throw new UserError('Name the suggestions with --accept, --author-text or --reject.');
  if (accepts && out === undefined) throw new UserError('Give --out NEW, since the source is never written.');
  const draft = await openDraft(file, options);
  const write = out === undefined ? undefined : copyWriter(draft, out);
  const policy = await policyFor(draft, options, warn);
  await changingReview(draft, async (review) => {
    const stale = stalenessOf(draft, review);
    if (stale) return refuse([stale]);
    const outcome = decide(
      review,
      await manuscriptOf(draft, review),
      { accept, authorTexts, reject },
      policy,
    );
    if (outcome.kind === 'refused') return refuse(outcome.causes);
    if (write && out !== undefined) write(withNotesShown(await appliedCopy(draft, outcome, out)));
    writeReview(draft.kept, outcome.review);
    process.stdout.write(renderDecided(outcome, out));
    if (out === undefined || !accepts) return;
    const [decisions, copy] = [
      new DecisionFiles(options),
      { path: out, format: draft.format, onlyForFacts: true },
    ];
    for (const name of await acknowledgeRewrites(decisions, copy, draft.text, outcome.text)) {
      process.stderr.write(
        `Recorded in ${printable(name)} that you meant these changes, so that "prosevet compare" passes them.\n`,
      );
    }
  });
}

export async function refreshSnapshot(file: string, options: StoreOptions): Promise<void> {
  const draft = await openDraft(file, options);
  await changingReview(draft, async (review) => {
    const refreshed = stalenessOf(draft, review) ? refresh(review, draft.text, draft.format) : review;
    if (refreshed !== review) writeReview(draft.kept, refreshed);
    process.stdout.write(renderRefresh(review, refreshed));
  });
}

export async function exportMarks(
  file: string,
  options: StoreOptions & { format: 'criticmarkup' | 'docx'; out: string },
): Promise<void> {
  const draft = await openDraft(file, options);
  const write = copyWriter(draft, options.out);
  const review = requiredReview(draft);
  const stale = stalenessOf(draft, review);
  if (stale) return refuse([stale]);
  const marked = markText(review);
  write(withNotesShown(await markedCopy(draft, marked, options.format, options.out)));
  process.stdout.write(renderExport(review, marked, options.out));
}

/** The first look is before the lock, so that a mistyped `--store` leaves no folder behind. */
function changingReview(draft: Draft, work: (review: Review) => Promise<void>): Promise<void> {
  requiredReview(draft);
  return holdingStore(draft.kept, () => work(requiredReview(draft)));
}

/** A report on an old snapshot is still true of that snapshot. */
function reviewToReport(draft: Draft): Review {
  const review = readReview(draft.kept) ?? newReview(draft.text);
  const stale = stalenessOf(draft, review);
  if (stale) process.stderr.write(`${printable(stale)}\n`);
  return review;
}

function report({ format }: ReportOptions, title: string, data: unknown, outline: Piece[]): void {
  const renderers = {
    json: () => renderJson(data),
    markdown: () => outlineAsMarkdown(title, outline),
    text: () => outlineAsText(outline, colorsFor()),
  };
  process.stdout.write(renderers[format]());
}

function withNotesShown({ bytes, notes }: Copy): Uint8Array {
  for (const note of notes) warn(printable(note));
  return bytes;
}

function refuse(causes: readonly string[]): void {
  process.stderr.write(
    [...causes, 'Nothing was written.'].map((line) => `prosevet: ${printable(line)}\n`).join(''),
  );
  process.exitCode = EXIT.failed;
}

function warn(warning: string): void {
  process.stderr.write(`${warning}\n`);
}
