import { stringify } from 'yaml';
import { catalogue } from '../../ruleset/catalogue.ts';
import { BUILT_IN_STYLE, builtInRules } from './built-in.ts';
import { type ConfiguredRule, configText } from './config-text.ts';
import { type Definition, readDefinition } from './definition.ts';
import { inExactCase } from './dialect.ts';
import type { Sections } from './ini.ts';
import { ACCEPTED, carryRule, kebabCase, type Shared } from './rule.ts';
import { type Section, settingsOf } from './settings.ts';

/** A Vale set-up, as its files have it. */
export interface ValeProject {
  ini: Sections;
  /** By name, the YAML of each rule of a style. It throws if a `needed` style is missing, and else gives none. */
  rulesOf(style: string, needed: boolean): Map<string, string>;
  /** The text of each accept.txt and each reject.txt. */
  accept: string[];
  reject: string[];
}

export interface ValeImport {
  /** By path from the folder of the config, which comes last. */
  files: Map<string, string>;
  imported: { vale: string; id: string }[];
  notImported: { vale: string; reason: string }[];
  /** What else stays behind, each as a sentence. */
  notes: string[];
}

/** `folder` is where the rule files go. */
export function importVale(project: ValeProject, folder: string): ValeImport {
  const settings = settingsOf(project.ini);
  const outcome: ValeImport = { files: new Map(), imported: [], notImported: [], notes: settings.notes };
  const accepted = termsOf(project.accept, outcome.notes);
  const builtIn = builtInRules(accepted, termsOf(project.reject, outcome.notes));
  const shared: Shared = { ...settings, accepted };
  const categories = new Set(catalogue().map(({ id }) => id));
  const configured: ConfiguredRule[] = [];

  for (const [style, only] of stylesInUse(settings.sections)) {
    const written = style === BUILT_IN_STYLE ? [] : project.rulesOf(style, !only);
    const rules = new Map<string, () => Definition>(style === BUILT_IN_STYLE ? builtIn : []);
    for (const [name, yaml] of written) rules.set(name, () => readDefinition(yaml));
    for (const name of only?.filter((it) => !rules.has(it)) ?? [])
      outcome.notImported.push({ vale: `${style}.${name}`, reason: 'there is no such rule' });
    const category = unique(kebabCase(style), categories);
    const names = new Set<string>();
    const entries: Record<string, unknown>[] = [];
    for (const [name, read] of rules) {
      const valeName = `${style}.${name}`;
      if (only && !only.includes(name)) continue;
      try {
        const { entry, lostFix, ...rule } = carryRule(
          valeName,
          unique(kebabCase(name), names),
          read(),
          shared,
        );
        const id = `${category}.${entry.id}`;
        entries.push(entry);
        configured.push({ ...rule, valeName, style, id, category });
        outcome.imported.push({ vale: valeName, id });
        if (lostFix) outcome.notes.push(`${valeName} has no fix here, so its findings are mended by hand.`);
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error;
        outcome.notImported.push({ vale: valeName, reason: shortened(error.message) });
      }
    }
    if (entries.length > 0)
      outcome.files.set(`${folder}/${category}.yml`, ruleFileText(category, style, entries, accepted));
  }
  outcome.files.set('prosevet.toml', configText(settings, configured, folder));
  return outcome;
}

/** Each style that some section uses, with the names of its rules if only those are switched on. */
function stylesInUse(sections: readonly Section[]): Map<string, string[] | undefined> {
  const used = new Map<string, string[] | undefined>();
  for (const [key, isOn] of sections.flatMap(({ switches }) => [...switches])) {
    const [, style = key, name] = /^([^.]+)\.(.+)$/.exec(key) ?? [];
    if (isOn && name) used.set(style, [...new Set([...(used.get(style) ?? []), name])]);
  }
  for (const { styles = [], switches } of sections) {
    const whole = [...switches].filter(([key, isOn]) => isOn && !key.includes('.')).map(([style]) => style);
    for (const style of [...styles, ...whole]) used.set(style, undefined);
  }
  return used;
}

function termsOf(lists: readonly string[], notes: string[]): string[] {
  const lines = lists.flatMap((text) => text.split(/\r\n?|\n/)).map((line) => line.trim());
  return [...new Set(lines)].filter((term) => {
    if (term === '' || /^#(?: |$)/.test(term)) return false;
    try {
      return inExactCase(term) !== '';
    } catch (error) {
      notes.push(`The vocabulary's entry "${term}" is left out. ${(error as SyntaxError).message}.`);
      return false;
    }
  });
}

/** Without a regex too long to read, and with no mark at its end. */
function shortened(reason: string): string {
  return reason.replace(/: \/.{80,}\/\w*:/s, ':').replace(/\.(?: Did you mean .*)?$/, '');
}

function unique(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted}-${number}`;
  taken.add(name);
  return name;
}

function ruleFileText(id: string, title: string, rules: Record<string, unknown>[], terms: string[]): string {
  const usesTerms = rules.some(({ except }) => Array.isArray(except) && except.includes(ACCEPTED));
  const accepted = terms.toSorted((a, b) => b.length - a.length).map((term) => inExactCase(term, 'm'));
  const file = {
    version: 1,
    id,
    title,
    tiers: { relaxed: 'enforced' },
    rules,
    fragments: usesTerms ? { accepted } : undefined,
  };
  return stringify(file, {
    lineWidth: 0,
    singleQuote: true,
    aliasDuplicateObjects: false,
    blockQuote: false,
  });
}
