import { scanText } from '@prosevet/core/engine';
import { applyFixes, linkEdits, type Renames } from '@prosevet/core/revision/fixes';
import { applyEdits, counted, indexLines } from '@prosevet/core/text';
import { patchOf } from '../../workspace/patch.ts';
import type { Outcome, Scanned } from '../../workspace/scanning/scanner.ts';
import { writeBack } from '../../workspace/write-file.ts';
import { documentOf } from '../scan.ts';
import { fixInCopy } from './fix-in-copy.ts';
import { LinkTargets } from './link-targets.ts';

const WITHHELD_NAMED = 10;

export interface FixOptions {
  unsafeFixes?: boolean;
  dryRun?: boolean;
  /** Gets the patch of each file that a dry run would change. */
  onDiff?(patch: string): void;
}

/** A file as it came and as it is now. In a dry run, the second is only in memory. */
interface Mended {
  kind: 'mended';
  before: Scanned;
  after: Scanned;
  renames?: Renames;
}

type Step = Mended | Exclude<Outcome, Scanned>;

interface Tally {
  fixes: number;
  files: number;
  links: number;
  renamed: number;
  left: string[];
  /** What became of each Word file. */
  copies: string[];
}

/**
 * Mends each file, and hands on the outcome of the mended text. A dry run gives a diff, and hands on the
 * outcome as it came. What was done and left goes into `notes`.
 */
export async function* fixFiles(
  scan: AsyncIterable<Outcome>,
  options: FixOptions,
  notes: string[],
): AsyncGenerator<Outcome> {
  const { dryRun, unsafeFixes, onDiff } = options;
  const tally: Tally = { fixes: 0, files: 0, links: 0, renamed: 0, left: [], copies: [] };
  const steps = mendEach(scan, options, tally);
  for await (const step of unsafeFixes ? withLinksMended(steps, options, tally) : steps) {
    if (step.kind !== 'mended') {
      yield step;
      continue;
    }
    const { before, after } = step;
    const isChanged = after.input.source !== before.input.source;
    tally.files += Number(isChanged);
    if (dryRun && isChanged) onDiff?.(patchOf(before.input, after.input.source));
    yield dryRun ? before : after;
  }
  const { fixes, files, links, renamed, left } = tally;
  notes.push(
    `--fix ${dryRun ? 'would make' : 'made'} ${counted(fixes, 'fix', 'fixes')} in ${counted(files, 'file')}.`,
  );
  if (renamed > 0) {
    notes.push(
      `The anchors of ${counted(renamed, 'heading')} ${dryRun ? 'would change' : 'changed'}, and with them ${counted(links, 'link')} from one scanned file to another. Links from elsewhere are not mended.`,
    );
  }
  notes.push(...tally.copies, ...left.slice(0, WITHHELD_NAMED));
  if (left.length > WITHHELD_NAMED) notes.push(`${left.length - WITHHELD_NAMED} more were not fixed.`);
}

async function* mendEach(
  scan: AsyncIterable<Outcome>,
  options: FixOptions,
  tally: Tally,
): AsyncGenerator<Step> {
  const level = options.unsafeFixes ? 'unsafe' : 'safe';
  for await (const outcome of scan) {
    if (outcome.kind !== 'scanned') {
      yield outcome;
      continue;
    }
    // A run may hold every file until its end, and a parsed document is far larger than its source.
    const before = { ...outcome, document: undefined };
    const { input, result, settings } = outcome;
    if (!result.findings.some(({ fix }) => fix === 'safe' || fix === level)) {
      yield { kind: 'mended', before, after: before };
      continue;
    }
    const fixed = await applyFixes(
      { document: await documentOf(outcome), result },
      input.format,
      settings,
      level,
    );
    const { source } = fixed.scanned.document;
    const lines = indexLines(source);
    for (const { finding, reason } of fixed.withheld) {
      tally.left.push(`${input.path}:${lines.positionOf(finding.start).line}: not fixed, since ${reason}.`);
    }
    if (input.format === 'word') {
      const refused = fixed.applied > 0 && (await fixInCopy(input, fixed, options.dryRun, tally.copies));
      if (!refused) {
        tally.fixes += fixed.applied;
        tally.files += Math.sign(fixed.applied);
      }
      yield refused
        ? { kind: 'unchecked', path: input.path, reason: `its fixes were not written: ${refused}` }
        : { kind: 'mended', before, after: before };
      continue;
    }
    const refusal = options.dryRun || fixed.applied === 0 ? undefined : writeBack(input, source);
    if (refusal) {
      yield { kind: 'unchecked', path: input.path, reason: `its fixes were not written: ${refusal}` };
      continue;
    }
    tally.fixes += fixed.applied;
    tally.renamed += fixed.renames.size;
    const after = { ...before, result: fixed.scanned.result, input: { ...input, source } };
    yield { kind: 'mended', before, after, renames: fixed.renames };
  }
}

/** Any file may link to any other, so none is handed on until all are mended. Only a written rename counts. */
async function* withLinksMended(
  steps: AsyncIterable<Step>,
  { dryRun }: FixOptions,
  tally: Tally,
): AsyncGenerator<Step> {
  const all: Step[] = [];
  const renamesOf = new Map<string, Renames | undefined>();
  for await (const step of steps) {
    all.push(step);
    if (step.kind === 'mended' && step.after.input.file) renamesOf.set(step.after.input.file, step.renames);
  }
  const targets = new LinkTargets([...renamesOf.keys()]);
  for (const step of all) {
    const file = step.kind === 'mended' && tally.renamed > 0 && step.after.input.file;
    if (!file || step.after.input.format === 'word') {
      yield step;
      continue;
    }
    const { input, settings } = step.after;
    const edits = linkEdits(await documentOf(step.after), (path) =>
      renamesOf.get(targets.find(file, path) ?? ''),
    );
    const source = applyEdits(input.source, edits);
    const scan = edits.length > 0 ? await scanText(source, input.format, settings) : undefined;
    if (!scan) {
      yield step;
      continue;
    }
    const refusal = scan.kind === 'unreadable' ? scan.reason : dryRun ? undefined : writeBack(input, source);
    if (refusal || scan.kind === 'unreadable') {
      yield {
        kind: 'unchecked',
        path: input.path,
        reason: `its links to renamed headings were not mended: ${refusal}`,
      };
    } else {
      tally.links += edits.length;
      yield { ...step, after: { ...step.after, result: scan.result, input: { ...input, source } } };
    }
  }
}
