import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { modelServer } from './support/model-server.ts';
import { prepared } from './support/sending.ts';

const TEXT = { 'docs/a.md': 'The pump runs at noon. But there is a twist. It also runs at night.\n' };

/** A reply in which the first unit has a good confirm beside a finding that cannot be read. */
function flawedReply(place, { unit_ids }) {
  const { rule_ids } = place.rows('units.jsonl').find((it) => it.unit_id === unit_ids[0]);
  const good = { rule_id: rule_ids[0], verdict: 'CONFIRM', quote: 'But there is a twist.' };
  const findings = [good, { ...good, verdict: 'probably' }];
  return { results: unit_ids.map((unit_id, at) => ({ unit_id, findings: at === 0 ? findings : [] })) };
}

test('finish names the call and the cause of a reply that it cannot read', async () => {
  const place = await prepared(TEXT);
  const [{ call_id }] = place.rows('prompts.jsonl');
  const row = JSON.stringify({ call_id, response: '<thought>Draft {"results": []} but wait' });
  for (const [line, cause] of [
    [row, 'the reply ends inside its reasoning'],
    [row.slice(0, -9), 'its line in the responses file is not one whole JSON object'],
  ]) {
    writeFileSync(join(place.cwd, 'run/responses.jsonl'), line);
    expect((await place.report()).faulty_calls).toMatchObject([{ call_id, cause }]);
    expect(readFileSync(join(place.cwd, 'run/report.md'), 'utf8')).toContain(cause);
  }
});

test('a unit with an unreadable finding keeps its confirm, and is neither cached, reused nor judged', async () => {
  const place = await prepared(TEXT);
  const row = place.rows('prompts.jsonl').find(({ kind }) => kind === 'passage');
  const content = JSON.stringify(flawedReply(place, row));
  const server = await modelServer({
    intercept: (call) => call.body.messages.at(-1).content === row.prompt.user && call.answer({ content }),
  });
  const sent = await place.send(server, 'openai');
  expect(sent).toMatchObject({ status: 2, stderr: expect.stringContaining('a finding has no verdict') });
  expect(await place.report()).toMatchObject({
    coverage: { not_judged: 1 },
    not_judged: { unreadable: 1 },
    documents: [{ confirmed: 1 }],
  });
  await place.prepare('--reuse', 'run');
  expect(place.unitIds()).toEqual([row.unit_ids[0]]);
  server.intercept = undefined;
  server.calls.length = 0;
  expect((await place.send(server, 'openai')).status).toBe(0);
  expect(server.calls).toHaveLength(1);
});
