import { METRIC_NAMES } from '../checks/metric.ts';
import { STRUCTURE_CHECKS } from '../checks/structure.ts';
import { type DataFile, placed, validate } from '../data/data-file.ts';
import { parseYaml } from '../data/yaml.ts';
import { UserError } from '../errors.ts';
import { readDocument } from '../formats/formats.ts';
import { compileCategory, compileRule } from '../ruleset/compile.ts';
import type { BlocklistEntry, Category, CheckedRule, Rule } from '../ruleset/rule.ts';
import { ruleFileSchema } from '../ruleset/schema.ts';
import { didYouMean } from '../text/closest.ts';
import { runChecks } from './run-checks.ts';
import { splitDocument } from './split.ts';

export interface RuleSource {
  name: string;
  text: string;
}

export const IMPORT_ADVICE =
  'Run "prosevet import vale" in the folder of your .vale.ini. It writes rules that prosevet reads.';

export function isValeRule(text: string): boolean {
  return /^["']?extends["']?\s*:/m.test(text);
}

/** Compiles rule files and proves each rule on its own examples. `taken` holds the category ids in use. */
export async function loadRuleFiles(
  sources: readonly RuleSource[],
  origin: Rule['origin'],
  taken: readonly string[],
): Promise<Category[]> {
  const categories: Category[] = [];
  const problems: string[] = [];
  for (const { name, text } of sources) {
    if (isValeRule(text)) throw new UserError(`${name}: this is a rule of a Vale style. ${IMPORT_ADVICE}`);
    const data = parseYaml(name, text);
    const file = validate(data, ruleFileSchema);
    if (taken.includes(file.id) || categories.some(({ id }) => id === file.id)) {
      problems.push(
        placed(data, ['id'], `the category "${file.id}" exists already. Give this file its own id.`),
      );
    }
    const rules: Rule[] = [];
    for (const [index, entry] of file.rules.entries()) {
      try {
        const rule = compileRule(entry, file, origin);
        if (rules.some(({ id }) => id === rule.id)) {
          problems.push(placed(data, ['rules', index, 'id'], `the rule "${rule.id}" is defined twice.`));
        }
        if (entry.examples.length === 0 && entry.vale === undefined) {
          problems.push(
            placed(
              data,
              ['rules', index, 'examples'],
              '"examples" is missing. Give a bad and a good example.',
            ),
          );
        }
        rules.push(rule);
        const blocklist = entry.kind === 'vocabulary' ? entry.example_entries : [];
        if (rule.kind !== 'judgement') problems.push(...(await prove(rule, blocklist, data, index)));
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error;
        const sentence = error.message.replace(/(?<![.?])$/, '.');
        problems.push(placed(data, ['rules', index, 'pattern'], `${file.id}.${entry.id}: ${sentence}`));
      }
    }
    categories.push(compileCategory(file, rules));
  }
  if (problems.length > 0) throw new UserError(problems.join('\n'));
  return categories;
}

async function prove(
  rule: CheckedRule,
  blocklist: BlocklistEntry[],
  data: DataFile,
  index: number,
): Promise<string[]> {
  const problem = (text: string, ...path: PropertyKey[]): string =>
    placed(data, ['rules', index, ...path], `${rule.id}: ${text}`);
  if (rule.kind === 'metric' && !METRIC_NAMES.includes(rule.metric)) {
    return [problem(`no metric "${rule.metric}".${didYouMean(rule.metric, METRIC_NAMES)}`, 'metric')];
  }
  if (rule.kind === 'structure' && !Object.hasOwn(STRUCTURE_CHECKS, rule.check)) {
    return [
      problem(`no check "${rule.check}".${didYouMean(rule.check, Object.keys(STRUCTURE_CHECKS))}`, 'check'),
    ];
  }
  const problems: string[] = [];
  for (const [number, example] of rule.examples.entries()) {
    for (const side of ['bad', 'good'] as const) {
      const wrong = await faultOfExample(rule, blocklist, example[side], side);
      if (wrong) problems.push(problem(wrong, 'examples', number, side));
    }
  }
  return problems;
}

async function faultOfExample(
  rule: CheckedRule,
  blocklist: BlocklistEntry[],
  text: string,
  side: 'bad' | 'good',
): Promise<string | undefined> {
  const reading = await readDocument(text, 'markdown');
  if (reading.kind === 'unreadable') return `its ${side} example cannot be read: ${reading.reason}.`;
  const document = splitDocument(reading.document);
  const [outcome] = await runChecks([rule], document, { allow: [], blocklist, known: [rule] });
  if (outcome?.kind === 'unchecked') return `on its ${side} example, ${outcome.reason}.`;
  const [hit] = outcome?.hits ?? [];
  if (side === 'bad') return hit ? undefined : 'the rule does not match its bad example.';
  return hit && `the rule matches "${hit.match}" in its good example.`;
}
