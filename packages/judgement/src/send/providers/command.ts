import { type ChildProcess, spawn } from 'node:child_process';
import { CallFailure } from './failure.ts';
import type { Provider } from './provider.ts';

const MAX_OUTPUT = 32 * 1024 * 1024;
/** What a shell exits with when it cannot find a command, or cannot run it. */
const CANNOT_RUN = [126, 127];
const HAS_GROUPS = process.platform !== 'win32';

/** The prompt row goes in on stdin, so that no document's text ever reaches the shell. */
export function command(line: string): Provider {
  return {
    ask: (row, signal) =>
      new Promise((resolve, reject) => {
        const child = spawn(line, { shell: true, detached: HAS_GROUPS });
        const abandon = (reason: unknown): void => {
          killTree(child);
          reject(reason);
        };
        signal.addEventListener('abort', () => abandon(signal.reason), { once: true });
        const output = { stdout: '', stderr: '' };
        for (const stream of ['stdout', 'stderr'] as const) {
          child[stream].setEncoding('utf8').on('data', (chunk: string) => {
            output[stream] += chunk;
            if (output[stream].length <= MAX_OUTPUT) return;
            abandon(new CallFailure('call', `the command wrote more than 32 MiB to ${stream}`));
          });
        }
        child.on('error', (error) => reject(new CallFailure('run', `--command: ${error.message}`)));
        child.on('close', (status, killedBy) => {
          if (status === 0) return resolve({ kind: 'answered', text: output.stdout });
          const said = output.stderr.trim().split('\n').slice(-3).join(' ');
          const message = `the command ended with ${killedBy ?? `status ${status}`}${said && `: ${said}`}`;
          reject(new CallFailure(CANNOT_RUN.includes(status ?? 0) ? 'run' : 'call', message));
        });
        // A command may exit without reading its input.
        child.stdin.on('error', () => {}).end(`${JSON.stringify(row)}\n`);
      }),
  };
}

function killTree(child: ChildProcess): void {
  child.stdout?.destroy();
  child.stderr?.destroy();
  try {
    if (child.pid) process.kill(HAS_GROUPS ? -child.pid : child.pid, 'SIGKILL');
  } catch {
    // It has already gone.
  }
}
