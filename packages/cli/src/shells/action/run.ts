import { appendFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { runLint } from '../../app/lint/run.ts';
import { scanGiven, scanInputs } from '../../app/scan.ts';
import { exitStatusOf } from '../../report/builder.ts';
import { EXIT, type ExitStatus } from '../../report/exit.ts';
import { renderGithub } from '../../reporters/github.ts';
import { repositoryPaths } from '../../workspace/repository-path.ts';
import type { Outcome } from '../../workspace/scanning/scanner.ts';
import { selectorFor } from '../../workspace/selection.ts';
import { expandTargets } from '../../workspace/targets.ts';
import { Workspace } from '../../workspace/workspace.ts';
import { changedFiles, forkPoint, type PullRequest, readPullRequest } from './event.ts';
import { type ActionInputs, readInputs } from './inputs.ts';
import { renderSummary } from './summary.ts';

/** An override in a config can match it. */
const DESCRIPTION_PATH = 'PULL_REQUEST_DESCRIPTION';

export async function runAction(env: NodeJS.ProcessEnv): Promise<ExitStatus> {
  const inputs = readInputs(env);
  const request = readPullRequest(env.GITHUB_EVENT_PATH);
  const workspace = new Workspace(inputs);
  if (inputs.checkDescription && !request) {
    workspace.warnings.push('No description was checked, since this event is no pull request.');
  }
  const failOnNew = inputs.failOnNew && Boolean(request ?? inputs.baseline);
  if (inputs.failOnNew && !failOnNew) {
    workspace.warnings.push('fail-on-new was not applied, since it needs a pull request or a baseline.');
  }
  const { report } = await runLint(
    scanRequest(inputs, request, workspace),
    { ...inputs, failOnNew },
    workspace,
  );
  const status = exitStatusOf(report);
  process.stdout.write(renderGithub(report, repositoryPaths(workspace.cwd, env.GITHUB_WORKSPACE)));
  if (env.GITHUB_STEP_SUMMARY) appendFileSync(env.GITHUB_STEP_SUMMARY, renderSummary(report));
  if (env.GITHUB_OUTPUT)
    appendFileSync(env.GITHUB_OUTPUT, `status=${status}\nscore=${report.summary.score}\n`);
  return inputs.failOnFindings || failOnNew ? status : EXIT.passed;
}

async function* scanRequest(
  inputs: ActionInputs,
  request: PullRequest | undefined,
  workspace: Workspace,
): AsyncGenerator<Outcome> {
  if (request && (inputs.changedOnly || inputs.changedLines)) yield* scanChanged(inputs, request, workspace);
  else yield* scanInputs(inputs.paths, inputs, workspace);
  if (request && inputs.checkDescription) {
    const source = request.body ?? '';
    const settings = await workspace.settingsFor(DESCRIPTION_PATH);
    yield scanGiven({ path: DESCRIPTION_PATH, source, format: 'markdown' }, settings);
  }
}

async function* scanChanged(
  inputs: ActionInputs,
  request: PullRequest,
  workspace: Workspace,
): AsyncGenerator<Outcome> {
  const changed = changedFiles(workspace.cwd, request);
  const file: string[] = [];
  for (const choice of await expandTargets(inputs.paths, [], selectorFor(workspace, inputs))) {
    const isTarget = inputs.paths.some((path) => resolve(path) === resolve(choice.path));
    if (choice.kind === 'selected') {
      if (changed.has(choice.path)) file.push(choice.file);
    } else if (isTarget || changed.has(choice.path)) yield choice;
  }
  const since = inputs.changedLines ? forkPoint(workspace.cwd, request) : undefined;
  if (file.length > 0) yield* scanInputs([], { ...inputs, file, since }, workspace);
  else workspace.warnings.push('The pull request changes no file that is checked.');
}
