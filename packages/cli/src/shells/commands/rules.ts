import { activeRules } from '@prosevet/core/config';
import type { Rule } from '@prosevet/core/ruleset';
import { counted, printable } from '@prosevet/core/text';
import { type Command, Option } from 'commander';
import { renderJson } from '../../reporters/json.ts';
import { ruleRecord } from '../../reporters/rule-page.ts';
import { type SettingsOptions, Workspace } from '../../workspace/workspace.ts';
import { addExamples, addSettingsOptions } from './options.ts';

interface RulesOptions extends SettingsOptions {
  judgement?: boolean;
  format: 'text' | 'json';
}

export function define(command: Command): void {
  addSettingsOptions(command)
    .option('--judgement', 'list only the rules that a model is asked about')
    .addOption(new Option('--format <format>', 'the output').choices(['text', 'json']).default('text'))
    .action(async (options: RulesOptions) => {
      const rules = await selectRules(options);
      process.stdout.write(
        options.format === 'json' ? renderJson(rules.map(ruleRecord)) : renderTable(rules),
      );
    });
  addExamples(command, 'prosevet rules --profile strict', 'prosevet rules --judgement --format json');
}

/** With a profile or genre, the rules that it runs at their severity there. Without, every rule. */
async function selectRules(options: RulesOptions): Promise<Rule[]> {
  const { checked, judgement, known } = activeRules(await new Workspace(options).defaultSettings());
  // The check on directives runs in every profile, and is no part of what the two narrow ones define.
  const narrow = options.profile === 'surface' || options.profile === 'cadence';
  const active = [...checked.filter(({ category }) => !(narrow && category === 'meta')), ...judgement];
  const rules = options.profile || options.genre ? active : known;
  return options.judgement ? rules.filter(({ kind }) => kind === 'judgement') : rules;
}

function renderTable(rules: readonly Rule[]): string {
  const width = Math.max(0, ...rules.map(({ id }) => id.length));
  const rows = rules.map(({ id, kind, severity, why, message }) => {
    return `${id.padEnd(width)}  ${kind.padEnd(12)}  ${severity.padEnd(10)}  ${printable(why || message)}\n`;
  });
  const asked = rules.filter(({ kind }) => kind === 'judgement').length;
  const total = `${counted(rules.length - asked, 'checked rule')}, ${counted(asked, 'judgement rule')}`;
  return `${rows.join('')}\n${total}. "prosevet explain RULE" tells more.\n`;
}
