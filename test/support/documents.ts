import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

export const W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
const RELATED = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml';

export function run(text: string, properties = ''): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<w:r>${properties && `<w:rPr>${properties}</w:rPr>`}<w:t xml:space="preserve">${escaped}</w:t></w:r>`;
}

export function paragraph(content: string, style = ''): string {
  const runs = content.startsWith('<') ? content : run(content);
  return `<w:p>${style && `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>`}${runs}</w:p>`;
}

// The ids are those of a German Word. The names are English in every language.
const STYLES = [
  ['berschrift1', 'heading 1', '<w:rPr><w:b/></w:rPr>'],
  ['Zitat', 'Quote', ''],
  ['Liste', 'List Bullet', '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>'],
  ['Code', 'Source Code', ''],
  ['Verzeichnis1', 'toc 1', ''],
].map(
  ([id, name, rest]) =>
    `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/>${rest}</w:style>`,
);

/** A Word file with this body. `parts` holds the content of further parts, such as `footnotes`. */
export function wordFile(body: string, parts: Record<string, string> = {}): Buffer {
  const all = { styles: STYLES.join(''), ...parts };
  const relationships = (rows: string[]): string =>
    `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${rows.join('')}</Relationships>`;
  const row = (id: string, type: string, target: string, mode = ''): string =>
    `<Relationship Id="${id}" Type="${RELATED}/${type}" Target="${target}"${mode}/>`;
  const files = {
    '[Content_Types].xml': [
      '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">',
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
      `<Override PartName="/word/document.xml" ContentType="${TYPE}.document.main+xml"/>`,
      ...Object.keys(all).map(
        (it) => `<Override PartName="/word/${it}.xml" ContentType="${TYPE}.${it}+xml"/>`,
      ),
      '</Types>',
    ].join(''),
    '_rels/.rels': relationships([row('main', 'officeDocument', 'word/document.xml')]),
    'word/_rels/document.xml.rels': relationships([
      row('guide', 'hyperlink', 'https://a.example/guide', ' TargetMode="External"'),
      ...Object.keys(all).map((it) => row(it, it, `${it}.xml`)),
    ]),
    'word/document.xml': `<w:document ${W} xmlns:r="${RELATED}"><w:body>${body}</w:body></w:document>`,
    ...Object.fromEntries(
      Object.entries(all).map(([it, xml]) => [`word/${it}.xml`, `<w:${it} ${W}>${xml}</w:${it}>`]),
    ),
  };
  return zipped(files);
}

export function zipped(files: Record<string, string>): Buffer {
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, it]) => [name, strToU8(it)]))),
  );
}

export function partsOf(bytes: Uint8Array): Record<string, string> {
  return Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, it]) => [name, strFromU8(it)]));
}

/** As Jupyter writes one. A string is a Markdown cell, and a list is a code cell with its output. */
export function notebook(...cells: (string | [code: string, output: string])[]): string {
  const lines = (text: string): string[] => text.split(/(?<=\n)/).filter(Boolean);
  const spelled = cells.map((cell) =>
    typeof cell === 'string'
      ? { cell_type: 'markdown', metadata: {}, source: lines(cell) }
      : {
          cell_type: 'code',
          outputs: [{ output_type: 'stream', text: lines(cell[1]) }],
          source: lines(cell[0]),
        },
  );
  const metadata = { kernelspec: { language: 'python' } };
  return `${JSON.stringify({ cells: spelled, metadata, nbformat: 4, nbformat_minor: 4 }, null, 1)}\n`;
}
