import { messageOf } from '@prosevet/core/errors';
import { EXIT } from './report/exit.ts';
import { workflowCommand } from './reporters/github.ts';
import { runAction } from './shells/action/run.ts';

// A check that cannot start fails the step even when it only advises, or nobody would learn of it.
process.exitCode = await runAction(process.env).catch((error: unknown) => {
  process.stdout.write(`${workflowCommand('error', { title: 'prosevet' }, messageOf(error))}\n`);
  return EXIT.incomplete;
});
