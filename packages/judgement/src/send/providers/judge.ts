import { UserError } from '@prosevet/core/errors';
import { digestOf } from '@prosevet/core/text';
import type { Effort, Endpoint, Provider, ProviderName } from './provider.ts';
import { baseUrlOf, SERVICES, type ServiceName, setting } from './services.ts';

/** What the user chose, by flag. Nothing here may come from a config file, which anyone could check in. */
export interface JudgeChoice {
  provider: ProviderName;
  model?: string;
  baseUrl?: string;
  command?: string;
  recording?: string;
  maxTokens: number;
  contextSize: number;
  effort?: Effort;
}

/** Who answers. It is written to files, so a URL or command, which may hold a secret, is there only as a hash. */
export interface Judge {
  id: string;
  provider: string;
  model?: string | undefined;
}

/** The newest Sonnet whose price is known, so that an estimate and --max-cost work with no other flag. */
const DEFAULT_ANTHROPIC_MODEL = 'claude-sonnet-5-5';

/** Checks the choice and opens no socket. A recording has no provider behind it. */
export async function appoint(choice: JudgeChoice): Promise<{ judge: Judge; provider?: Provider }> {
  const { provider: name, command, recording } = choice;
  for (const [flag, value, owner] of [
    ['--command', command, 'command'],
    ['--recording', recording, 'replay'],
  ]) {
    if (name === owner && !value) throw new UserError(`--provider ${name} needs ${flag}.`);
    if (name !== owner && value) throw new UserError(`${flag} goes with --provider ${owner}.`);
  }
  if (choice.effort && (name === 'replay' || name === 'command'))
    throw new UserError(`--effort has no effect with --provider ${name}.`);
  if (name === 'replay') return { judge: identify(name, choice.model) };
  if (name === 'command') {
    const provider = (await import('./command.ts')).command(command ?? '');
    return { judge: identify(name, choice.model, command), provider };
  }
  const endpoint = await endpointOf(name, choice);
  const provider = await connect(name, endpoint, choice);
  return { judge: identify(name, endpoint.model, endpoint.baseUrl), provider };
}

/** Each SDK is large, so only the one that was named is loaded. */
async function connect(name: ServiceName, endpoint: Endpoint, choice: JudgeChoice): Promise<Provider> {
  switch (name) {
    case 'anthropic':
      return (await import('./anthropic.ts')).anthropic(endpoint);
    case 'bedrock':
      return (await import('./bedrock.ts')).bedrock(endpoint);
    case 'vertex':
      return (await import('./vertex.ts')).vertex(endpoint);
    case 'openai':
    case 'azure':
      return (await import('./openai.ts'))[name](endpoint);
    case 'ollama':
      return (await import('./ollama.ts')).ollama(endpoint, choice.contextSize);
  }
}

function identify(provider: string, model: string | undefined, where?: string): Judge {
  return { id: digestOf({ provider, model, where }), provider, model };
}

async function endpointOf(name: ServiceName, choice: JudgeChoice): Promise<Endpoint> {
  const service = SERVICES[name];
  const model = choice.model || (name === 'anthropic' ? DEFAULT_ANTHROPIC_MODEL : undefined);
  if (!model) throw new UserError(`--provider ${name} needs --model.`);
  const baseUrl = baseUrlOf(name, choice.baseUrl);
  const key = setting(service.key);
  // A compatible server of the user's own may need no key, and two of the clouds have other credentials.
  if (!key && (name === 'anthropic' || name === 'azure' || baseUrl === SERVICES.openai.url())) {
    throw new UserError(`--provider ${name} needs an API key. Set ${service.key} in the environment.`);
  }
  if (key && !/^[!-~]+$/.test(key)) throw new UserError(`${service.key} holds a character that no key has.`);
  const fetch = (await import('./network.ts')).fetchFor(baseUrl);
  return { baseUrl, key, fetch, model, maxTokens: choice.maxTokens, effort: choice.effort };
}
