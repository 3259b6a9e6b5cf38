import { UserError } from '@prosevet/core/errors';
import { digestOf } from '@prosevet/core/text';
import type { Endpoint, Provider, ProviderName } from './provider.ts';

/** What the user chose, by flag. Nothing here may come from a config file, which anyone could check in. */
export interface JudgeChoice {
  provider: ProviderName;
  model?: string;
  baseUrl?: string;
  command?: string;
  recording?: string;
  maxTokens: number;
  contextSize: number;
}

/** Who answers. It is written to files, so a URL or command, which may hold a secret, is there only as a hash. */
export interface Judge {
  id: string;
  provider: string;
  model?: string | undefined;
}

const SERVICES = {
  anthropic: {
    url: 'https://api.anthropic.com',
    urlVariable: 'ANTHROPIC_BASE_URL',
    key: 'ANTHROPIC_API_KEY',
  },
  openai: { url: 'https://api.openai.com/v1', urlVariable: 'OPENAI_BASE_URL', key: 'OPENAI_API_KEY' },
  ollama: { url: 'http://127.0.0.1:11434', urlVariable: 'OLLAMA_HOST', key: 'OLLAMA_API_KEY' },
};
type Service = keyof typeof SERVICES;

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
  if (name === 'replay') return { judge: identify(name, choice.model) };
  if (name === 'command') {
    const provider = (await import('./command.ts')).command(command ?? '');
    return { judge: identify(name, choice.model, command), provider };
  }
  const endpoint = endpointOf(name, choice);
  const judge = identify(name, endpoint.model, endpoint.baseUrl);
  if (name === 'anthropic') return { judge, provider: (await import('./anthropic.ts')).anthropic(endpoint) };
  if (name === 'openai') return { judge, provider: (await import('./openai.ts')).openai(endpoint) };
  return { judge, provider: (await import('./ollama.ts')).ollama(endpoint, choice.contextSize) };
}

function identify(provider: string, model: string | undefined, where?: string): Judge {
  return { id: digestOf({ provider, model, where }), provider, model };
}

function endpointOf(name: Service, choice: JudgeChoice): Endpoint {
  const service = SERVICES[name];
  const model = choice.model || (name === 'anthropic' ? DEFAULT_ANTHROPIC_MODEL : undefined);
  if (!model) throw new UserError(`--provider ${name} needs --model.`);
  const baseUrl = baseUrlOf(name, choice.baseUrl ?? (process.env[service.urlVariable] || service.url));
  const key = process.env[service.key]?.trim() || undefined;
  // A compatible server of the user's own may need no key.
  if (!key && (name === 'anthropic' || baseUrl === SERVICES.openai.url)) {
    throw new UserError(`--provider ${name} needs an API key. Set ${service.key} in the environment.`);
  }
  if (key && !/^[!-~]+$/.test(key)) throw new UserError(`${service.key} holds a character that no key has.`);
  return { baseUrl, key, model, maxTokens: choice.maxTokens };
}

/** One spelling for each server, since the cache is keyed on it. */
function baseUrlOf(name: Service, written: string): string {
  // Ollama takes a bare host, and gives it its own port.
  const isBare = name === 'ollama' && !written.includes('://');
  const full = isBare ? `http://${written}${/:\d+\/?$/.test(written) ? '' : ':11434'}` : written;
  const url = URL.canParse(full) ? new URL(full) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new UserError(
      `--base-url (or ${SERVICES[name].urlVariable}) takes an http or https URL with no password or query, ` +
        `such as ${SERVICES[name].url}.`,
    );
  }
  const path = url.pathname.replace(/\/+$/, '');
  return url.origin + (name === 'openai' ? path || '/v1' : path.replace(/\/v1$/, ''));
}

/** Servers and scripts echo keys. A key shorter than `shortest` is left, for text where it could be a word. */
export function withoutKeys(text: string, shortest = 1): string {
  return Object.values(SERVICES).reduce((rest, { key: variable }) => {
    const key = process.env[variable]?.trim() ?? '';
    return key.length < shortest ? rest : rest.replaceAll(key, `[${variable}]`);
  }, text);
}
