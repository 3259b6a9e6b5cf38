// Runs every shipped rule on long, repetitive lines of two sizes, and fails if one grows faster than its input.
import type { SplitDocument } from '@prosevet/core/checks';
import { runChecks, splitDocument } from '@prosevet/core/engine';
import { readDocument } from '@prosevet/core/formats';
import { type CheckedRule, catalogue } from '@prosevet/core/ruleset';

const SHORT = 10_000;
const GROWTH = 8;
// A straight line gives 8 and a square 64. Times under the floor are too short to compare.
const WORST_RATIO = 24;
const FLOOR_MS = 20;
const FILLERS = [
  'a',
  'a ',
  'A ',
  'the ',
  'not ',
  '1',
  '1 ',
  'a, ',
  'a. ',
  'a-',
  '"a ',
  '(a ',
  '`a` ',
  'a: ',
  'ing ',
];

/** A near miss costs a regex the most, so the lines repeat each beginning of the rule's own examples. */
function unitsFor(rule: CheckedRule): string[] {
  const beginnings = rule.examples.flatMap(({ bad }) => {
    const words = bad.split(/\s+/).slice(0, 12);
    return words.map((_, index) => `${words.slice(0, index + 1).join(' ')} `);
  });
  const literals =
    rule.kind === 'pattern' ? rule.patterns.flatMap((pattern) => pattern.literals[0]?.slice(0, 1) ?? []) : [];
  return [
    ...new Set([...FILLERS, ...beginnings, ...literals.flatMap((literal) => [literal, `${literal} `])]),
  ];
}

async function documentOf(rule: CheckedRule, unit: string, length: number): Promise<SplitDocument> {
  const opening = rule.scope.includes('paragraph') ? '' : rule.scope.includes('heading') ? '# ' : '- ';
  const reading = await readDocument(opening + unit.repeat(length / unit.length), 'markdown');
  const empty = { source: '', blocks: [], omitted: [], comments: [] };
  return splitDocument(reading.kind === 'read' ? reading.document : empty);
}

/** The best of some runs, since a pause for garbage or another process only ever adds time. */
async function milliseconds(rules: CheckedRule[], document: SplitDocument, runs: number): Promise<number> {
  let best = Number.POSITIVE_INFINITY;
  for (let run = 0; run < runs; run++) {
    const started = performance.now();
    await runChecks(rules, document, { allow: [], blocklist: [], known: [] });
    best = Math.min(best, performance.now() - started);
  }
  return best;
}

/** With no literals to wait for, each pattern runs on every line. */
function unfiltered(rule: CheckedRule): CheckedRule {
  return rule.kind === 'pattern'
    ? { ...rule, patterns: rule.patterns.map((it) => ({ ...it, literals: [] })) }
    : rule;
}

const rules = catalogue().flatMap((category) => category.rules.filter((rule) => rule.kind !== 'judgement'));
let slowest = { ms: 0, id: '' };
let lines = 0;
for (const rule of rules) {
  const alone = [unfiltered(rule)];
  for (const unit of unitsFor(rule)) {
    lines++;
    const long = await documentOf(rule, unit, SHORT * GROWTH);
    if ((await milliseconds(alone, long, 1)) <= FLOOR_MS) continue;
    const ms = await milliseconds(alone, long, 5);
    if (ms > slowest.ms) slowest = { ms, id: rule.id };
    const short = await milliseconds(alone, await documentOf(rule, unit, SHORT), 5);
    if (ms <= FLOOR_MS || ms / short <= WORST_RATIO) continue;
    console.log(`superlinear: ${rule.id} takes ${ms.toFixed(0)} ms on ${JSON.stringify(unit)} repeated`);
    process.exitCode = 1;
    break;
  }
}
console.log(`${rules.length} rules on ${lines} lines of ${SHORT * GROWTH} characters.`);
console.log(`The slowest was ${slowest.id}, at ${slowest.ms.toFixed(0)} ms.`);
