import { decodeXML } from 'entities/decode';
import { Tokenizer } from 'htmlparser2';
import { UserError } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import type { Range } from '../../text/range.ts';

/** The range holds its tags, and `inner` does not. Names have no prefix, since a file may choose any. */
export interface XmlElement extends Range {
  name: string;
  innerStart: number;
  innerEnd: number;
  attributes: Record<string, string> | undefined;
  children: XmlElement[];
  parent: XmlElement | undefined;
}

/** One XML file of a package. */
export interface Part {
  name: string;
  xml: string;
  root: XmlElement;
}

const ignore = (): void => {};

export function parsePart(name: string, xml: string): Part {
  const damaged = (): UserError => new UserError(`it is damaged: ${name} is not well-formed XML`);
  const local = (start: number, end: number): string => {
    const whole = xml.slice(start, end);
    return whole.slice(whole.indexOf(':') + 1);
  };
  const open: XmlElement[] = [];
  let root: XmlElement | undefined;
  let attribute = '';
  let value = '';
  const tokenizer = new Tokenizer(
    { xmlMode: true, decodeEntities: false },
    {
      onopentagname(start, end) {
        const parent = open.at(-1);
        const element: XmlElement = {
          name: local(start, end),
          start: start - 1,
          end,
          innerStart: end,
          innerEnd: end,
          attributes: undefined,
          children: [],
          parent,
        };
        parent?.children.push(element);
        root ??= element;
        if (open.push(element) > LIMITS.nesting)
          throw new UserError(`it nests more than ${LIMITS.nesting} deep`);
      },
      onattribname(start, end) {
        attribute = local(start, end);
        value = '';
      },
      onattribdata(start, end) {
        value += xml.slice(start, end);
      },
      onattribend() {
        // Word puts the ids of editing sessions on nearly every element.
        if (attribute.startsWith('rsid')) return;
        const element = open.at(-1) as XmlElement;
        element.attributes ??= {};
        element.attributes[attribute] = decodeXML(value);
      },
      onopentagend(last) {
        (open.at(-1) as XmlElement).innerStart = last + 1;
      },
      onselfclosingtag(last) {
        const element = open.pop() as XmlElement;
        element.end = element.innerStart = element.innerEnd = last + 1;
      },
      onclosetag(start, end) {
        const element = open.pop();
        if (element?.name !== local(start, end)) throw damaged();
        element.innerEnd = xml.lastIndexOf('<', start);
        element.end = xml.indexOf('>', end) + 1;
      },
      ontext: ignore,
      ontextentity: ignore,
      onattribentity: ignore,
      oncomment: ignore,
      oncdata: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(xml);
  tokenizer.end();
  if (!root || open.length > 0) throw damaged();
  return { name, xml, root };
}

/** Follows a path of names down from an element. */
export function childOf(element: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((at, name) => at?.children.find((child) => child.name === name), element);
}

/** Word keeps nearly every setting in a `val` attribute. */
export function settingOf(element: XmlElement | undefined, ...path: string[]): string | undefined {
  return childOf(element, ...path)?.attributes?.val;
}

export function textOf(xml: string, { innerStart, innerEnd }: XmlElement): string {
  return xml
    .slice(innerStart, innerEnd)
    .replace(
      /<!\[CDATA\[(.*?)\]\]>|<[^<>]*>|(&[^&;<]*;)/gs,
      (_all, data?: string, entity = '') => data ?? decodeXML(entity),
    );
}

const CONTROL_PICTURES = 0x2400;

/** One character that XML forbids makes the whole file unreadable, so each is shown as a symbol. */
export function legalInXml(text: string): string {
  return text.replace(/[^ -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, (character) =>
    character < ' ' ? String.fromCharCode(CONTROL_PICTURES + character.charCodeAt(0)) : '\ufffd',
  );
}
