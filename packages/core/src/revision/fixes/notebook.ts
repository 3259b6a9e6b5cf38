import type { Settings } from '../../config/settings.ts';
import type { Cell } from '../../document/document.ts';
import { viewOf } from '../../document/notebook-view.ts';
import { scanText } from '../../engine/scan.ts';
import { applyEdits, type Edit } from '../../text/edits.ts';
import { overlaps } from '../../text/range.ts';
import { toSource } from '../../text/source-map.ts';
import type { Scanned } from '../comparison/findings.ts';
import { editsForView } from '../rewrites/notebook-edits.ts';
import type { Fixed } from './apply.ts';

/** Mends a notebook as the Markdown that it shows, so that no fix needs to know JSON. */
export async function fixNotebook(
  original: Scanned,
  settings: Settings,
  fix: (markdown: Scanned) => Promise<Fixed>,
): Promise<Fixed> {
  const { source, cells = [] } = original.document;
  const view = await scanText(viewOf(cells).text, 'markdown', settings);
  const fixed = view.kind === 'scanned' ? await fix(view) : undefined;
  const edits = fixed && editsForView(cells, fixed.scanned.document.source, isProse);
  const scan = edits && (await scanText(applyEdits(source, edits), 'notebook', settings));
  if (!fixed || scan?.kind !== 'scanned') {
    const reason = 'its cells read differently when they are joined';
    const withheld = original.result.findings.filter((it) => it.fix).map((finding) => ({ finding, reason }));
    return { scanned: original, applied: 0, withheld, renames: new Map() };
  }
  const { map } = viewOf(scan.document.cells ?? []);
  const withheld = fixed.withheld.map((it) => ({
    ...it,
    finding: { ...it.finding, ...toSource(map, it.finding) },
  }));
  return { ...fixed, scanned: scan, withheld };
}

/** Markup that one cell leaves open can make the next cell's code look like prose in the view. */
function isProse({ document }: Cell, edit: Edit): boolean {
  return document?.omitted.every((it) => !/code|front-matter/.test(it.kind) || !overlaps(it, edit)) ?? false;
}
