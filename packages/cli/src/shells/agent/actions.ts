import { messageOf } from '@prosevet/core/errors';
import { printable } from '@prosevet/core/text';
import { renderJson } from '../../reporters/json.ts';
import { agentEvent, hookOutput, readHookInput, readStatusInput } from './claude-code/protocol.ts';
import { installInto, withOurHooks } from './claude-code/settings.ts';
import { standingGuidance, WORKER_GUIDANCE } from './guidance.ts';
import { readHostInput } from './host-input.ts';
import { openProject, type Project } from './project.ts';
import { respond } from './respond.ts';
import { SessionStore } from './session-store.ts';
import { statusLine } from './status.ts';

const HOOK_PATIENCE_MS = 3000;
const STATUS_PATIENCE_MS = 200;

interface HostOptions {
  untrusted?: boolean;
}

export async function printGuidance({
  worker,
  untrusted,
}: HostOptions & { worker?: boolean }): Promise<void> {
  if (untrusted) return;
  const { check, workspace } = await openAndWarn('.');
  if (check) print(worker ? WORKER_GUIDANCE : standingGuidance(await workspace.defaultSettings()));
}

/** It always exits 0: to the host, 2 means "block". */
export async function runHook({
  untrusted,
  contextBudget,
}: HostOptions & { contextBudget?: number }): Promise<void> {
  try {
    const input = readHookInput(await readHostInput(HOOK_PATIENCE_MS));
    const event = untrusted ? undefined : agentEvent(input);
    if (event) process.stdout.write(hookOutput(input, await respond(event, contextBudget)));
  } catch (error) {
    warn(messageOf(error));
  }
}

export async function printStatus({ untrusted }: HostOptions): Promise<void> {
  try {
    const { session, cwd = '.', home, budget } = readStatusInput(await readHostInput(STATUS_PATIENCE_MS));
    if (untrusted) return;
    const project = await openAndWarn(cwd, home);
    if (project.isBroken) print('writing unavailable');
    if (!project.check) return;
    const store = new SessionStore(project.root);
    const known = store.read(session);
    // Hook events do not carry the size of the context window, so it is kept for them here.
    if (session && budget && budget !== known.budget) await store.update(session, () => ({ budget }));
    print(statusLine(known.tally));
  } catch (error) {
    warn(messageOf(error));
    print('writing unavailable');
  }
}

export async function install(options: {
  write?: boolean;
  settings: string;
  program: string;
}): Promise<void> {
  if (options.write) print(installInto(options.settings, options.program).map(printable).join('\n'));
  else process.stdout.write(renderJson(withOurHooks({}, options.program)));
  const { check } = await openAndWarn('.');
  if (!check) warn('The hooks do nothing until prosevet.toml has "check = true" under [agent].');
}

export async function setPaused(paused: boolean): Promise<void> {
  new SessionStore((await openAndWarn('.')).root).setPaused(paused);
  print(paused ? 'Reminders are paused in this project.' : 'Reminders are no longer paused in this project.');
}

async function openAndWarn(folder: string, home?: string): Promise<Project> {
  const project = await openProject(folder, home);
  project.warnings.forEach(warn);
  return project;
}

function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

function warn(text: string): void {
  process.stderr.write(`prosevet: ${printable(text)}\n`);
}
