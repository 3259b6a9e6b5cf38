import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from './budget.ts';

test('in whatever order calls end, their cost never passes the limit, and none that fits is turned away', async () => {
  const call = fc.record({ most: fc.integer({ min: 1, max: 30 }), saved: fc.nat(30) });
  await fc.assert(
    fc.asyncProperty(fc.array(call), fc.nat(100), fc.scheduler(), async (calls, limit, scheduler) => {
      const budget = new Budget(limit);
      let spent = 0;
      const work = calls.map(async ({ most, saved }) => {
        const release = await budget.hold(most);
        if (!release) return expect(spent + most).toBeGreaterThan(limit);
        await scheduler.schedule(Promise.resolve());
        spent += Math.max(0, most - saved);
        release(Math.max(0, most - saved));
      });
      await scheduler.waitFor(Promise.all(work));
      expect(spent).toBeLessThanOrEqual(limit);
    }),
  );
});

test('a call that cost more than its bound raises the bound of the next', async () => {
  const budget = new Budget(10);
  (await budget.hold(1))(6);
  expect(await budget.hold(1)).toBeUndefined();
});
