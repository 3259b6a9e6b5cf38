import { slug } from 'github-slugger';
import { editOfSource } from '../../document/cells.ts';
import type { Document } from '../../document/document.ts';
import { decoded } from '../../formats/anchors.ts';
import type { Edit } from '../../text/edits.ts';
import { mergeRanges, overlapsAny } from '../../text/range.ts';
import { toSource } from '../../text/source-map.ts';

/** From the old anchor of each renamed heading to what it is now. */
export type Renames = ReadonlyMap<string, { anchor: string; text: string }>;

/** The path and fragment of an address, wherever a format writes one, and then those of a wiki link. */
const ADDRESS =
  /(?:\]\([ \t]*<?|\]:[ \t]*<?|\b(?:href|to|link|url)[ \t]*[=:][ \t]*\{?["']?|\b(?:link|xref):|<)((?:(?<=<)[^\r\n#<>]|[^\s#()<>"'])*(?:(?<=\w) [^\r\n#()<>"']*\.mdx?)?)#([^\s#()<>"'[\]]+)|\[\[([^[\]#|\r\n]*)#([^[\]#|\r\n]+)/g;

/** The edits that point links at renamed headings. `renamesAt` takes a link's path, which is empty for its own page. */
export function linkEdits(document: Document, renamesAt: (path: string) => Renames | undefined): Edit[] {
  if (document.cells) {
    return document.cells.flatMap((cell) =>
      cell.document ? linkEdits(cell.document, renamesAt).map((edit) => editOfSource(cell, edit)) : [],
    );
  }
  const code = mergeRanges([
    ...document.omitted.filter(({ kind }) => kind === 'code'),
    ...document.blocks.flatMap(({ spans, map }) =>
      spans.filter(({ kind }) => kind === 'code').map((it) => toSource(map, it)),
    ),
  ]);
  return Array.from(document.source.matchAll(ADDRESS)).flatMap((match) => {
    const [whole, path, anchor, page, heading] = match;
    const fragment = anchor ?? heading ?? '';
    const end = match.index + whole.length;
    const range = { start: end - fragment.length, end };
    const old = heading === undefined ? decoded(fragment).toLowerCase() : slug(heading);
    const renames = renamesAt(decoded(path ?? page ?? ''));
    // People leave out the unseen selector that follows some emoji, and that GitHub keeps.
    const renamed = renames?.get(old) ?? renames?.get(`\ufe0f${old}`);
    if (!renamed || overlapsAny(code, range)) return [];
    return { ...range, text: heading === undefined ? renamed.anchor : renamed.text };
  });
}
