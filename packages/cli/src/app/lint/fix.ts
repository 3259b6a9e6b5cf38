import { applySafeFixes, type Fixed, fixable } from '@prosevet/core/revision';
import { counted, indexLines } from '@prosevet/core/text';
import { patchOf } from '../../workspace/patch.ts';
import type { Outcome, Scanned } from '../../workspace/scanning/scanner.ts';
import { writeBack } from '../../workspace/write-file.ts';
import { documentOf } from '../scan.ts';

const WITHHELD_NAMED = 10;

export interface FixOptions {
  dryRun?: boolean;
  /** Gets the patch of each file that a dry run would change. */
  onDiff?(patch: string): void;
}

/**
 * Mends each file as its outcome passes through, and hands on the outcome of the mended text. A dry run
 * gives a diff, and hands on the outcome as it came. What was done and left goes into `notes`.
 */
export async function* fixFiles(
  scan: AsyncIterable<Outcome>,
  { dryRun, onDiff }: FixOptions,
  notes: string[],
): AsyncGenerator<Outcome> {
  const total = { fixes: 0, files: 0 };
  const left: string[] = [];
  for await (const outcome of scan) {
    const fixed = outcome.kind === 'scanned' ? await fixesOf(outcome) : undefined;
    if (!fixed || outcome.kind !== 'scanned') {
      yield outcome;
      continue;
    }
    const { input } = outcome;
    const { source } = fixed.scanned.document;
    const lines = indexLines(source);
    for (const { finding, reason } of fixed.withheld) {
      left.push(`${input.path}:${lines.positionOf(finding.start).line}: not fixed, since ${reason}.`);
    }
    const refusal = dryRun || fixed.applied === 0 ? undefined : writeBack(input, source);
    if (refusal) {
      yield { kind: 'unchecked', path: input.path, reason: `its fixes were not written: ${refusal}` };
      continue;
    }
    total.fixes += fixed.applied;
    total.files += Math.sign(fixed.applied);
    if (dryRun && fixed.applied > 0) onDiff?.(patchOf(input, source));
    yield dryRun ? outcome : { ...outcome, ...fixed.scanned, input: { ...input, source } };
  }
  const done = `${counted(total.fixes, 'fix', 'fixes')} in ${counted(total.files, 'file')}`;
  notes.push(`--fix ${dryRun ? 'would make' : 'made'} ${done}.`, ...left.slice(0, WITHHELD_NAMED));
  if (left.length > WITHHELD_NAMED) notes.push(`${left.length - WITHHELD_NAMED} more were not fixed.`);
}

async function fixesOf(scanned: Scanned): Promise<Fixed | undefined> {
  const { input, settings, result } = scanned;
  if (fixable(result.findings, settings).length === 0) return undefined;
  return applySafeFixes({ document: await documentOf(scanned), result }, input.format, settings);
}
