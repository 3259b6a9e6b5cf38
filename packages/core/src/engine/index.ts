export { type Part, partAt } from './part.ts';
export { hasPassed, type ScanResult } from './result.ts';
export { runChecks } from './run-checks.ts';
export { scanDocument, scanText } from './scan.ts';
export { splitDocument } from './split.ts';
