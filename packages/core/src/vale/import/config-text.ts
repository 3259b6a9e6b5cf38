import { stringify } from 'smol-toml';
import { resolveSettings } from '../../config/layers.ts';
import { catalogue } from '../../ruleset/catalogue.ts';
import { SEVERITIES, type Severity } from '../../ruleset/rule.ts';
import type { Section, ValeSettings } from './settings.ts';

export interface ConfiguredRule {
  valeName: string;
  style: string;
  id: string;
  category: string;
  severity: Severity;
  extensions: string[];
}

interface Layer {
  categories: Record<string, string>;
  rules: Record<string, string>;
  ignored: string[];
}

const HEAD = `#:schema ./node_modules/prosevet/schema/prosevet.schema.json
version = 1

# As in Vale, a run fails only on an error from your styles. With "relaxed", prosevet's own rules only advise.
# To let them fail a run too, write "normal" here, and remove the thresholds and their lines under [rules].
profile = "relaxed"
`;

/** A config under which each file gets the rules that Vale gave it, and passes or fails as it did. */
export function configText(settings: ValeSettings, rules: readonly ConfiguredRule[], folder: string): string {
  const isShown = ({ severity }: ConfiguredRule): boolean =>
    SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(settings.leastSeverity);
  const shown = rules.filter(isShown);
  const [everywhere, ...sections] = settings.sections as [Section, ...Section[]];
  const top = layerOf({ ...everywhere, styles: everywhere.styles ?? [] }, shown);
  for (const [category, state] of Object.entries(top.categories))
    if (state === 'on') delete top.categories[category];
  for (const { id } of rules.filter((rule) => !isShown(rule))) top.rules[id] = 'off';

  const layers: [string[], Layer][] = [
    ...sections.map((section): [string[], Layer] => [section.globs ?? [], layerOf(section, shown)]),
    ...shown
      .filter(({ extensions }) => extensions.length > 0)
      .map(({ id, extensions }): [string[], Layer] => [
        ['*', ...extensions.map((extension) => `!*.${extension}`)],
        { categories: {}, rules: { [id]: 'off' }, ignored: [] },
      ]),
  ];
  const config = {
    rules_dirs: [folder],
    thresholds: { max_errors: 0, max_unicode_dashes: 'off' },
    ...tablesOf({ ...top, rules: { ...ownErrorsAsWarnings(), ...top.rules } }),
    overrides: overridesOf(layers),
  };
  return `${HEAD}\n${stringify(config).trim()}\n`;
}

function layerOf({ styles, switches, ignored }: Section, rules: readonly ConfiguredRule[]): Layer {
  const layer: Layer = { categories: {}, rules: {}, ignored };
  for (const { valeName, style, id, category, severity } of rules) {
    const styleIsOn = switches.get(style) ?? styles?.includes(style);
    if (styleIsOn !== undefined) layer.categories[category] = styleIsOn ? 'on' : 'off';
    if (switches.has(valeName)) layer.rules[id] = switches.get(valeName) ? severity : 'off';
  }
  return layer;
}

/** A config cannot have two overrides with the same files, so those are merged. */
function overridesOf(layers: readonly [string[], Layer][]): object[] | undefined {
  const merged = new Map<string, [string[], Layer]>();
  for (const [files, layer] of layers) {
    const key = files.toSorted().join('\0');
    const earlier = merged.get(key)?.[1];
    merged.set(key, [
      files,
      {
        categories: { ...earlier?.categories, ...layer.categories },
        rules: { ...earlier?.rules, ...layer.rules },
        ignored: [...(earlier?.ignored ?? []), ...layer.ignored],
      },
    ]);
  }
  const overrides = Array.from(merged.values(), ([files, layer]) => ({ files, ...tablesOf(layer) }));
  return overrides.length > 0 ? overrides : undefined;
}

function tablesOf({ categories, rules, ignored }: Layer): object {
  const tables = { categories, rules, vocabulary: ignored.length > 0 ? { ignore: ignored } : {} };
  return Object.fromEntries(Object.entries(tables).filter(([, table]) => Object.keys(table).length > 0));
}

/** The few rules of ours that are errors in every profile would fail pages that passed in Vale. */
function ownErrorsAsWarnings(): Record<string, string> {
  const { severities } = resolveSettings([{ profile: 'relaxed' }]);
  const errors = catalogue()
    .flatMap(({ rules }) => rules)
    .filter(({ id, kind }) => kind !== 'judgement' && severities[id] === 'error');
  return Object.fromEntries(errors.map(({ id }) => [id, 'warning']));
}
