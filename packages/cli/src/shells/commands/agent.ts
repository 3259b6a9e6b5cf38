import { type Command, CommanderError } from 'commander';
import { install, printGuidance, printStatus, runHook, setPaused } from '../agent/actions.ts';
import { addExamples, wholeNumber } from './options.ts';

export function define(command: Command): void {
  const add = (name: string, summary: string, ...examples: string[]): Command =>
    addExamples(command.command(name).description(summary), ...examples.map((it) => `prosevet agent ${it}`));
  const forHost = (it: Command): Command =>
    it.option('--untrusted', 'the host does not trust this project: read no config, and do nothing');

  forHost(add('guidance', 'print the standing instruction', 'guidance', 'guidance --worker'))
    .option('--worker', 'print one sentence, for a worker')
    .action(printGuidance);
  forHost(add('hook', 'answer one hook event on stdin', 'hook < event.json'))
    .option('--context-budget <tokens>', 'the size of the context window', wholeNumber(1))
    // A mistake in the settings would otherwise exit 2, which blocks the host.
    .exitOverride(({ code, message }) => {
      throw new CommanderError(0, code, message);
    })
    .action(runHook);
  forHost(add('status', 'print how many messages had a surface fault', 'status')).action(printStatus);
  add('install', 'print the settings for Claude Code', 'install', 'install --write --program "npx prosevet"')
    .option('--write', 'merge them into the settings file')
    .option('--settings <file>', 'the settings file', '.claude/settings.json')
    .option('--program <command>', "how the host's shell starts prosevet", 'prosevet')
    .action(install);
  add('pause', 'hold back the reminders in this project', 'pause').action(() => setPaused(true));
  add('resume', 'let the reminders go out again', 'resume').action(() => setPaused(false));
  addExamples(command, 'prosevet agent install --write', 'prosevet agent status');
}
