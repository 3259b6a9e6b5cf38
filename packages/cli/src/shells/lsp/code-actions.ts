import { textRangeOf } from '@prosevet/core/document';
import type { Finding } from '@prosevet/core/findings';
import { vetRewrite, withArticle } from '@prosevet/core/revision';
import { applyFixes, fixFinding } from '@prosevet/core/revision/fixes';
import { type Edit, printable } from '@prosevet/core/text';
import { type CodeAction, CodeActionKind, type Range } from 'vscode-languageserver';
import { type Checked, findingsAt, ruleOf } from './analysis.ts';
import { diagnosticOf } from './diagnostics.ts';
import { suppressionFor } from './suppression.ts';

// Editors ask at every move of the cursor, and a selection may hold the whole document.
const MOST_FINDINGS = 8;

/** The replacements first, then a suppression for each reason that a rule accepts. */
export async function codeActionsAt(checked: Checked, range: Range): Promise<CodeAction[]> {
  const fixes: CodeAction[] = [];
  const suppressions = new Map<string, CodeAction>();
  for (const finding of findingsAt(checked, range).slice(0, MOST_FINDINGS)) {
    const action = (title: string, edits: Edit[]): CodeAction => ({
      title: printable(title),
      kind: CodeActionKind.QuickFix,
      diagnostics: [diagnosticOf(checked, finding)],
      edit: {
        changes: { [checked.uri]: edits.map((it) => ({ range: checked.toEditor(it), newText: it.text })) },
      },
    });
    const mend = finding.fix && (await fixFinding(checked, finding));
    const edits = mend?.edits ?? (await replacementEdits(checked, finding));
    const title = titleOf(checked, finding) + (mend?.renames.size ? RENAMES : '');
    if (edits) fixes.push({ ...action(title, edits), isPreferred: true });

    const rule = ruleOf(checked, finding);
    const editFor = await suppressionFor(checked.document, checked.format, finding, rule);
    if (!editFor) continue;
    for (const reason of rule.exceptions) {
      const edit = editFor(reason);
      suppressions.set(`${edit.start} ${edit.text}`, action(`Suppress ${rule.id} here: ${reason}`, [edit]));
    }
  }
  return [...fixes, ...suppressions.values()];
}

const RENAMES = ' (links from other files to the old heading are not mended)';

const TITLES: Record<string, string> = {
  dash: 'Replace this dash',
  'heading-case': 'Change the case of this heading',
  emoji: 'Remove this emoji',
  bold: 'Remove this bold',
  'bold-line': 'Make this line a heading',
  rule: 'Remove this rule',
};

function titleOf(checked: Checked, finding: Finding): string {
  const words = checked.document.source.slice(finding.start, finding.end);
  const { replacement } = finding;
  return (
    TITLES[ruleOf(checked, finding).autofix ?? ''] ??
    (replacement ? `Replace "${words}" with "${replacement}"` : `Cut "${words}"`)
  );
}

/** What `--fix` does, for an editor to run on save, and what `--unsafe-fixes` adds, for a person to pick. */
const WHOLE_FILE = [
  { kind: 'source.fixAll.prosevet', level: 'safe', title: 'Make all safe fixes' },
  { kind: 'source.unsafeFixes.prosevet', level: 'unsafe', title: 'Make all fixes, the unsafe ones too' },
] as const;

/** They cost a scan or more, so they are made only when an editor asks for their kind. */
export async function wholeFileActions(checked: Checked, only: readonly string[]): Promise<CodeAction[]> {
  const { document, format, settings, uri } = checked;
  const actions: CodeAction[] = [];
  for (const { kind, level, title } of WHOLE_FILE) {
    if (!only.some((asked) => `${kind}.`.startsWith(`${asked}.`))) continue;
    const { scanned, applied, renames } = await applyFixes(checked, format, settings, level);
    const edit = {
      range: checked.toEditor({ start: 0, end: document.source.length }),
      newText: scanned.document.source,
    };
    if (applied > 0)
      actions.push({
        title: title + (renames.size > 0 ? RENAMES : ''),
        kind,
        edit: { changes: { [uri]: [edit] } },
      });
  }
  return actions;
}

/** A person picks it, so unlike `--fix` it may touch a heading or a quotation. It passes the same gate. */
async function replacementEdits(checked: Checked, finding: Finding): Promise<Edit[] | undefined> {
  const { start, replacement } = finding;
  const block = checked.document.blocks.find(({ range }) => range.end > start);
  if (!block || block.range.start > start || replacement === undefined) return undefined;
  const rewrite = withArticle({ block, range: textRangeOf(block, finding), replacement });
  const vetted = rewrite && (await vetRewrite(checked, rewrite));
  return vetted?.kind === 'kept' ? vetted.edits : undefined;
}
