import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type BaselineEntry, entriesOf, type Finding, matchBaseline } from '@prosevet/core/findings';
import { counted } from '@prosevet/core/text';
import type { Reported } from '../../report/document-report.ts';
import { someOf } from '../../report/some-of.ts';
import type { LeftOut } from '../../workspace/input.ts';
import { displayPath, relativePath } from '../../workspace/paths.ts';
import { type Outcome, type Scanned, scanInput } from '../../workspace/scanning/scanner.ts';
import { readBaseline, writeBaseline } from './baseline-file.ts';

export type BaselineUse = 'check' | 'prune' | 'write';

interface Ratcheted {
  outcomes: (Reported | LeftOut)[];
  stale: BaselineEntry[];
  notes: string[];
}

/** Holds the whole run, since a paragraph may have moved to any file from any other. */
export async function applyBaseline(
  scan: AsyncIterable<Outcome>,
  file: string,
  use: BaselineUse,
): Promise<Ratcheted> {
  const isBlank = use === 'write' && !statSync(file, { throwIfNoEntry: false })?.size;
  const entries = isBlank ? [] : readBaseline(file);
  const outcomes: Outcome[] = [];
  for await (const it of scan) outcomes.push(it.kind === 'scanned' ? { ...it, document: undefined } : it);

  // Paths are stored from the baseline's own folder, so that it works from any other.
  const folder = dirname(resolve(file));
  const storedPath = ({ input }: Scanned): string => relativePath(folder, resolve(input.path));
  const scanned = outcomes.filter((outcome) => outcome.kind === 'scanned');
  const wholes = new Map(
    scanned.filter(({ input }) => !input.changed).map((it) => [storedPath(it), it.result]),
  );
  const isAccountedFor = ({ path, rule_id }: BaselineEntry): boolean =>
    wholes.get(path)?.unchecked.every(({ ruleId }) => ruleId !== rule_id) ??
    !existsSync(resolve(folder, path));

  const files = [];
  for (const it of scanned) {
    files.push({ path: storedPath(it), findings: [...(await outsideDiff(it)), ...it.result.findings] });
  }
  const { known, stale } = matchBaseline(entries, files, isAccountedFor);
  const isKnown = (finding: Finding): boolean => use === 'write' || known.has(finding);
  const ratcheted = outcomes.map((it) =>
    it.kind === 'scanned' ? { ...it, fresh: it.result.findings.filter((finding) => !isKnown(finding)) } : it,
  );
  if (use === 'check') {
    const named = stale.map((it) => ({ ...it, path: displayPath(process.cwd(), resolve(folder, it.path)) }));
    return { outcomes: ratcheted, stale: named, notes: staleNotes(named) };
  }

  const kept = [
    ...entries.filter((entry) => !isAccountedFor(entry)),
    ...files.flatMap(({ path, findings }) => entriesOf({ path, findings: findings.filter(isKnown) })),
  ];
  writeBaseline(file, kept);
  const dropped = stale.length > 0 ? ` Dropped: ${total(stale, 'stale finding')}.` : '';
  const note = `The baseline ${file} now holds ${total(kept, 'finding')}.${dropped}`;
  return { outcomes: ratcheted, stale: [], notes: [note] };
}

/** What a diff left unchanged draws on the baseline first, so that an added copy of it is new. */
async function outsideDiff({ input, settings, result }: Scanned): Promise<Finding[]> {
  if (!input.changed || result.findings.length === 0) return [];
  const whole = await scanInput({ ...input, changed: undefined }, settings);
  const keyOf = ({ start, fingerprint }: Finding): string => `${start} ${fingerprint}`;
  const inside = new Set(result.findings.map(keyOf));
  return whole.kind === 'scanned' ? whole.result.findings.filter((it) => !inside.has(keyOf(it))) : [];
}

function staleNotes(stale: readonly BaselineEntry[]): string[] {
  if (stale.length === 0) return [];
  const where = someOf([...new Set(stale.map(({ path }) => path))]);
  return [
    `The baseline holds ${total(stale, 'stale finding')}, no longer in ${where}. Add --prune-baseline to drop what is stale.`,
  ];
}

function total(entries: readonly BaselineEntry[], noun: string): string {
  return counted(
    entries.reduce((sum, { count }) => sum + count, 0),
    noun,
  );
}
