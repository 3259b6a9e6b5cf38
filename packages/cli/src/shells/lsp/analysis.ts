import { fileURLToPath } from 'node:url';
import { activeRules, type Settings } from '@prosevet/core/config';
import type { Document } from '@prosevet/core/document';
import type { ScanResult } from '@prosevet/core/engine';
import { messageOf } from '@prosevet/core/errors';
import type { Finding } from '@prosevet/core/findings';
import type { Format } from '@prosevet/core/formats';
import type { Rule } from '@prosevet/core/ruleset';
import type { Range } from '@prosevet/core/text';
import type * as Lsp from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { documentOf, scanGiven } from '../../app/scan.ts';
import { selectorFor } from '../../workspace/selection.ts';
import type { Workspace } from '../../workspace/workspace.ts';

/** The scan of one version of an open document. */
export interface Checked {
  kind: 'checked';
  uri: string;
  document: Document;
  format: Format;
  settings: Settings;
  result: ScanResult;
  toEditor(range: Range): Lsp.Range;
  toSource(range: Lsp.Range): Range;
}

export type Analysis = Checked | { kind: 'skipped' } | { kind: 'unchecked'; reason: string };

/** For a buffer whose name says nothing, as when it was never saved. */
const FORMAT_OF_LANGUAGE: Record<string, Format | undefined> = { markdown: 'markdown', mdx: 'mdx' };

/** Never rejects. */
export async function analyse(live: TextDocument, workspace: Workspace): Promise<Analysis> {
  const { uri, languageId } = live;
  // The live document changes under any later step.
  const text = TextDocument.create(uri, languageId, live.version, live.getText());
  try {
    const file = uri.startsWith('file:') ? fileURLToPath(uri) : `${workspace.cwd}/untitled`;
    const choice = await selectorFor(workspace, {}).met(file);
    const format = choice ? choice.kind === 'selected' && choice.format : FORMAT_OF_LANGUAGE[languageId];
    if (!format) return { kind: 'skipped' };
    const settings = await workspace.settingsFor(file);
    const scan = await scanGiven({ path: file, source: text.getText(), format }, settings);
    if (scan.kind !== 'scanned') return { kind: 'unchecked', reason: scan.reason };
    const mark = text.getText().length - scan.input.source.length;
    return {
      kind: 'checked',
      document: await documentOf(scan),
      result: scan.result,
      uri,
      format,
      settings,
      toEditor: ({ start, end }) => ({
        start: text.positionAt(start + mark),
        end: text.positionAt(end + mark),
      }),
      toSource: ({ start, end }) => ({ start: text.offsetAt(start) - mark, end: text.offsetAt(end) - mark }),
    };
  } catch (error) {
    return { kind: 'unchecked', reason: messageOf(error) };
  }
}

/** The findings that a range or a cursor touches, the narrowest first. */
export function findingsAt(checked: Checked, range: Lsp.Range): Finding[] {
  const { start, end } = checked.toSource(range);
  return checked.result.findings
    .filter((it) => it.start <= end && start <= it.end)
    .sort((a, b) => a.end - a.start - (b.end - b.start));
}

export function ruleOf({ settings }: Checked, { ruleId }: Finding): Rule {
  return activeRules(settings).checked.find(({ id }) => id === ruleId) as Rule;
}
