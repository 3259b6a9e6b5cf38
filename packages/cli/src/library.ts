import { documentReport } from './report/document-report.ts';
import type * as Api from './shells/library/api.d.ts';
import { checked, scanOptions } from './shells/library/arguments.ts';
import { scannerFor } from './shells/library/scanning.ts';
import { VERSION } from './version.ts';

export const version: typeof Api.version = VERSION;

export const lint: typeof Api.lint = async (text, options = {}) => {
  const scanned = await scannerFor(checked(scanOptions, options))(text);
  const unchecked = scanned.result.unchecked.map(({ ruleId, reason }) => ({ rule_id: ruleId, reason }));
  return { ...documentReport(scanned, Number.POSITIVE_INFINITY), unchecked };
};

// The rest is loaded at first use, so that a caller who only lints does not pay for it.

export const compare: typeof Api.compare = async (...args) =>
  (await import('./shells/library/comparing.ts')).compare(...args);

export const prepare: typeof Api.prepare = async (...args) =>
  (await import('./shells/library/judging.ts')).prepare(...args);

export const finish: typeof Api.finish = async (...args) =>
  (await import('./shells/library/judging.ts')).finish(...args);

export const accept: typeof Api.accept = async (...args) =>
  (await import('./shells/library/deciding.ts')).accept(...args);

export const dismiss: typeof Api.dismiss = async (...args) =>
  (await import('./shells/library/deciding.ts')).dismiss(...args);

export const apply: typeof Api.apply = async (...args) =>
  (await import('./shells/library/deciding.ts')).apply(...args);
