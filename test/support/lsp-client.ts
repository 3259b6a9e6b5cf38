import type { ChildProcess } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { createMessageConnection, type Diagnostic } from 'vscode-languageserver/node';

/** Speaks to a started language server as an editor would. Each change resolves with its diagnostics. */
export async function lspClient({ stdout, stdin }: ChildProcess) {
  const connection = createMessageConnection(stdout as Readable, stdin as Writable);
  const waiting = new Map<string, (diagnostics: Diagnostic[]) => void>();
  connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) =>
    waiting.get(uri)?.(diagnostics),
  );
  connection.listen();
  await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });
  let version = 0;
  const next = (uri: string) => new Promise<Diagnostic[]>((done) => waiting.set(uri, done));
  const notify = (method: string, uri: string, fields = {}, more = {}) => {
    connection.sendNotification(`textDocument/${method}`, {
      textDocument: { uri, version: ++version, ...fields },
      ...more,
    });
    return next(uri);
  };
  return {
    next,
    open: (uri: string, text: string, languageId = '') => notify('didOpen', uri, { text, languageId }),
    change: (uri: string, change: object) => notify('didChange', uri, {}, { contentChanges: [change] }),
    close: (uri: string) => notify('didClose', uri),
    ask: (method: string, uri: string, more: object) =>
      connection.sendRequest(`textDocument/${method}`, { textDocument: { uri }, ...more }),
    /** Resolves with the document's diagnostics after the command. */
    async run(command: object, uri: string) {
      await connection.sendRequest('workspace/executeCommand', command);
      return next(uri);
    },
    async stop() {
      await connection.sendRequest('shutdown');
      await connection.sendNotification('exit');
    },
  };
}
