import { counted, printable } from '@prosevet/core/text';
import { compileValeStyle, type ValeStyle } from '@prosevet/core/vale';
import { type Command, Option } from 'commander';
import { writeValeStyle } from '../../app/export-vale.ts';
import { renderJson } from '../../reporters/json.ts';
import { type SettingsOptions, Workspace } from '../../workspace/workspace.ts';
import { addExamples, addSettingsOptions } from './options.ts';

interface CompileOptions extends SettingsOptions {
  outdir?: string;
  format: 'text' | 'json';
}

export function define(command: Command): void {
  addSettingsOptions(command)
    .option('--outdir <dir>', 'where to write .vale.ini and the style; without it, nothing is written')
    .addOption(new Option('--format <format>', 'the list of rules').choices(['text', 'json']).default('text'))
    .action(async (options: CompileOptions) => {
      const style = compileValeStyle(await new Workspace(options).defaultSettings());
      if (options.outdir !== undefined && writeValeStyle(style, options.outdir))
        process.stderr.write('Your own .vale.ini was kept, and only the style was written.\n');
      const listing = { version: 1, compiled: style.compiled, not_compiled: style.notCompiled };
      process.stdout.write(options.format === 'json' ? renderJson(listing) : summary(style, options.outdir));
    });
  addExamples(command, 'prosevet compile --outdir vale && vale --config vale/.vale.ini README.md');
}

function summary({ compiled, notCompiled }: ValeStyle, outdir: string | undefined): string {
  const rules = counted(compiled.length, 'rule');
  const reasons = [...new Set(notCompiled.map(({ reason }) => reason))];
  return [
    outdir === undefined
      ? `Vale can express ${rules}. Add --outdir to write them.`
      : `Wrote ${rules} to ${printable(outdir)}.`,
    ...reasons.map((reason) => {
      const count = notCompiled.filter((rule) => rule.reason === reason).length;
      return `Left out ${counted(count, 'rule')}, each because ${reason}.`;
    }),
    '--format json names each rule.\n',
  ].join('\n');
}
