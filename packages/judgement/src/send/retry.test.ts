import { expect, test } from 'vitest';
import { httpFailure } from './providers/failure.ts';
import { waitAfter, waitBefore } from './retry.ts';

const waitFor = (value) =>
  waitBefore(0, httpFailure(429, '', new Headers({ 'retry-after': value })).facts.retryAfterMs);

test('retry-after is honoured in seconds or as a date, up to a minute', () => {
  expect(waitFor('2')).toBe(2000);
  expect(waitFor('86400')).toBe(60_000);
  expect(waitFor(new Date(Date.now() + 3_600_000).toUTCString())).toBe(60_000);
});

test('a retry-after that is past or makes no sense leaves the back-off, which starts short and grows', () => {
  for (const value of ['-5', 'soon']) {
    expect(waitFor(value)).toBeGreaterThan(100);
    expect(waitFor(value)).toBeLessThan(400);
  }
  expect(waitBefore(4)).toBeGreaterThanOrEqual(3000);
});

test('with no retry-after, five retries of a rate limit outlast a minute, and those of an outage do not', () => {
  const total = (status) =>
    [0, 1, 2, 3, 4].reduce((sum, n) => sum + waitAfter(httpFailure(status, ''), n), 0);
  expect(total(429)).toBeGreaterThan(90_000);
  expect(total(503)).toBeLessThan(10_000);
});
