import { resolveSettings } from '@prosevet/core/config';
import { hasPassed, scanText } from '@prosevet/core/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ruleSetOf } from '../prepare/packs.ts';
import { planRun } from '../prepare/planner.ts';
import { repack } from '../prepare/repack.ts';
import { AnswerSheet } from '../replies/answer-sheet.ts';
import { judgeRun } from './adjudicator.ts';

const rules = ruleSetOf(resolveSettings([], { userCategories: [] }));

async function prepared(source) {
  const { document, result } = await scanText(source, 'markdown', rules.settings);
  const text = { number: 1, path: 'a.md', source, encoding: 'utf-8', format: 'markdown' };
  const planned = { rows: [], units: [] };
  await planRun([{ ...text, document, result, rules }], {
    addDocument: (it) => Object.assign(planned, it),
    addCalls(rows, units = []) {
      planned.rows.push(...rows);
      planned.units.push(...units);
    },
  });
  return planned;
}

async function finish(planned, findingsOf, junk = []) {
  const sheet = new AnswerSheet(planned.rows);
  for (const { call_id, unit_ids } of planned.rows) {
    const results = unit_ids.map((unit_id) => {
      const { rule_ids } = planned.units.find((it) => it.unit_id === unit_id);
      return { unit_id, findings: findingsOf(rule_ids[0]) };
    });
    for (const response of [{ results }, ...junk]) sheet.addLine(JSON.stringify({ call_id, response }));
  }
  const judged = [];
  await judgeRun({ documents: [planned], sheet, notes: [] }, {}, (it) => judged.push(it));
  return judged[0];
}

const piece = fc.constantFrom(
  '😀',
  'e\u0301',
  '**bold**',
  '`code`',
  '&amp;',
  '—',
  '\r\nword',
  '\r\n\r\n- item',
  '\r\n\r\n# Head',
  '[link](x)',
);
const prose = fc.array(piece, { maxLength: 10 }).map((pieces) => pieces.join(' '));

test('no answer changes the scan, and the penalty stays within its bounds', async () => {
  const planned = await prepared('# Title\n\nIt is fast — and it is **small**.\n\n- One\n- Two\n');
  const scan = structuredClone(planned.document.result);
  const claim = fc.record({
    verdict: fc.constantFrom('confirm', 'reject', 'abstain', 'other'),
    quote: fc.constantFrom('fast', '—', 'it is small', 'One\nTwo', '\n', '', 'absent'),
    start: fc.jsonValue(),
    fix: fc.constantFrom('none', 'replace', 'delete'),
    rewrite: fc.string(),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(claim, { maxLength: 3 }),
      fc.array(fc.jsonValue(), { maxLength: 3 }),
      async (claims, junk) => {
        const { summary } = await finish(
          planned,
          (rule_id) => [...claims.map((it) => ({ rule_id, ...it })), ...junk],
          junk,
        );
        expect(planned.document.result).toEqual(scan);
        expect(summary).toMatchObject({
          deterministic_score: scan.verdict.score,
          deterministic_passed: hasPassed(scan),
        });
        expect(summary.judgement_adjusted_score).toBeLessThanOrEqual(scan.verdict.score);
        expect(summary.penalty).toBeLessThanOrEqual(15);
      },
    ),
    { numRuns: 50 },
  );
});

test('one confirm of any rule costs a page of 500 words at most three points', () => {
  const weights = rules.packs.flatMap((pack) => pack.rules).map(({ weight }) => weight);
  expect(weights.length).toBeGreaterThan(50);
  expect((10 * Math.max(...weights) * 100) / 500).toBeLessThanOrEqual(3);
});

test("a confirm's range holds its words under CRLF, emoji and markup", async () => {
  await fc.assert(
    fc.asyncProperty(prose, prose, async (before, after) => {
      const source = `Start ${before} the 🎯\r\nmark ${after}`;
      const planned = await prepared(source.replace(/# Head/g, '# Head\r\n\r\nThen'));
      const { rows } = await finish(planned, (rule_id) => [
        { rule_id, verdict: 'confirm', quote: 'the 🎯 mark' },
      ]);
      const confirms = rows.filter(({ outcome, kind }) => outcome === 'confirm' && kind !== 'triage');
      expect(new Set(confirms.map(({ start, end }) => planned.document.source.slice(start, end)))).toEqual(
        new Set(['the 🎯\r\nmark']),
      );
    }),
    { numRuns: 50 },
  );
});

test('a repacked unit keeps as much of its document as the call holds', async () => {
  const section = (name) => `# ${name}\n\n${`${name} works. `.repeat(100).trim()}`;
  const { rows } = await prepared(['One', 'Two', 'Six', 'Ten'].map(section).join('\n\n'));
  const shown = (words) => {
    const [call] = repack(rows, (id) => id === rows[0].unit_ids[3], { words, units: 10 });
    expect(call.cache_keys).toEqual([rows[0].cache_keys[3]]);
    return JSON.parse(call.prompt.user).passages.map(({ text }) => text.slice(2, 5));
  };
  expect([3000, 450, 10].map(shown)).toEqual([['One', 'Two', 'Six', 'Ten'], ['Six', 'Ten'], ['Ten']]);
});
