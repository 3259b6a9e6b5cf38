import { textRangeOf } from '@prosevet/core/document';
import type { Finding } from '@prosevet/core/findings';
import { vetRewrite, withArticle } from '@prosevet/core/revision';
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
    const edits = await replacementEdits(checked, finding);
    const words = checked.document.source.slice(finding.start, finding.end);
    const title = finding.replacement ? `Replace "${words}" with "${finding.replacement}"` : `Cut "${words}"`;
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

/** A person picks it, so unlike `--fix` it may touch a heading or a quotation. It passes the same gate. */
async function replacementEdits(checked: Checked, finding: Finding): Promise<Edit[] | undefined> {
  const { start, replacement } = finding;
  const block = checked.document.blocks.find(({ range }) => range.end > start);
  if (!block || replacement === undefined) return undefined;
  const rewrite = withArticle({ block, range: textRangeOf(block, finding), replacement });
  const vetted = rewrite && (await vetRewrite(checked, rewrite));
  return vetted?.kind === 'kept' ? vetted.edits : undefined;
}
