import { activeRules } from '@prosevet/core/config';
import { type Command, Option } from 'commander';
import { renderJson } from '../../reporters/json.ts';
import { findRule, renderRule, ruleRecord } from '../../reporters/rule-page.ts';
import { type SettingsOptions, Workspace } from '../../workspace/workspace.ts';
import { addExamples, addSettingsOptions } from './options.ts';

export function define(command: Command): void {
  addSettingsOptions(command.argument('<rule>', 'a rule id, as a finding names it'))
    .addOption(new Option('--format <format>', 'the output').choices(['text', 'json']).default('text'))
    .action(async (id: string, options: SettingsOptions & { format: 'text' | 'json' }) => {
      const settings = await new Workspace(options).defaultSettings();
      const rule = findRule(id, activeRules(settings).known);
      process.stdout.write(
        options.format === 'json' ? renderJson(ruleRecord(rule)) : renderRule(rule, settings),
      );
    });
  addExamples(command, 'prosevet explain orwell.stale-figure');
}
