import { AnthropicVertex, type ClientOptions } from '@anthropic-ai/vertex-sdk';
import { UserError } from '@prosevet/core/errors';
import { claude, clientOptions } from './claude.ts';
import type { Endpoint, Provider } from './provider.ts';
import { googleRegion, setting } from './services.ts';

/** With no access token in the environment, the SDK uses Google's Application Default Credentials. */
export function vertex(endpoint: Endpoint): Provider {
  const projectId = setting('ANTHROPIC_VERTEX_PROJECT_ID') ?? setting('GOOGLE_CLOUD_PROJECT');
  if (!projectId) {
    throw new UserError(
      '--provider vertex needs a project. Set ANTHROPIC_VERTEX_PROJECT_ID in the environment.',
    );
  }
  // The SDK ignores its own `accessToken` option, and asks a client of Google's only for the headers.
  const bearer = { getRequestHeaders: async () => new Headers({ authorization: `Bearer ${endpoint.key}` }) };
  const authClient = endpoint.key ? (bearer as ClientOptions['authClient']) : undefined;
  const options = { ...clientOptions(endpoint), region: googleRegion(), projectId, authClient };
  let provider: Provider | undefined;
  return {
    // The SDK looks for credentials as soon as it is made, and a dry run must open no socket.
    ask(row, signal) {
      provider ??= claude(new AnthropicVertex(options).messages, endpoint);
      return provider.ask(row, signal);
    },
    cachesPrompts: true,
  };
}
