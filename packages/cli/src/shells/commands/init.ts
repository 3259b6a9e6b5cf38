import { existsSync } from 'node:fs';
import { UserError } from '@prosevet/core/errors';
import { PROFILE_NAMES, type ProfileName } from '@prosevet/core/ruleset';
import { type Command, Option } from 'commander';
import { replaceFile } from '../../workspace/write-file.ts';
import { addExamples } from './options.ts';

const starter = (
  profile: ProfileName,
): string => `#:schema ./node_modules/prosevet/schema/prosevet.schema.json
version = 1

# strict for reference and runbooks, normal for guides, relaxed for notes.
profile = "${profile}"

# Globs, relative to this file. What .gitignore names is left out too.
exclude = []

# Each gate takes a number, or "off".
[thresholds]
# max_errors = 0
# min_score = 70
# max_unicode_dashes = 0

# A severity is error, warning, suggestion or off. "prosevet rules" lists the names.
[categories]
# ste-words = "off"
# orwell = { minimum_severity = "warning", max_per_100_words = 1.0 }

[rules]
# "prose-format.no-unicode-dash" = "off"

[vocabulary]
# allow = ["Robust Mode"]       # terms that no rule flags
# path = "docs/blocklist.toml"  # words refused by part of speech

# Every override that matches a file applies, in order.
# [[overrides]]
# files = ["runbooks/**/*.md"]
# profile = "strict"
`;

/** Whether a config is as `init` wrote it, and so holds nothing of the user's but its profile. */
export function isStarter(text: string): boolean {
  return PROFILE_NAMES.some((profile) => text.replaceAll('\r\n', '\n') === starter(profile));
}

export function define(command: Command): void {
  command
    .addOption(
      new Option('--profile <name>', 'the profile to start from').choices(PROFILE_NAMES).default('normal'),
    )
    .option('--force', 'replace a config that is already here')
    .action(({ profile, force }: { profile: ProfileName; force?: boolean }) => {
      const existing = ['prosevet.toml', '.prosevet.toml'].find(existsSync);
      if (existing && !force) throw new UserError(`${existing} exists already. Add --force to replace it.`);
      const name = existing ?? 'prosevet.toml';
      replaceFile(name, starter(profile));
      process.stdout.write(`Wrote ${name}. Run "prosevet" to scan this folder.\n`);
    });
  addExamples(command, 'prosevet init --profile strict');
}
