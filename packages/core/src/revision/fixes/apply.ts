import type { Settings } from '../../config/settings.ts';
import { scanDocument, scanText } from '../../engine/scan.ts';
import type { Finding } from '../../findings/finding.ts';
import type { Format } from '../../formats/formats.ts';
import { applyEdits, type Edit } from '../../text/edits.ts';
import { byPosition } from '../../text/range.ts';
import type { Scanned } from '../comparison/findings.ts';
import { applySafeFixes, type Withheld } from '../rewrites/safe-fixes.ts';
import type { RewriteContext } from '../rewrites/vet.ts';
import { linkEdits, type Renames } from './links.ts';
import { fixNotebook } from './notebook.ts';
import { mendFindings } from './unsafe-fixes.ts';

export interface Fixed {
  /** Of the text with every fix in it. Its links to its own headings are mended. */
  scanned: Scanned;
  applied: number;
  withheld: Withheld[];
  /** For the links in other files. */
  renames: Renames;
}

/** One mend can uncover another, as when a bold line becomes a heading in the wrong case. Rules that undo each other stop here. */
const MOST_PASSES = 12;

/** Goes on until a pass changes nothing, so a second run has nothing to do. */
export async function applyFixes(
  original: Scanned,
  format: Format,
  settings: Settings,
  level: 'safe' | 'unsafe',
): Promise<Fixed> {
  if (format === 'notebook')
    return fixNotebook(original, settings, (it) => applyFixes(it, 'markdown', settings, level));
  let scanned = original;
  let applied = 0;
  let withheld: Withheld[] = [];
  let renames: Renames | undefined;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const worded = await applySafeFixes(scanned, format, settings);
    const { document, result } = worded.scanned;
    // The safe fixes that are left above lie in front matter, where no fact check reads.
    const bodyStart = document.blocks[0]?.range.start ?? document.source.length;
    const offered = result.findings.filter(({ fix, start }) =>
      fix === 'safe' ? start < bodyStart : fix === level,
    );
    const mended = await mendFindings({ document, format, settings }, offered);
    scanned = worded.scanned;
    applied += worded.applied + (mended.patched?.kept.length ?? 0);
    withheld = [...worded.withheld, ...mended.withheld].sort((a, b) => byPosition(a.finding, b.finding));
    if (!mended.patched) break;
    scanned = {
      document: mended.patched.document,
      result: await scanDocument(mended.patched.document, settings),
    };
    renames = new Map(
      [...(renames ?? mended.renames)].map(([old, now]) => [
        old,
        (renames && mended.renames.get(now.anchor)) || now,
      ]),
    );
  }
  const changed = onlyChanged(renames ?? new Map());
  const links = changed.size > 0 ? ownLinks(scanned, changed) : [];
  const linked =
    links.length > 0 && (await scanText(applyEdits(scanned.document.source, links), format, settings));
  return {
    scanned: linked && linked.kind === 'scanned' ? linked : scanned,
    applied,
    withheld,
    renames: changed,
  };
}

/** The edits that mend one finding and the document's own links, or nothing if it is withheld. */
export async function fixFinding(
  context: RewriteContext,
  finding: Finding,
): Promise<{ edits: Edit[]; renames: Renames } | undefined> {
  const { patched, renames: all } = await mendFindings(context, [finding]);
  const renames = onlyChanged(all);
  return (
    patched && {
      edits: [...patched.kept.flatMap(({ edits }) => edits), ...ownLinks(context, renames)],
      renames,
    }
  );
}

function onlyChanged(renames: Renames): Renames {
  return new Map([...renames].filter(([old, { anchor }]) => old !== anchor));
}

function ownLinks({ document }: Pick<Scanned, 'document'>, renames: Renames): Edit[] {
  return linkEdits(document, (path) => (path === '' ? renames : undefined));
}
