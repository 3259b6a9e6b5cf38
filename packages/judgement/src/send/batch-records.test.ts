import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { BatchShelf } from './batch-records.ts';

test('a stored copy of a pending batch in the cache is found by a run in another folder', () => {
  const folder = fileURLToPath(new URL('../../../../fixtures/stored/pending-batch/v1', import.meta.url));
  const shelf = new BatchShelf('no-such-run', { judge: { id: 'any' }, cache: { folder } });
  expect(shelf.others()).toMatchObject([{ id: 'batch_0', learned: { max_tokens: 16_000 } }]);
  expect(shelf.pendingKeys().size).toBe(1);
});
