import { printable } from '@prosevet/core/text';
import type { FindingReport } from '../report/report.ts';
import type { Colors } from './colors.ts';
import { partSuffix } from './part.ts';
import { sourceLines } from './source-line.ts';

const REPEATS_NAMED = 5;
/** Longer words are a sentence or a heading, which its place names well enough. */
const LONGEST_QUOTED = 24;

/** A finding, and its rule's later ones in the same document. */
export type Group = [first: FindingReport, ...repeats: FindingReport[]];

export function groupedByRule(findings: readonly FindingReport[]): Group[] {
  const groups = new Map<string, Group>();
  for (const finding of findings) {
    const key = `${finding.severity} ${finding.rule_id}`;
    if (!groups.get(key)?.push(finding)) groups.set(key, [finding]);
  }
  return [...groups.values()];
}

/** With the source line and the rule's advice, and a blank line after. */
export function fullLines(path: string, group: Group, fix: string | undefined, colors: Colors): string {
  const [first] = group;
  const asides = [...(group.length > 1 ? [repeatsOf(group)] : []), ...(fix ? [`fix: ${fix}`] : [])];
  const lines = [headOf(path, first, colors), sourceLines(first, colors, paintOf(first, colors))];
  return `${[...lines, ...asides.map((aside) => `     ${colors.dim('=')} ${aside}`)].join('\n')}\n`;
}

export function briefLine(path: string, group: Group, colors: Colors): string {
  return headOf(path, group[0], colors) + (group.length > 1 ? colors.dim(` (${repeatsOf(group)})`) : '');
}

function headOf(path: string, finding: FindingReport, colors: Colors): string {
  const { severity, line, column, message, rule_id } = finding;
  const level = finding.class && finding.class !== severity ? `${severity} (${finding.class})` : severity;
  const place = colors.bold(`${path}:${line}:${column}:`);
  return `${place} ${paintOf(finding, colors)(level)}: ${message} ${colors.dim(`[${rule_id}]`)}${partSuffix(finding)}`;
}

function paintOf({ severity }: FindingReport, colors: Colors): (text: string) => string {
  return { error: colors.red, warning: colors.yellow, suggestion: colors.cyan }[severity];
}

/** A repeat is quoted where its words differ, as one typo does from another. */
function repeatsOf([first, ...repeats]: Group): string {
  const places = repeats
    .slice(0, REPEATS_NAMED)
    .map(({ line, column, matched_text: words, message, ...part }) => {
      const isQuoted = message !== first.message && words.length <= LONGEST_QUOTED && message.includes(words);
      return `${line}:${column}${partSuffix(part)}${isQuoted ? ` "${printable(words)}"` : ''}`;
    });
  const rest = repeats.length > REPEATS_NAMED ? ', …' : '';
  return `${repeats.length} more at ${places.join(', ')}${rest}`;
}
