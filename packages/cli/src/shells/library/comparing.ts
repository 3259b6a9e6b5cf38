import { compareScans } from '../../app/compare/texts.ts';
import type * as Api from './api.d.ts';
import { checked, compareOptions } from './arguments.ts';
import { scannerFor } from './scanning.ts';

export const compare: typeof Api.compare = async (before, after, given = {}) => {
  const { strict, review: provider, ...options } = checked(compareOptions, given);
  const scan = scannerFor(options);
  const compared = await compareScans(await scan(before), await scan(after), { strict });
  if (!provider) return compared.report;
  const { meaningReviewOf, meaningRunInMemory } = await import('../../app/compare/meaning.ts');
  const { askAll } = await import('./judging.ts');
  const { report, documents, failures } = await askAll(await meaningRunInMemory(compared), provider, {});
  return { ...compared.report, review: { ...meaningReviewOf(report, documents), failures } };
};
