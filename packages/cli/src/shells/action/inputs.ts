import { UserError } from '@prosevet/core/errors';
import { PROFILE_NAMES, type ProfileName } from '@prosevet/core/ruleset';

export interface ActionInputs {
  paths: string[];
  profile?: ProfileName;
  config?: string;
  baseline?: string;
  changedOnly: boolean;
  changedLines: boolean;
  checkDescription: boolean;
  failOnFindings: boolean;
  failOnNew: boolean;
}

/** action.yml hands over each input in a variable, so that no shell ever reads one. */
export function readInputs(env: NodeJS.ProcessEnv): ActionInputs {
  const text = (name: string): string | undefined =>
    env[`INPUT_${name.toUpperCase().replaceAll('-', '_')}`]?.trim() || undefined;
  const choice = <T extends string>(name: string, choices: readonly T[]): T | undefined => {
    const chosen = choices.find((it) => it === text(name)?.toLowerCase());
    if (chosen || text(name) === undefined) return chosen;
    throw new UserError(`The input ${name} is "${text(name)}". Give one of: ${choices.join(', ')}.`);
  };
  const flag = (name: string): string | undefined => choice(name, ['true', 'false']);
  const failOnNew = flag('fail-on-new') === 'true';
  return {
    paths: (text('paths') ?? '.').split(/\s*\n\s*/),
    profile: choice('profile', PROFILE_NAMES),
    config: text('config'),
    baseline: text('baseline'),
    changedOnly: flag('changed-only') !== 'false',
    // With no baseline, only the changed lines can tell what is new.
    changedLines: flag('changed-lines') === 'true' || (failOnNew && !text('baseline')),
    checkDescription: flag('check-description') === 'true',
    failOnFindings: flag('fail-on-findings') === 'true',
    failOnNew,
  };
}
