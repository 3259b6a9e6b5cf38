import { CODE_PREFIX, type Look } from './markup.ts';
import { childOf, type Part, settingOf, type XmlElement } from './xml.ts';

const CODE_STYLE =
  /\b(?:source ?)?code\b|verbatim|preformatted|^source text$|^html (?:keyboard|sample|typewriter)$/;
const QUOTE_STYLE = /quot(?:e|ations?)$|^block text$/;
const CONTENTS_STYLE = /^(?:toc|contents|index) \d$|^table of figures$/;
const MONOSPACE = /\bmono\b|courier|consolas|menlo|monaco|console$|\bcode\b/i;
const DEEPEST_LEVEL = 8;
/** A damaged file may base two styles on each other. */
const LONGEST_CHAIN = 20;

/** What a document's styles and numbering mean for its prose. A style's name is English in every language. */
export class Styles {
  private readonly styles: Map<string | undefined, XmlElement>;
  private readonly lists: Map<string | undefined, XmlElement>;
  private readonly listKinds: Map<string | undefined, XmlElement>;

  constructor(styles: Part | undefined, numbering: Part | undefined) {
    const byId = (part: Part | undefined, name: string, id: string) =>
      new Map(part?.root.children.filter((it) => it.name === name).map((it) => [it.attributes?.[id], it]));
    this.styles = byId(styles, 'style', 'styleId');
    this.lists = byId(numbering, 'num', 'numId');
    this.listKinds = byId(numbering, 'abstractNum', 'abstractNumId');
  }

  /** Undefined for a paragraph that Word makes from others, such as a line of the table of contents. */
  prefixOf(paragraph: XmlElement): string | undefined {
    const { names, chain } = this.lineage(settingOf(paragraph, 'pPr', 'pStyle'));
    const setting = (...path: string[]): string | undefined =>
      [paragraph, ...chain].map((it) => settingOf(it, 'pPr', ...path)).find((it) => it !== undefined);
    if (CONTENTS_STYLE.test(names[0] ?? '')) return undefined;
    if (names.some((name) => CODE_STYLE.test(name))) return CODE_PREFIX;
    const named = names[0] === 'title' ? '1' : /^heading ?([1-9])$/.exec(names[0] ?? '')?.[1];
    const level = named ? Number(named) - 1 : Number(setting('outlineLvl'));
    if (level >= 0 && level <= DEEPEST_LEVEL) return `${'#'.repeat(level + 1)} `;
    const list = setting('numPr', 'numId') ?? '0';
    if (list === '0') return names.some((name) => QUOTE_STYLE.test(name)) ? '> ' : '';
    const depth = Math.min(Math.max(Math.trunc(Number(setting('numPr', 'ilvl'))) || 0, 0), DEEPEST_LEVEL);
    const levels = this.listKinds.get(settingOf(this.lists.get(list), 'abstractNumId'))?.children;
    const format = settingOf(
      levels?.find((it) => it.attributes?.ilvl === String(depth)),
      'numFmt',
    );
    return `${'  '.repeat(depth)}${format === undefined || format === 'bullet' || format === 'none' ? '-' : '1.'} `;
  }

  /** Of a run alone. What its paragraph's style adds, such as a heading's bold, is no emphasis. */
  lookOf(run: XmlElement): Look & { isHidden: boolean; isMonospace: boolean } {
    const { names, chain } = this.lineage(settingOf(run, 'rPr', 'rStyle'));
    const property = (name: string): XmlElement | undefined =>
      chain.reduce((found, it) => found ?? childOf(it, 'rPr', name), childOf(run, 'rPr', name));
    const isOn = (name: string): boolean => {
      const found = property(name);
      return found !== undefined && !/^(?:0|false|off)$/.test(found.attributes?.val ?? '');
    };
    return {
      bold: isOn('b'),
      italic: isOn('i'),
      code: names.some((name) => CODE_STYLE.test(name)),
      isHidden: isOn('vanish'),
      isMonospace: MONOSPACE.test(property('rFonts')?.attributes?.ascii ?? ''),
    };
  }

  /** A style and those that it is based on. */
  private lineage(id: string | undefined): { names: string[]; chain: XmlElement[] } {
    const chain: XmlElement[] = [];
    for (let next = id; next !== undefined && chain.length < LONGEST_CHAIN; ) {
      const style = this.styles.get(next);
      if (style) chain.push(style);
      next = settingOf(style, 'basedOn');
    }
    const names = chain.length > 0 ? chain.map((it) => settingOf(it, 'name') ?? '') : [id ?? ''];
    return { chain, names: names.map((name) => name.toLowerCase()) };
  }
}
