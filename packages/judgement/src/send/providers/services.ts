import { UserError } from '@prosevet/core/errors';

interface Service {
  /** The server when neither --base-url nor `urlVariable` names one. */
  url(): string;
  urlVariable: string;
  example: string;
  /** What the API puts after the path of a base URL, or leaves out. */
  path(written: string): string;
  key: string;
}

const withoutVersion = (path: string): string => path.replace(/\/v1$/, '');
const fixed = (url: string): Pick<Service, 'url' | 'example'> => ({ url: () => url, example: url });

export const SERVICES = {
  anthropic: {
    ...fixed('https://api.anthropic.com'),
    urlVariable: 'ANTHROPIC_BASE_URL',
    path: withoutVersion,
    key: 'ANTHROPIC_API_KEY',
  },
  bedrock: {
    url: () => `https://bedrock-runtime.${awsRegion()}.amazonaws.com`,
    example: 'https://bedrock-runtime.us-east-1.amazonaws.com',
    urlVariable: 'ANTHROPIC_BEDROCK_BASE_URL',
    path: (path) => path,
    key: 'AWS_BEARER_TOKEN_BEDROCK',
  },
  vertex: {
    url: () => `https://${vertexHost(googleRegion())}`,
    example: 'https://aiplatform.googleapis.com/v1',
    urlVariable: 'ANTHROPIC_VERTEX_BASE_URL',
    path: (path) => path || '/v1',
    key: 'CLOUDSDK_AUTH_ACCESS_TOKEN',
  },
  openai: {
    ...fixed('https://api.openai.com/v1'),
    urlVariable: 'OPENAI_BASE_URL',
    path: (path) => path || '/v1',
    key: 'OPENAI_API_KEY',
  },
  azure: {
    url: () => '',
    example: 'https://my-resource.openai.azure.com',
    urlVariable: 'AZURE_OPENAI_ENDPOINT',
    path: (path) => `${path.replace(/\/openai(?:\/.*)?$/, '')}/openai/v1`,
    key: 'AZURE_OPENAI_API_KEY',
  },
  ollama: {
    ...fixed('http://127.0.0.1:11434'),
    urlVariable: 'OLLAMA_HOST',
    path: withoutVersion,
    key: 'OLLAMA_API_KEY',
  },
} satisfies Record<string, Service>;
export type ServiceName = keyof typeof SERVICES;

const SECRETS = [
  ...Object.values(SERVICES).map(({ key }) => key),
  'AWS_ACCESS_KEY_ID',
  'AWS_SECRET_ACCESS_KEY',
  'AWS_SESSION_TOKEN',
];

export function setting(variable: string): string | undefined {
  return process.env[variable]?.trim() || undefined;
}

/** One spelling for each server, since the cache is keyed on it. */
export function baseUrlOf(name: ServiceName, flag: string | undefined): string {
  const service: Service = SERVICES[name];
  const written = flag ?? setting(service.urlVariable) ?? service.url();
  // Ollama takes a bare host, and gives it its own port.
  const isBare = name === 'ollama' && !written.includes('://');
  const full = isBare ? `http://${written}${/:\d+\/?$/.test(written) ? '' : ':11434'}` : written;
  const url = URL.canParse(full) ? new URL(full) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new UserError(
      `--base-url (or ${service.urlVariable}) takes an http or https URL with no password or query, ` +
        `such as ${service.example}.`,
    );
  }
  return url.origin + service.path(url.pathname.replace(/\/+$/, ''));
}

export function awsRegion(): string {
  const region = regionIn('AWS_REGION') ?? regionIn('AWS_DEFAULT_REGION');
  if (region) return region;
  throw new UserError('--provider bedrock needs a region. Set AWS_REGION in the environment.');
}

export function googleRegion(): string {
  return regionIn('CLOUD_ML_REGION') ?? 'global';
}

/** A region becomes part of a host name. */
function regionIn(variable: string): string | undefined {
  const region = setting(variable);
  if (region === undefined || /^[a-z\d-]+$/.test(region)) return region;
  throw new UserError(`${variable} must name a region, in lower-case letters, digits and hyphens.`);
}

function vertexHost(region: string): string {
  if (region === 'global') return 'aiplatform.googleapis.com';
  return ['us', 'eu'].includes(region)
    ? `aiplatform.${region}.rep.googleapis.com`
    : `${region}-aiplatform.googleapis.com`;
}

/** Servers and scripts echo keys. A key shorter than `shortest` is left, for text where it could be a word. */
export function withoutKeys(text: string, shortest = 1): string {
  return SECRETS.reduce((rest, variable) => {
    const key = setting(variable) ?? '';
    return key.length < shortest ? rest : rest.replaceAll(key, `[${variable}]`);
  }, text);
}
