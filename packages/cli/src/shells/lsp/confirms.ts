import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { applyEdits, printable, type Range } from '@prosevet/core/text';
import { isPassageRewrite, placeChanges, Tracker } from '@prosevet/judgement/decisions';
import { FILES, openFinishedRun, openRun } from '@prosevet/judgement/run';
import * as Lsp from 'vscode-languageserver';
import { record } from '../../app/decide/accept.ts';
import { acknowledgeRewrites } from '../../app/decide/acknowledge.ts';
import { dismissItems } from '../../app/decide/dismiss.ts';
import { homeOf, type Review, reviewOfRun, standingOf } from '../../app/decide/review.ts';
import type { Item, ReviewedDocument } from '../../report/review.ts';
import { UNEXPLAINED } from '../../reporters/judgement/entries.ts';
import { shortened } from '../../reporters/wording.ts';
import type { Checked } from './analysis.ts';
import type { FoundRun } from './finished-runs.ts';
import { COMMANDS } from './review-watcher.ts';

/** Of the newest run that holds the file. */
export function lastConfirmsOf(file: string, runs: readonly FoundRun[]): Confirms | undefined {
  const finishedAt = ({ folder }: FoundRun): number => statSync(join(folder, FILES.report)).mtimeMs;
  for (const { folder, home } of runs.toSorted((a, b) => finishedAt(b) - finishedAt(a))) {
    const path = pathIn(folder, home, file);
    if (path === undefined) continue;
    const whole = reviewOfRun(openFinishedRun(folder), home);
    const review = { ...whole, documents: whole.documents.filter(({ summary }) => summary.path === path) };
    return new Confirms(review, standingOf(review)[0] as ReviewedDocument);
  }
  return undefined;
}

/** Another program's folder may have files of the same names. */
function pathIn(folder: string, home: string, file: string): string | undefined {
  try {
    const run = openRun(folder);
    const start = homeOf(run, home);
    return run.manifest.documents.find(({ path }) => resolve(start, path) === file)?.path;
  } catch {
    return undefined;
  }
}

interface Standing {
  item: Item;
  range: Range;
  diagnostic: Lsp.Diagnostic;
}

/** A review's confirms in one file, shown in the editor's text for as long as their words stand there. */
export class Confirms {
  private readonly standing = new WeakMap<Checked, Standing[]>();
  /** The editor makes an edit before it runs the command, so the two texts are kept from the offer. */
  private readonly offers = new Map<string, [before: string, after: () => string]>();

  constructor(
    private readonly review: Review,
    private readonly document: ReviewedDocument,
  ) {}

  diagnosticsIn(checked: Checked): Lsp.Diagnostic[] {
    return this.standingIn(checked).map(({ diagnostic }) => diagnostic);
  }

  actionsAt(checked: Checked, at: Lsp.Range): Lsp.CodeAction[] {
    const { start, end } = checked.toSource(at);
    const {
      uri,
      document: { source },
    } = checked;
    const touched = this.standingIn(checked).filter(({ range }) => range.start <= end && start <= range.end);
    return touched.flatMap(({ item: { id, row, change }, diagnostic }) => {
      const action = (title: string, command: string): Lsp.CodeAction => ({
        title: printable(title),
        kind: Lsp.CodeActionKind.QuickFix,
        diagnostics: [diagnostic],
        command: { title: printable(title), command, arguments: [uri, id] },
      });
      const dismissal = action(`Dismiss ${row.rule_id} here, for good`, COMMANDS.dismiss);
      const [placing] = change ? placeChanges(this.document.load().source, source, [change]) : [];
      if (placing?.kind !== 'fits') return [dismissal];
      this.offers.set(id, [source, () => applyEdits(source, placing.edits)]);
      const what = isPassageRewrite(row)
        ? 'rewrite of this passage'
        : row.rewrite
          ? `rewrite "${shortened(row.rewrite)}"`
          : `cut of "${shortened(row.prose)}"`;
      const edits = placing.edits.map((it) => ({ range: checked.toEditor(it), newText: it.text }));
      return [
        { ...action(`Accept the ${what}`, COMMANDS.accept), edit: { changes: { [uri]: edits } } },
        dismissal,
      ];
    });
  }

  async execute(command: string, id: unknown): Promise<void> {
    const item = this.document.items.find((it) => it.id === id);
    if (item && command === COMMANDS.dismiss) await dismissItems(this.review, [item]);
    if (!item?.change || command !== COMMANDS.accept) return;
    const offer = this.offers.get(item.id);
    if (offer) await acknowledgeRewrites(this.review.decisions(), this.document.load(), offer[0], offer[1]());
    await record(this.review, [[item, item.change.edits]], true);
  }

  private standingIn(checked: Checked): Standing[] {
    const standing = this.standing.get(checked) ?? this.find(checked);
    this.standing.set(checked, standing);
    return standing;
  }

  private find(checked: Checked): Standing[] {
    const items = this.document.items.filter(({ state }) => state !== 'dismissed');
    if (items.length === 0) return [];
    const [earlier, now] = [this.document.load().source, checked.document.source];
    const tracker = new Tracker(earlier, now);
    return items.flatMap((item) => {
      const { row, change, state } = item;
      const range = tracker.find(row);
      const isHere = row.against !== undefined && row.against.path === undefined;
      const other = row.against && isHere ? tracker.find(row.against) : undefined;
      if (!range || (isHere && !other)) return [];
      // A rewrite that only adds leaves the quoted words standing.
      if (state === 'applied' && change && placeChanges(earlier, now, [change], tracker)[0]?.kind === 'made')
        return [];
      const isPassage = isPassageRewrite(row);
      const firstLine = now.slice(range.start, range.end).split(/[\r\n]/, 1)[0] ?? '';
      const said = [
        isPassage ? 'A model has rewritten this passage.' : "Model's opinion:",
        row.explanation,
        row.against?.path !== undefined &&
          `${row.against.path}:${row.against.line} says: "${shortened(row.against.quote)}"`,
        row.unexplained && UNEXPLAINED,
      ];
      const diagnostic: Lsp.Diagnostic = {
        range: checked.toEditor(
          isPassage ? { start: range.start, end: range.start + firstLine.length } : range,
        ),
        severity: isPassage ? Lsp.DiagnosticSeverity.Hint : Lsp.DiagnosticSeverity.Information,
        source: 'prosevet',
        code: row.rule_id,
        message: printable(said.filter(Boolean).join(' ')),
        relatedInformation: other && [
          { location: { uri: checked.uri, range: checked.toEditor(other) }, message: 'The other place' },
        ],
      };
      return { item, range, diagnostic };
    });
  }
}
