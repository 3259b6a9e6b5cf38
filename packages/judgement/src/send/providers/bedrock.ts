import { AnthropicBedrock } from '@anthropic-ai/bedrock-sdk';
import { claude, clientOptions } from './claude.ts';
import type { Endpoint, Provider } from './provider.ts';
import { awsRegion, setting } from './services.ts';

/** With neither a Bedrock key nor an access key in the environment, the SDK looks where AWS's own tools do. */
export function bedrock(endpoint: Endpoint): Provider {
  const options = { ...clientOptions(endpoint), awsRegion: awsRegion(), apiKey: endpoint.key ?? null };
  const awsAccessKey = setting('AWS_ACCESS_KEY_ID');
  const awsSecretKey = setting('AWS_SECRET_ACCESS_KEY');
  const awsSessionToken = setting('AWS_SESSION_TOKEN');
  const client =
    awsAccessKey && awsSecretKey
      ? new AnthropicBedrock({ ...options, awsAccessKey, awsSecretKey, awsSessionToken })
      : new AnthropicBedrock(options);
  return claude(client.messages, endpoint);
}
