import { zipSync } from 'fflate';
import { UserError } from '../../errors.ts';
import { Package } from '../../formats/word/package.ts';
import { type Paragraph, paragraphsOf, sourceOf } from '../../formats/word/paragraphs.ts';
import type { Part } from '../../formats/word/xml.ts';
import { applyEdits, type Edit } from '../../text/edits.ts';
import { indexLines, type LineIndex } from '../../text/lines.ts';
import { byPosition, type Range } from '../../text/range.ts';
import { anchorComment, lineAt } from './anchors.ts';
import { changesBetween, Untrackable } from './changes.ts';
import { edited, withComments } from './comments.ts';
import { MarkedParagraph, type Stamp } from './marked-paragraph.ts';
import { type Marking, placeChange } from './placing.ts';
import { AUTHOR, textXml } from './spelling.ts';

/** A range of the source, with new text for it, comments on it, or both. A comment is a list of lines. */
export interface Mark extends Range {
  replacement?: string;
  comments?: readonly string[][];
}

export interface TrackedCopy {
  bytes: Uint8Array;
  /** Each is in the copy as a comment that gives the new words. */
  untracked: { paragraph: number; cause: string }[];
}

/**
 * A copy of a Word file, with changes of its source as tracked changes. Their ranges must not overlap.
 * Only the runs that a mark touches are written anew, and every other part keeps its bytes.
 */
export function trackedCopy(bytes: Buffer, source: string, marks: readonly Mark[], date: Date): TrackedCopy {
  const file = new Package(bytes);
  const paragraphs = paragraphsOf(file);
  if (sourceOf(paragraphs) !== source) throw new UserError('its text has changed since it was read');
  if (paragraphs.length === 0) throw new UserError('it has no text to mark');
  const parts = [...new Set([file.main, ...paragraphs.map(({ part }) => part)])];
  const oldComments = file.related(file.main.name, 'comments');
  let lastId = highestId(oldComments ? [...parts, oldComments] : parts);
  const signature = `w:author="${AUTHOR}" w:date="${date.toISOString().replace(/\.\d+/, '')}"`;
  const stamp: Stamp = () => `w:id="${++lastId}" ${signature}`;

  const lines = indexLines(source);
  const marking = newMarking(paragraphs, stamp);
  const ordered = marks.toSorted(byPosition);
  const causes = new Map<Mark, string>();
  for (const group of groupsOf(ordered, lines)) {
    const causeOf = (some: Mark[]): string | undefined =>
      track(
        newMarking(paragraphs, () => 'w:id="0"'),
        source,
        lines,
        some,
      );
    // Most groups can be tracked whole. In one that cannot, only the changes at fault are given up.
    const ofWhole = causeOf(group);
    const alone = group.length > 1 && ofWhole ? group.map((it) => causeOf([it])) : [];
    const rest = group.filter((_it, at) => !alone[at]);
    const cause = rest.length === group.length ? ofWhole : rest.length > 0 ? causeOf(rest) : undefined;
    if (!cause && rest.length > 0) track(marking, source, lines, rest);
    for (const [at, mark] of group.entries())
      if (alone[at] ?? cause) causes.set(mark, alone[at] ?? (cause as string));
  }

  let comments = '';
  const untracked: TrackedCopy['untracked'] = [];
  for (const mark of ordered) {
    const cause = causes.get(mark);
    if (cause) untracked.push({ paragraph: lines.positionOf(mark.start).line, cause });
    const said =
      mark.replacement === ''
        ? 'Cut these words.'
        : `Write "${mark.replacement?.replace(/\s+/g, ' ')}" here.`;
    for (const comment of [
      ...(mark.comments ?? []),
      ...(cause ? [[`${said} The change is not tracked, since ${cause}.`]] : []),
    ]) {
      const id = `w:id="${++lastId}"`;
      const aside = anchorComment(marking, source, lines, mark, id);
      const body = [...aside, ...comment].map((line) => `<w:p><w:r>${textXml(line)}</w:r></w:p>`).join('');
      comments += `<w:comment ${id} ${signature} w:initials="pv">${body}</w:comment>`;
    }
  }

  const written = parts.flatMap((part): [string, string][] => {
    const edits = [...marking.all.values()].flatMap((it) => (it.paragraph.part === part ? it.edits() : []));
    return edits.length > 0 ? [[part.name, edited(part, edits)]] : [];
  });
  const files = file.files();
  for (const [name, xml] of [...written, ...(comments ? withComments(file, oldComments, comments) : [])]) {
    const key = Object.keys(files).find((it) => it.toLowerCase() === name.toLowerCase()) ?? name;
    files[key] = Buffer.from(xml.replace(/^(<\?xml[^>]*encoding=["'])[^"']*/, '$1UTF-8'));
  }
  const entries = Object.entries(files)
    .filter(([name]) => !name.endsWith('/'))
    .map(([name, content]) => [name, [content, { level: /\.(?:png|jpe?g|gif|mp4)$/i.test(name) ? 0 : 6 }]]);
  return { bytes: zipSync(Object.fromEntries(entries)), untracked };
}

function newMarking(
  paragraphs: readonly Paragraph[],
  stamp: Stamp,
): Marking & { all: Map<number, MarkedParagraph> } {
  const all = new Map<number, MarkedParagraph>();
  const marked = (line: number): MarkedParagraph => {
    if (!all.has(line)) all.set(line, new MarkedParagraph(paragraphs[line] as Paragraph, stamp));
    return all.get(line) as MarkedParagraph;
  };
  return { paragraphs, marked, stamp, all };
}

/** The changes that share a paragraph. */
function groupsOf(ordered: readonly Mark[], lines: LineIndex): Mark[][] {
  const groups: Mark[][] = [];
  let reach = 0;
  for (const mark of ordered.filter(({ replacement }) => replacement !== undefined)) {
    if (lineAt(lines, mark.start) > reach) groups.push([]);
    groups.at(-1)?.push(mark);
    reach = lineAt(lines, mark.end);
  }
  return groups;
}

/** Returns the cause if Word cannot show the changes. */
function track(
  marking: Marking,
  source: string,
  lines: LineIndex,
  group: readonly Mark[],
): string | undefined {
  const first = lineAt(lines, group[0]?.start ?? 0);
  const { start } = lines.rangeOf(first);
  const old = source.slice(start, lines.rangeOf(lineAt(lines, group.at(-1)?.end ?? 0)).end + 1);
  const edits = group.map(
    (it): Edit => ({ start: it.start - start, end: it.end - start, text: it.replacement ?? '' }),
  );
  try {
    const changes = changesBetween(
      old.slice(0, -1).split('\n'),
      applyEdits(old, edits).split(/\r\n?|\n/),
      first - 1,
    );
    for (const change of changes) placeChange(marking, change);
    return undefined;
  } catch (error) {
    if (error instanceof Untrackable) return error.message;
    throw error;
  }
}

/** Comments, bookmarks and tracked changes draw on one series of ids. */
function highestId(parts: readonly Part[]): number {
  let highest = 0;
  for (const { xml } of parts)
    for (const [, id] of xml.matchAll(/:id=["'](\d{1,9})["']/g)) highest = Math.max(highest, Number(id));
  return highest;
}
