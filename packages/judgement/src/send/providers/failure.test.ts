import { expect, test } from 'vitest';
import { rethrow } from './claude.ts';
import { failureInside, httpFailure } from './failure.ts';

const error = (message, more = {}) => ({ error: { message, ...more } });

test.each([
  [403, error('Your input was flagged', { metadata: { flagged_input: 'a credit balance' } }), 'refused'],
  [403, error('Budget limit exceeded', { metadata: { limit_source: 'openrouter_key_limit' } }), 'run'],
  [403, error('Forbidden'), 'run'],
  [402, error('Insufficient credits'), 'run'],
  [400, error('The prompt was filtered', { code: 'content_filter' }), 'refused'],
  [400, error("This model's maximum context length is 8192 tokens"), 'too-long'],
  [400, error('request (9000 tokens) exceeds the available context size (4096 tokens)'), 'too-long'],
  [400, { error: 'the input length exceeds the context length' }, 'too-long'],
  [400, { message: 'Input is too long for requested model.' }, 'too-long'],
  [429, error('Request too large for gpt-4.1 on tokens per min (TPM): Limit 30000'), 'too-long'],
  [429, [error('Quota exceeded')], 'passing'],
])('HTTP %i with %j is a failure of the kind %s', (status, body, reach) => {
  expect(httpFailure(status, body).reach).toBe(reach);
});

test('only a failure after which the model may have run counts as billed', () => {
  const statuses = [400, 408, 429, 500, 502, 503, 504, 524, 529];
  expect(statuses.filter((it) => httpFailure(it, '').facts.mayHaveRun)).toEqual([408, 500, 502, 504, 524]);
});

test('an error under HTTP 200 is read by its own code, wherever it stands', () => {
  expect(failureInside(error('Slow down', { code: 429 })).facts).toMatchObject({ status: 429 });
  const choices = [{ finish_reason: 'error', ...error('Upstream closed', { code: 'server_error' }) }];
  expect(failureInside({ choices })).toMatchObject({
    reach: 'passing',
    message: 'HTTP 502: Upstream closed',
  });
  expect(failureInside({ error: null, choices: [{ error: null }] })).toBeUndefined();
});

test.each([
  'Failed to resolve AWS credentials from the credential provider chain.',
  'Failed to acquire Google OAuth credentials.',
])('%j stops the run, with its cause', (message) => {
  expect(() => rethrow(new Error(message, { cause: new Error('The token has expired') }))).toThrow(
    expect.objectContaining({ reach: 'run', message: expect.stringContaining('has expired') }),
  );
});
