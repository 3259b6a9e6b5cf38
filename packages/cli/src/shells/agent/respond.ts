import { messageOf } from '@prosevet/core/errors';
import type { AgentEvent, Reply } from './event.ts';
import { REMINDER, standingGuidance, WORKER_GUIDANCE } from './guidance.ts';
import { openProject, type Project } from './project.ts';
import { afterHandoff, afterToolResult } from './reminder.ts';
import { SessionStore } from './session-store.ts';
import { type Measure, measureMessage, withMeasure } from './status.ts';

const DEFAULT_BUDGET = 200_000;

type EventOf<Kind> = Extract<AgentEvent, { kind: Kind }>;

interface Scene {
  project: Project;
  store: SessionStore;
  /** The size of the context window, if the user gave it. */
  budget: number | undefined;
}

/** A step that fails becomes a warning, and the other steps still run. */
export async function respond(event: AgentEvent, budget: number | undefined): Promise<Reply> {
  const project = await openProject(event.cwd, event.home);
  const store = new SessionStore(project.root);
  const forModel: string[] = [];
  const warnings = [...project.warnings];
  for (const step of project.check ? stepsFor(event, { project, store, budget }) : []) {
    try {
      const text = await step();
      if (text) forModel.push(text);
    } catch (error) {
      warnings.push(messageOf(error));
    }
  }
  return { forModel, forPerson: await notYetGiven(warnings, store, event.session) };
}

/** Gives what the model should read, if anything. */
type Step = () => Promise<string | undefined>;

function stepsFor(event: AgentEvent, scene: Scene): Step[] {
  const { project } = scene;
  switch (event.kind) {
    case 'start':
      return [
        async () => standingGuidance(await project.workspace.defaultSettings()),
        () => recordStart(event, scene),
      ];
    case 'worker-start':
      return [async () => WORKER_GUIDANCE];
    case 'message':
      return [() => recordMessage(event, scene)];
    case 'tool-result':
      return [
        () => reminderIfDue(event, scene),
        async () => event.written && (await import('./written-file.ts')).cardFor(event.written, project),
      ];
  }
}

async function recordStart({ session, isHandoff }: EventOf<'start'>, { store }: Scene): Promise<undefined> {
  await store.update(session, ({ reminder }) => ({
    reminder: isHandoff ? afterHandoff(reminder) : reminder,
  }));
}

async function recordMessage(event: EventOf<'message'>, { project, store }: Scene): Promise<undefined> {
  let measure: Measure = 'unavailable';
  try {
    measure = await measureMessage(event.text(), project.workspace.cwd);
  } finally {
    await store.update(event.session, ({ tally }) => ({ tally: withMeasure(tally, measure) }));
  }
}

async function reminderIfDue(
  event: EventOf<'tool-result'>,
  { project, store, budget }: Scene,
): Promise<string | undefined> {
  // A worker has a context of its own, whose size the host does not tell.
  if (!project.remind || event.byWorker) return undefined;
  const moment = { ...project, paused: store.isPaused(), context: event.context() };
  let isDue = false;
  await store.update(event.session, (it) => {
    const next = afterToolResult(it.reminder, { ...moment, budget: budget ?? it.budget ?? DEFAULT_BUDGET });
    isDue = next.send;
    return { reminder: next.state };
  });
  return isDue ? REMINDER : undefined;
}

/** If the state cannot be kept, a warning is repeated rather than lost. */
async function notYetGiven(warnings: string[], store: SessionStore, id: string): Promise<string[]> {
  let fresh = warnings;
  if (warnings.length === 0) return fresh;
  await store
    .update(id, ({ warned }) => {
      fresh = warnings.filter((warning) => !warned.includes(warning));
      return { warned: [...warned, ...fresh] };
    })
    .catch(() => {});
  return fresh;
}
