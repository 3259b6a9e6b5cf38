import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AnswerSheet } from './answer-sheet.ts';
import { readClaim } from './claim.ts';
import { reportedUsage } from './usage.ts';

const finding = { rule_id: 'RULE', verdict: 'confirm', quote: 'QUOTE' };
const result = (...findings) => ({ unit_id: 'UNIT', findings });
const answer = { results: [result(finding)] };
const [ANSWER, DRAFT] = [answer, { results: [result()] }].map((it) => JSON.stringify(it));
const chat = (message, finish_reason) => ({ choices: [{ message, finish_reason }] });
const gemini = (finishReason, ...parts) => ({ candidates: [{ content: { parts }, finishReason }] });
const bedrock = (stopReason, ...content) => ({ output: { message: { content } }, stopReason });

function sheetAfter(...responses) {
  const sheet = new AnswerSheet([{ call_id: 'c', unit_ids: ['UNIT'] }]);
  for (const response of responses) sheet.addLine(JSON.stringify({ call_id: 'c', response }));
  return sheet;
}

function outcomeOf(response) {
  const given = sheetAfter(response).answerTo('UNIT');
  return typeof given === 'string' ? 'not judged' : (readClaim(given.findings[0])?.verdict ?? 'clean');
}

const cases = readFileSync(new URL('../../../../fixtures/replies.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(cases)('$id ends as $expect', (it) => expect(outcomeOf(it.response)).toBe(it.expect));

test.each([
  ['<think>', '</think>'],
  ['Let me see.\n<Reasoning>', '</Reasoning>'],
  ['<seed:think>', '</seed:think>'],
  ['<thinking><analysis>No.</analysis>', '</thinking>'],
  ['[THINK]', '[/THINK]'],
  ['◁think▷', '◁/think▷'],
  ['<|begin_of_thought|>', '<|end_of_thought|>'],
  ['<|START_THINKING|>', '<|END_THINKING|>'],
  ['<|channel>thought\n', '<channel|>'],
  ['<|channel|>analysis<|message|>', '<|end|><|start|>assistant<|channel|>final<|message|>'],
  ['Thinking...\n', '...done thinking.'],
  ['analysisWe need', 'assistantfinal'],
])('a draft after %j is no answer, and what follows the reasoning is', (opens, closes) => {
  expect(outcomeOf(`${opens} ${DRAFT} but wait`)).toBe('not judged');
  expect(outcomeOf(`${opens} ${DRAFT} ${closes} I cannot tell.`)).toBe('not judged');
  expect(outcomeOf(`${DRAFT} ${closes}`)).toBe('not judged');
  expect(outcomeOf(`${opens} ${DRAFT} {"results": [ ${closes}${ANSWER}`)).toBe('confirm');
});

test.each([
  ['a stop of eos', chat({ content: ANSWER }, 'eos')],
  ['no reason to stop', chat({ content: ANSWER }, null)],
  ['a whole answer in the reasoning field', chat({ content: '', reasoning_content: ANSWER }, 'stop')],
  ["Gemini's function call", gemini('STOP', { functionCall: { args: answer } })],
  ["Bedrock's tool use", bedrock('tool_use', { text: DRAFT }, { toolUse: { input: answer } })],
  ["Ollama's bare reply", { response: ANSWER, done: true }],
  ['the blocks of a message', [{ type: 'text', text: ANSWER }]],
  ['bare keys and comments', `{ // It's one.\n results: [${JSON.stringify(result(finding))}], more: None }`],
  ['a line break in a string', ANSWER.replace('QUOTE', 'one\ntwo')],
  ['a tag inside a quote', `Here: ${ANSWER.replace('QUOTE', '</think> and <think>')}`],
  ['results a line each', `${JSON.stringify(result(finding))}\n{"unit_id":"other","findings":[]}`],
  ['two results for one unit', { results: [result(finding), result()] }],
  ['a finding without its list', { results: [{ unit_id: 'UNIT', findings: finding }] }],
  ['a finding without its result', { results: [{ unit_id: 'UNIT', ...finding }] }],
])('%s is read', (_, response) => expect(outcomeOf(response)).toBe('confirm'));

test.each([
  [chat({ content: null, reasoning: `Maybe ${DRAFT}, or` }, 'stop'), 'reasoning and no answer'],
  [chat({ content: '', reasoning_content: DRAFT }, 'length'), 'cut off'],
  [chat({ content: [{ type: 'reasoning', text: DRAFT }] }, 'stop'), 'empty'],
  [gemini('STOP', { text: DRAFT, thought: true }), 'empty'],
  [gemini('MAX_TOKENS', { text: DRAFT }), 'cut off'],
  [{ promptFeedback: { blockReason: 'SAFETY' } }, 'refused'],
  [bedrock('guardrail_intervened', { text: DRAFT }), 'refused'],
  [DRAFT.replace('[]', '[...]'), 'no single reading'],
  [`${DRAFT} No, rather: ${ANSWER.slice(0, -9)}`, 'breaks off'],
  [{ results: [result({ ...finding, verdict: 'not confirmed' })] }, 'no verdict'],
  [{ results: [result({ ...finding, quote: null })] }, 'no quote'],
  [{ results: [result('It stalls.')] }, 'not an object'],
  [{ results: [result(), { unit_id: 'UNIT', findings: 'one' }] }, 'not an object'],
  [{ error: { message: 'Upstream is down' } }, 'Upstream is down'],
])('%j is not judged, and its call is named: %s', (response, cause) => {
  expect(sheetAfter(response).faultyCalls()).toEqual([
    { call_id: 'c', units: 1, cause: expect.stringContaining(cause) },
  ]);
});

test('an unreadable finding leaves its unit owed and the other findings standing, until a whole answer comes', () => {
  const flawed = { results: [result(finding, {})] };
  const sheet = sheetAfter(flawed, { results: [result({})] });
  expect(sheet.answerTo('UNIT')).toBe('unreadable');
  expect(sheet.flawedAnswerTo('UNIT').findings).toContainEqual(finding);
  const mended = sheetAfter(flawed, DRAFT);
  expect([mended.isOwed('UNIT'), mended.flawedAnswerTo('UNIT'), mended.faultyCalls()]).toEqual([
    false,
    undefined,
    [],
  ]);
});

test('no reply that is cut short is judged', () => {
  const whole = JSON.stringify({ results: [result(), { unit_id: 'other', findings: [finding] }] }, null, 1);
  for (const text of [whole, whole.replaceAll('"', "'"), whole.slice(whole.indexOf('['), -2)]) {
    for (let end = 0; end < text.length; end++) expect(outcomeOf(text.slice(0, end))).toBe('not judged');
  }
});

test('a repair never changes the words of a quote', () => {
  const piece = fc.constantFrom('a', ' ', '"', "'", '\\', '{', '}', '[', ']', ',', ':', '//', '“', '\n', '+');
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const quote = pieces.join('');
      const text = JSON.stringify({ results: [result({ ...finding, quote })] }).replace(/\}$/, ',}');
      expect(sheetAfter(text).answerTo('UNIT').findings[0].quote).toBe(quote);
    }),
    { numRuns: 500 },
  );
  const copied = sheetAfter(ANSWER.replace('QUOTE', String.raw`a \* b`)).answerTo('UNIT');
  expect(copied.findings[0].quote).toBe(String.raw`a \* b`);
});

test('the optional fields of a finding are empty when absent', () => {
  expect(readClaim(finding)).toMatchObject({ through: '', against: '', minor: false });
  expect(readClaim({ ...finding, start: '3', fix: 'Delete', minor: true, against: 'x' })).toMatchObject({
    start: 3,
    fix: 'delete',
    minor: true,
    against: 'x',
  });
});

test.each([
  [{ prompt_tokens: 100, completion_tokens: 10, total_tokens: 910 }, [100, 810, 0, 0]],
  [
    {
      prompt_tokens: 100,
      completion_tokens: 10,
      total_tokens: 110,
      prompt_tokens_details: { cached_tokens: 20, cache_write_tokens: 70 },
    },
    [10, 10, 20, 70],
  ],
  [{ promptTokenCount: 100, cachedContentTokenCount: 40, totalTokenCount: 150 }, [60, 50, 40, 0]],
  [{ inputTokens: 5, outputTokens: 6, cacheWriteInputTokens: 7 }, [5, 6, 0, 7]],
  [{}, []],
])('usage %j counts as input, output, cache reads and cache writes %j', (given, counts) => {
  expect(Object.values(reportedUsage.parse(given) ?? {})).toEqual(counts);
});
