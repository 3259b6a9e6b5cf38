import { escapeUTF8 } from 'entities/escape';
import type { Look } from '../../formats/word/markup.ts';
import type { Paragraph } from '../../formats/word/paragraphs.ts';
import type { Piece } from '../../formats/word/runs.ts';
import { childOf, legalInXml, type Part, type XmlElement } from '../../formats/word/xml.ts';

export const AUTHOR = 'prosevet';

export function outerOf({ xml }: Part, element: XmlElement | undefined): string {
  return element ? xml.slice(element.start, element.end) : '';
}

export function tagsOf(
  { xml }: Part,
  { start, innerStart, innerEnd, end }: XmlElement,
): [open: string, close: string] {
  return [xml.slice(start, innerStart), xml.slice(innerEnd, end)];
}

/** The content of a run. Word shows a tab only as an element of its own. */
export function textXml(text: string, name: 't' | 'delText' = 't'): string {
  return text.replace(/\t|[^\t]+/g, (piece) =>
    piece === '\t'
      ? '<w:tab/>'
      : `<w:${name} xml:space="preserve">${escapeUTF8(legalInXml(piece))}</w:${name}>`,
  );
}

/** The run properties for new words: those of a piece, with what differs in their look put right. */
export function runProperties(part: Part, model: Piece | undefined, look: Look): string {
  const own = childOf(model?.element.parent, 'rPr')?.children ?? [];
  const isAlike = model && !model.fixed && model.look.code === look.code && model.look.link === look.link;
  const kept = own.filter(({ name }) => name !== 'rPrChange' && (isAlike || /^(?:sz|szCs|lang)$/.test(name)));
  const named = (pattern: RegExp): string =>
    kept.flatMap((it) => (pattern.test(it.name) ? outerOf(part, it) : [])).join('');
  const toggle = (name: string, key: 'bold' | 'italic'): string => {
    if (isAlike && model.look[key] === look[key]) return named(new RegExp(`^${name}(?:Cs)?$`));
    return look[key] ? `<w:${name}/>` : isAlike ? `<w:${name} w:val="0"/>` : '';
  };
  // Word insists on the order of the schema.
  const properties = [
    named(/^(?:rStyle|rFonts)$/),
    !isAlike && look.code ? '<w:rFonts w:ascii="Courier New" w:hAnsi="Courier New"/>' : '',
    toggle('b', 'bold'),
    toggle('i', 'italic'),
    named(/^(?!(?:rStyle|rFonts|[bi](?:Cs)?)$)/),
  ].join('');
  return properties && `<w:rPr>${properties}</w:rPr>`;
}

/** The properties of a paragraph whose end is tracked. A new paragraph takes over no section and no history. */
export function paragraphProperties(model: Paragraph | undefined, tracked: string, isNew: boolean): string {
  const own = childOf(model?.element, 'pPr');
  const xml = (parent: XmlElement | undefined, pattern: RegExp): string =>
    (parent?.children ?? [])
      .flatMap((it) => (model && pattern.test(it.name) ? outerOf(model.part, it) : []))
      .join('');
  const mark = childOf(own, 'rPr');
  const history = isNew ? tracked : xml(mark, /^ins$/) + tracked + xml(mark, /^move(?:From|To)$/);
  return [
    `<w:pPr>${xml(own, /^(?!(?:rPr|sectPr|pPrChange)$)/)}`,
    `<w:rPr>${history}${xml(mark, /^(?!(?:ins|del|moveFrom|moveTo|rPrChange)$)/)}</w:rPr>`,
    `${isNew ? '' : xml(own, /^(?:sectPr|pPrChange)$/)}</w:pPr>`,
  ].join('');
}
