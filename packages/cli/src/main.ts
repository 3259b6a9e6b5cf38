import { messageOf, UserError } from '@prosevet/core/errors';
import { printable } from '@prosevet/core/text';
import { CommanderError } from 'commander';
import { EXIT } from './report/exit.ts';
import { runProgram } from './shells/commands/program.ts';

function describe(error: unknown): string {
  // A system error already names its cause and its path.
  const expected = error instanceof UserError || (error instanceof Error && 'syscall' in error);
  const hint = '\nThis is a fault in prosevet. Set PROSEVET_DEBUG=1 to see where.';
  return expected ? messageOf(error) : `${messageOf(error)}${hint}`;
}

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has printed its own message, or the help that was asked for.
    process.exitCode = error.exitCode === 0 ? EXIT.passed : EXIT.incomplete;
    return;
  }
  const text = process.env.PROSEVET_DEBUG && error instanceof Error ? String(error.stack) : describe(error);
  process.stderr.write(`prosevet: ${text.split('\n').map(printable).join('\n')}\n`);
  process.exitCode = EXIT.incomplete;
}

// A reader such as `head` may close the pipe early. That is no fault, and the status still holds.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE' && stream === process.stdout) fail(error);
  });
}
// The lock's library would end the process here, before the failed write can name its cause.
process.on('SIGXFSZ', () => {});
process.on('uncaughtException', (error) => {
  fail(error);
  process.exit();
});

runProgram(process.argv.slice(2)).catch(fail);
