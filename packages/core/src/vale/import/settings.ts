import { UserError } from '../../errors.ts';
import { formatOf } from '../../formats/formats.ts';
import { SEVERITIES, type Severity } from '../../ruleset/rule.ts';
import { printable } from '../../text/excerpt.ts';
import { inExactCase } from './dialect.ts';
import { globsOf } from './globs.ts';
import { listOf, type Sections, type Setting } from './ini.ts';
import { WORD_TEMPLATE } from './kinds.ts';
import type { Shared } from './rule.ts';
import { canSkip, INLINE_TAGS } from './scopes.ts';

/** What one section asks for in the files that it matches. */
export interface Section {
  /** Undefined for `[*]`. */
  globs?: string[];
  /** These take the place of the styles that earlier sections chose. */
  styles?: string[];
  /** By Vale's name of a rule or a style. */
  switches: Map<string, boolean>;
  /** Regexes of source text that no rule reads. */
  ignored: string[];
}

export interface ValeSettings extends Omit<Shared, 'accepted'> {
  leastSeverity: Severity;
  /** `[*]` comes first, since every other section overrides it. */
  sections: Section[];
  /** Each setting that has no effect here, as a sentence. */
  notes: string[];
}

const READ_AT_TOP = [
  'StylesPath',
  'MinAlertLevel',
  'Vocab',
  'Packages',
  'WordTemplate',
  'IgnoredScopes',
  'SkippedScopes',
];
const IGNORES = ['TokenIgnores', 'BlockIgnores', 'IgnorePatterns'];
/** prosevet never reads these as prose. */
const NEVER_READ = ['code', 'tt', 'kbd', 'pre', 'script', 'style', 'img', 'url'];

export function settingsOf(ini: Sections): ValeSettings {
  const top = ini.get('') ?? [];
  const notes: string[] = [];
  const levels = new Map<string, Severity>();
  const note = ({ place }: Setting, text: string): void => void notes.push(`${place}: ${text}`);
  const noEffect = (setting: Setting): void => note(setting, `prosevet has no setting like ${setting.key}.`);
  const last = (key: string): Setting | undefined => top.findLast((setting) => setting.key === key);
  const tagsOf = (key: string, isCarried: (tag: string) => boolean): string[] => {
    const lost = listOf(top, key).filter((tag) => !isCarried(tag) && !NEVER_READ.includes(tag));
    if (lost.length > 0) note(last(key) as Setting, `${key} cannot leave out ${lost.join(', ')}.`);
    return listOf(top, key);
  };
  top.filter(({ key }) => !READ_AT_TOP.includes(key)).forEach(noEffect);
  ini.get('asciidoctor')?.forEach(noEffect);
  const aliases = new Map(ini.get('formats')?.map(({ key, value }) => [key, value]));
  for (const setting of ini.get('formats') ?? []) {
    const file = `file.${setting.key}`;
    if (formatOf(file, 'code-comments'))
      note(setting, `prosevet reads .${setting.key} files with --mode code-comments.`);
    else if (!formatOf(file, 'prose')) note(setting, `prosevet does not read .${setting.key} files.`);
  }

  function sectionOf(label: string, settings: Setting[]): Section {
    const section: Section = { switches: new Map(), ignored: [] };
    if (label !== '*') section.globs = globsOf(label, aliases);
    for (const setting of settings) {
      const { key, value } = setting;
      if (key === 'BasedOnStyles') section.styles = listOf(settings, key);
      else if (IGNORES.includes(key)) {
        for (const regex of listOf([setting], key)) {
          try {
            section.ignored.push(inExactCase(regex));
          } catch (error) {
            note(setting, `a regex of ${key} is left out. ${(error as SyntaxError).message}.`);
          }
        }
      } else if (isSeverity(value) || value === 'YES' || value === 'NO') {
        section.switches.set(key, value !== 'NO');
        if (isSeverity(value)) levels.set(key, value);
      } else if (/^[^[]+\.[^[]+$/.test(key)) {
        section.switches.set(key, false);
        note(setting, `"${value}" is not YES or a level, so ${key} is off, as it is in Vale.`);
      } else noEffect(setting);
    }
    return section;
  }

  const labels = [...ini.keys()].filter((label) => !['', '*', 'formats', 'asciidoctor'].includes(label));
  const ignoredTags = tagsOf('IgnoredScopes', (tag) => INLINE_TAGS.has(tag));
  return {
    sections: ['*', ...labels].map((label) => sectionOf(label, ini.get(label) ?? [])),
    leastSeverity: severityOf(last('MinAlertLevel')),
    wordTemplate: last('WordTemplate')?.value || WORD_TEMPLATE,
    skippedTags: tagsOf('SkippedScopes', canSkip),
    skip: [...new Set(ignoredTags.flatMap((tag) => INLINE_TAGS.get(tag) ?? []))],
    levels,
    notes,
  };
}

function isSeverity(value: string): value is Severity {
  return SEVERITIES.some((severity) => severity === value);
}

function severityOf(setting: Setting | undefined): Severity {
  if (!setting) return 'suggestion';
  if (isSeverity(setting.value)) return setting.value;
  const problem = `MinAlertLevel cannot be "${setting.value}". It takes ${SEVERITIES.join(', ')}.`;
  throw new UserError(printable(`${setting.place}: ${problem}`));
}
