import { activeRules } from '@prosevet/core/config';
import { Workspace } from '../../workspace/workspace.ts';

const MESSAGE_BYTES = 16 * 1024;

export const MEASURES = ['clean', 'failed', 'no-prose', 'too-large', 'unavailable'] as const;
export type Measure = (typeof MEASURES)[number];

export interface Tally {
  measured: number;
  failed: number;
  last: Measure;
}

export const EMPTY_TALLY: Tally = { measured: 0, failed: 0, last: 'no-prose' };

const REMARKS: Partial<Record<Measure, string>> = {
  'too-large': ' (last message skipped for size)',
  unavailable: ' (last check unavailable)',
};

/** Runs the surface profile, less the rules that the project has turned off. */
export async function measureMessage(text: string | undefined, cwd: string): Promise<Measure> {
  if (text === undefined) return 'unavailable';
  if (Buffer.byteLength(text) > MESSAGE_BYTES) return 'too-large';
  const { documentOf, scanGiven } = await import('../../app/scan.ts');
  const settings = await new Workspace({ profile: 'surface' }, cwd).defaultSettings();
  const scan = await scanGiven({ path: 'message', source: text, format: 'markdown' }, settings);
  if (scan.kind !== 'scanned' || scan.result.unchecked.length > 0) return 'unavailable';
  if (!(await documentOf(scan)).blocks.some(({ prose }) => /\p{L}/u.test(prose))) return 'no-prose';
  const failing = activeRules(settings).checked.filter((rule) => rule.class === 'fail');
  return scan.result.findings.some(({ ruleId }) => failing.some(({ id }) => id === ruleId))
    ? 'failed'
    : 'clean';
}

export function withMeasure({ measured, failed }: Tally, last: Measure): Tally {
  return {
    measured: measured + Number(last === 'clean' || last === 'failed'),
    failed: failed + Number(last === 'failed'),
    last,
  };
}

export function statusLine({ measured, failed, last }: Tally): string {
  return `writing ${failed}/${measured}${REMARKS[last] ?? ''}`;
}
