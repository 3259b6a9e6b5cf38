import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ProgressLine } from './progress.ts';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubEnv('TERM', 'xterm');
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

function drawn({ after = 30_000, ...terminal }) {
  const written = [];
  const line = new ProgressLine('calls', { ...terminal, write: (text) => written.push(text) });
  vi.advanceTimersByTime(after);
  line.update(1, 4, '$0.10');
  line.clear();
  return written.map((text) => text.replace('\r\u001b[K', ''));
}

test('a terminal gets a bar, the details and the time left, and then an empty line', () => {
  expect(drawn({ isTTY: true, columns: 80 })).toEqual([
    '[####............] 1/4 calls, $0.10, 2 min left',
    '',
  ]);
});

test('the line never wraps', () => {
  expect(drawn({ isTTY: true, columns: 20 })[0]).toHaveLength(19);
});

test('a pipe gets nothing, and neither does work that ends quickly', () => {
  expect(drawn({ isTTY: false })).toEqual([]);
  expect(drawn({ isTTY: true, after: 10 })).toEqual([]);
});
