import type { Comment, Document } from '../document/document.ts';
import { blockIndexAt } from '../document/document.ts';
import type { Finding } from '../findings/finding.ts';
import type { Rule } from '../ruleset/rule.ts';
import { parseJson } from '../text/json.ts';
import { firstIndex } from '../text/range.ts';

/** By what a comment can name: everything, a style, a rule, or a rule's match. Each list is in source order. */
type Switches = Map<string, { offset: number; off: boolean }[]>;

const EVERYTHING = '';
const SWITCH = /^([^\s[=]+)(\[.*\])? ?= ?(YES|NO|on|off)$/;

/** Drops the findings that Vale's comments switch off. They reach only the rules that came from Vale. */
export function obeyValeComments(document: Document, findings: Finding[], known: readonly Rule[]): Finding[] {
  const comments = commentsOf(document);
  if (comments.length === 0) return findings;
  const names = new Map(known.map(({ id, valeName }) => [id, valeName]));
  const styles = new Set(known.flatMap(({ valeName }) => (valeName ? styleOf(valeName) : [])));
  const switches: Switches = new Map();
  for (const { start: offset, text } of comments) {
    for (const [name, off] of settingsOf(text.replace(/\s+/g, ' ').trim().slice('vale '.length), styles)) {
      const earlier = switches.get(name) ?? [];
      earlier.push({ offset, off });
      switches.set(name, earlier);
    }
  }
  return findings.filter(({ ruleId, start, end }) => {
    const name = names.get(ruleId);
    if (!name) return true;
    const match = document.source.slice(start, end).trim();
    // Vale reads a block when it ends, so a comment inside one reaches back to its start.
    const offsets = [start, Math.max(end, endOfBlock(document, start))];
    return ![EVERYTHING, styleOf(name), name, `${name} ${match}`].some((key) =>
      offsets.some((offset) => isOff(switches, key, offset)),
    );
  });
}

function commentsOf({ comments, source }: Document): Pick<Comment, 'start' | 'text'>[] {
  // AsciiDoc's own comments never reach Vale, so its users pass an HTML one through.
  const passed = source.includes('pass:[<!--')
    ? source.matchAll(/(?<!`)pass:\[<!--([^\n>]{1,500})-->\]/g)
    : [];
  return [...comments, ...Array.from(passed, ({ 1: text = '', index: start }) => ({ start, text }))]
    .filter(({ text }) => /^\s*vale\s/.test(text))
    .sort((a, b) => a.start - b.start);
}

function settingsOf(command: string, styles: ReadonlySet<string>): [name: string, off: boolean][] {
  if (command === 'on' || command === 'off') return [[EVERYTHING, command === 'off']];
  const only = /^styles? ?= ?(.*)$/.exec(command)?.[1]?.split(/ ?, ?/);
  if (only) return Array.from(styles, (style) => [style, !only.includes(style)]);
  const [, name, list, state] = SWITCH.exec(command) ?? [];
  if (name === undefined) return [];
  const off = state === 'NO' || state === 'off';
  if (list === undefined) return [[name, off]];
  const matches = parseJson(list);
  return Array.isArray(matches) ? matches.map((match) => [`${name} ${String(match).trim()}`, off]) : [];
}

function isOff(switches: Switches, name: string, offset: number): boolean {
  const changes = switches.get(name) ?? [];
  return changes[firstIndex(changes.length, (at) => (changes[at]?.offset ?? 0) >= offset) - 1]?.off ?? false;
}

/** With the comments that follow its last word on the same line. */
function endOfBlock({ blocks, source }: Document, offset: number): number {
  const block = blocks[blockIndexAt(blocks, offset)];
  if (!block || block.range.start > offset) return offset;
  const { end } = block.range;
  return end + (/^(?:[ \t]*<!--.*?-->)*/.exec(source.slice(end, end + 1000))?.[0].length ?? 0);
}

function styleOf(name: string): string {
  return name.replace(/\..*/, '');
}
