import { type Command, Option } from 'commander';
import { createConnection } from 'vscode-languageserver/node';
import type { SettingsOptions } from '../../workspace/workspace.ts';
import { serveLanguage } from '../lsp/server.ts';
import { addExamples, addSettingsOptions } from './options.ts';

export function define(command: Command): void {
  addSettingsOptions(command)
    .option('--stdio', 'talk over stdin and stdout, which is the only way')
    .option('--judgement <dir>', 'show the confirms of this run (default: the last one in the project)')
    // Some clients add it, and the library reads it from the arguments itself.
    .addOption(new Option('--clientProcessId <pid>').hideHelp())
    .action((options: SettingsOptions) =>
      serveLanguage(createConnection(process.stdin, process.stdout), options),
    );
  addExamples(command, 'prosevet lsp --stdio');
}
