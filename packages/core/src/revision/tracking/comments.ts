import { posix } from 'node:path';
import { UserError } from '../../errors.ts';
import { type Package, relationshipsName } from '../../formats/word/package.ts';
import type { Part } from '../../formats/word/xml.ts';
import { applyEdits, type Edit } from '../../text/edits.ts';

const CONTENT_TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml';
const NEW_NAME = 'comments.xml';

/** The new XML of each part that adding some comments changes, by name. Those that are there already stay. */
export function withComments(
  file: Package,
  existing: Part | undefined,
  comments: string,
): [string, string][] {
  if (existing) return [[existing.name, edited(existing, [appended(existing, comments)])]];
  const { main } = file;
  const name = posix.join(posix.dirname(main.name), NEW_NAME);
  const types = file.part('[Content_Types].xml');
  if (!types) throw new UserError('it is damaged: it has no list of content types');
  const listName = relationshipsName(main.name);
  const list = file.part(listName);
  const isStrict = namespaceOf(main).includes('purl.oclc.org');
  const base = isStrict
    ? 'http://purl.oclc.org/ooxml/officeDocument'
    : 'http://schemas.openxmlformats.org/officeDocument/2006';
  const relationship = `Relationship Id="prosevetComments" Type="${base}/relationships/comments" Target="${NEW_NAME}"`;
  const withChild = (part: Part, child: string): string =>
    applyEdits(part.xml, [appended(part, `<${prefixOf(part)}${child}/>`)]);
  return [
    [
      name,
      `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<w:comments xmlns:w="${namespaceOf(main)}">${comments}</w:comments>`,
    ],
    [
      listName,
      list
        ? withChild(list, relationship)
        : `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><${relationship}/></Relationships>`,
    ],
    [
      types.name,
      types.xml.includes(`"/${name}"`)
        ? types.xml
        : withChild(types, `Override PartName="/${name}" ContentType="${CONTENT_TYPE}"`),
    ],
  ];
}

/** The edits may use the prefix `w`, whichever one the part has. */
export function edited(part: Part, edits: readonly Edit[]): string {
  const at = part.root.start + 1 + prefixOf(part).length + part.root.name.length;
  const declared = { start: at, end: at, text: ` xmlns:w="${namespaceOf(part)}"` };
  return applyEdits(part.xml, part.root.attributes?.w ? edits : [declared, ...edits]);
}

function appended(part: Part, xml: string): Edit {
  const { name, innerEnd, end } = part.root;
  if (innerEnd < end) return { start: innerEnd, end: innerEnd, text: xml };
  return { start: part.xml.lastIndexOf('/', end - 1), end, text: `>${xml}</${prefixOf(part)}${name}>` };
}

function prefixOf({ xml, root }: Part): string {
  return /^<([\w.-]+:)/.exec(xml.slice(root.start, root.innerStart))?.[1] ?? '';
}

function namespaceOf({ root }: Part): string {
  const declared = Object.values(root.attributes ?? {}).find((it) =>
    /^[\w:/.]+wordprocessingml\/(?:2006\/)?main$/.test(it),
  );
  return declared ?? 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
}
