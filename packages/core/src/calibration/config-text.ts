import { stringify } from 'smol-toml';
import { CONFIG_VERSION, type Config, type LayerFields } from '../config/schema.ts';
import type { Fit } from './fit.ts';

/** A whole config file: all that `base` sets, with the fit on top, and an override for each glob of `own`. */
export function configText(base: Config, fit: Fit, own: ReadonlyMap<string, Fit>): string {
  const isRefitted = ({ files }: { files: string[] }): boolean =>
    files.length === 1 && own.has(files[0] ?? '');
  const earlier = base.overrides ?? [];
  // Two overrides may not have the same files, so a document's earlier one is extended.
  const overrides = [
    ...earlier.filter((it) => !isRefitted(it)),
    ...[...own].map(([glob, its]) =>
      patched(earlier.find((it) => isRefitted(it) && it.files[0] === glob) ?? { files: [glob] }, its),
    ),
  ];
  const config = withoutEmpty({ version: CONFIG_VERSION, ...patched(base, fit), overrides });
  return `${stringify(config).trimEnd()}\n`;
}

function patched(layer: LayerFields & { files?: string[] }, fit: Fit): object {
  const categories = { ...layer.categories };
  for (const [id, budget] of Object.entries(fit.categories)) {
    const fields = categories[id];
    categories[id] = { ...(typeof fields === 'string' ? { severity: fields } : fields), ...budget };
  }
  const thresholds = { ...layer.thresholds, ...fit.thresholds };
  return withoutEmpty({ ...layer, thresholds, categories, rules: { ...layer.rules, ...fit.rules } });
}

function withoutEmpty(table: object): object {
  const isEmpty = (value: unknown): boolean =>
    value === undefined || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);
  return Object.fromEntries(Object.entries(table).filter(([, value]) => !isEmpty(value)));
}
