import { messageOf } from '@prosevet/core/errors';
import {
  CodeActionKind,
  type Connection,
  type Diagnostic,
  LSPErrorCodes,
  ResponseError,
  TextDocumentSyncKind,
  TextDocuments,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { VERSION } from '../../version.ts';
import type { SettingsOptions } from '../../workspace/workspace.ts';
import { type Analysis, analyse, type Checked } from './analysis.ts';
import { diagnosticsOf, hoverAt, notice } from './diagnostics.ts';
import { COMMANDS, fileOf, ReviewWatcher } from './review-watcher.ts';
import { WatchedWorkspace } from './watched-workspace.ts';

// Long enough to take in the edits that queued up during a scan, and too short to notice.
const SETTLE_MS = 2;
const CONFIG_POLL_MS = 1000;

export function serveLanguage(
  connection: Connection,
  options: SettingsOptions & { judgement?: string },
): void {
  const documents = new TextDocuments(TextDocument);
  /** Only of each open document's present text. */
  const analyses = new Map<string, Promise<Analysis>>();
  const timers = new Map<string, NodeJS.Timeout>();
  const reviews = new ReviewWatcher(options.judgement);
  let workspace = new WatchedWorkspace(options);

  function analysisOf(document: TextDocument): Promise<Analysis> {
    const analysis = analyses.get(document.uri) ?? analyse(document, workspace);
    analyses.set(document.uri, analysis);
    return analysis;
  }

  async function checked(uri: string): Promise<Checked | undefined> {
    const document = documents.get(uri);
    const analysis = document && (await analysisOf(document));
    return analysis?.kind === 'checked' ? analysis : undefined;
  }

  async function publish(document: TextDocument): Promise<void> {
    const { uri, version } = document;
    const pending = analysisOf(document);
    const analysis = await pending;
    const diagnostics = [...diagnosticsOf(analysis), ...(await confirmsIn(analysis))];
    for (const warning of workspace.warnings.splice(0)) connection.console.warn(warning);
    if (analyses.get(uri) === pending) await connection.sendDiagnostics({ uri, version, diagnostics });
  }

  async function confirmsIn(analysis: Analysis): Promise<Diagnostic[]> {
    try {
      return analysis.kind === 'checked'
        ? ((await reviews.confirmsOf(analysis.uri))?.diagnosticsIn(analysis) ?? [])
        : [];
    } catch (error) {
      return [notice(`The last review cannot be shown: ${messageOf(error)}`)];
    }
  }

  function followReviews(): void {
    for (const document of documents.all()) if (reviews.refresh(document.uri)) recheck(document);
  }

  function forget(uri: string): void {
    clearTimeout(timers.get(uri));
    timers.delete(uri);
    analyses.delete(uri);
  }

  function recheck(document: TextDocument): void {
    forget(document.uri);
    timers.set(document.uri, setTimeout(publish, SETTLE_MS, document));
  }

  function followConfig(): void {
    if (!workspace.isStale()) return;
    workspace = new WatchedWorkspace(options);
    documents.all().forEach(recheck);
  }

  connection.onInitialize(({ workspaceFolders, rootUri }) => {
    const roots = (workspaceFolders ?? [{ uri: rootUri ?? '' }]).flatMap(({ uri }) => fileOf(uri) ?? []);
    if (roots.length > 0) reviews.roots = roots;
    return {
      serverInfo: { name: 'prosevet', version: VERSION },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
        hoverProvider: true,
        executeCommandProvider: { commands: Object.values(COMMANDS) },
        codeActionProvider: {
          codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.SourceFixAll, CodeActionKind.Source],
        },
      },
    };
  });
  connection.onHover(async ({ textDocument, position }) => {
    const analysis = await checked(textDocument.uri);
    return analysis ? hoverAt(analysis, position) : null;
  });
  connection.onCodeAction(async ({ textDocument, range, context }) => {
    const analysis = await checked(textDocument.uri);
    if (!analysis) return [];
    const { codeActionsAt, wholeFileActions } = await import('./code-actions.ts');
    const { only = [CodeActionKind.QuickFix] } = context;
    const quick = only.includes(CodeActionKind.QuickFix) ? await codeActionsAt(analysis, range) : [];
    const confirms = only.includes(CodeActionKind.QuickFix)
      ? await reviews.confirmsOf(analysis.uri).catch(() => undefined)
      : undefined;
    return [
      ...quick,
      ...(confirms?.actionsAt(analysis, range) ?? []),
      ...(await wholeFileActions(analysis, only)),
    ];
  });
  connection.onExecuteCommand(async ({ command, arguments: [uri, id] = [] }) => {
    try {
      await (await reviews.confirmsOf(String(uri)))?.execute(command, id);
    } catch (error) {
      return new ResponseError(LSPErrorCodes.RequestFailed, messageOf(error));
    }
    reviews.forget(String(uri));
    followReviews();
    return null;
  });
  documents.onDidChangeContent(({ document }) => {
    followConfig();
    recheck(document);
  });
  documents.onDidClose(({ document: { uri } }) => {
    forget(uri);
    reviews.forget(uri);
    return connection.sendDiagnostics({ uri, diagnostics: [] });
  });
  documents.onDidSave(followConfig);
  connection.onDidChangeWatchedFiles(followConfig);
  setInterval(followConfig, CONFIG_POLL_MS).unref();
  setInterval(followReviews, CONFIG_POLL_MS).unref();
  documents.listen(connection);
  connection.listen();
}
