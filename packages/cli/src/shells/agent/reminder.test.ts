import { expect, test } from 'vitest';
import { afterHandoff, afterToolResult, FIRST_REMINDER_STATE, reminderInterval } from './reminder.ts';

const ON = { check: true, remind: true, remindPercent: 10, paused: false, budget: 256_000 };

/** Whether each step sends. A step is a context size in a round of its own, "handoff", or fields of a moment. */
function sent(...steps) {
  let state = FIRST_REMINDER_STATE;
  return steps.flatMap((step, index) => {
    if (step === 'handoff') {
      state = afterHandoff(state);
      return [];
    }
    const { tokens, round = `round ${index}`, ...rest } = typeof step === 'number' ? { tokens: step } : step;
    const next = afterToolResult(state, { ...ON, ...rest, context: tokens && { tokens, round } });
    state = next.state;
    return next.send;
  });
}

test('the interval is a share of the budget, rounded down, with a floor', () => {
  expect(reminderInterval(256_000, 10)).toBe(25_600);
  expect(reminderInterval(100_009, 10)).toBe(10_000);
  expect(reminderInterval(256_000, 100)).toBe(256_000);
  expect(reminderInterval(32_000, 10)).toBe(8192);
  expect(sent({ tokens: 8191, remindPercent: 0.1 }, { tokens: 8192, remindPercent: 0.1 })).toEqual([
    false,
    true,
  ]);
});

test('a reminder goes out each time that the context has grown by the interval', () => {
  expect(sent(25_599, 25_600, 51_199, 51_200)).toEqual([false, true, false, true]);
});

test.each([{ check: false }, { remind: false }, { paused: true }])(
  '%o holds back a due reminder and a forced one, and loses neither',
  (gate) => {
    expect(sent({ tokens: 30_000, ...gate }, 30_001)).toEqual([false, true]);
    expect(sent('handoff', { tokens: 10, ...gate }, 11)).toEqual([false, true]);
  },
);

test('one round gets one reminder, however much the context grows', () => {
  expect(sent({ tokens: 30_000, round: 'a' }, { tokens: 90_000, round: 'a' }, 90_000)).toEqual([
    true,
    false,
    true,
  ]);
});

test('the mark drops when the context shrinks, also while paused', () => {
  expect(sent(100_000, 10_000, 35_599, 35_600)).toEqual([true, false, false, true]);
  expect(sent(100_000, { tokens: 10_000, paused: true }, 35_600)).toEqual([true, false, true]);
});

test('a handoff forces the next reminder and no other', () => {
  expect(sent(30_000, 'handoff', 2000, 2001)).toEqual([true, true, false]);
});

test('with no context size only a handoff sends, and the next size sets the mark', () => {
  expect(sent({}, 'handoff', {}, {}, 40_000, 65_600)).toEqual([false, true, false, false, true]);
});
