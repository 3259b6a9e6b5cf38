import type { Gates, Settings } from '../config/settings.ts';
import type { Fit } from './fit.ts';

/** One setting that the fitted config loosens. */
export interface Concession {
  setting: string;
  from: string | number;
  to: string | number;
  /** The one document that it is loosened for. Without it, it is loosened for all. */
  path?: string;
}

export function concessionsOf(fit: Fit, { gates, categories, severities }: Settings): Concession[] {
  return [
    ...Object.entries(fit.thresholds).map(([gate, to]) => ({
      setting: `thresholds.${gate}`,
      from: gates[gate as keyof Gates] ?? 'off',
      to,
    })),
    ...Object.entries(fit.categories).map(([id, { max_per_100_words: to }]) => ({
      setting: `categories.${id}.max_per_100_words`,
      from: categories[id]?.budget ?? 'off',
      to,
    })),
    ...Object.entries(fit.rules).map(([id, to]) => ({
      setting: `rules.${id}`,
      from: severities[id] ?? 'off',
      to,
    })),
  ];
}
