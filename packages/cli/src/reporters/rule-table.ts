import { counted, printable } from '@prosevet/core/text';
import type { Report, RuleReport } from '../report/report.ts';
import type { Colors } from './colors.ts';

const RULES_NAMED = 20;
export const RULE_TABLE_HEAD = ['Rule', 'Level', 'Findings', 'Files', '--fix', '--unsafe-fixes'];

/** The rules with findings that no baseline holds: those with errors first, then the most frequent. */
export function openRules({ rules }: Report): RuleReport[] {
  const isError = (rule: RuleReport): number => Number(rule.severity === 'error');
  return rules.filter(({ open }) => open > 0).sort((a, b) => isError(b) - isError(a) || b.open - a.open);
}

/** In the order of `RULE_TABLE_HEAD`. */
export function ruleCells(rule: RuleReport): string[] {
  const { rule_id, severity, open, documents, safe_fixes, unsafe_fixes } = rule;
  return [printable(rule_id), severity, ...[open, documents, safe_fixes, unsafe_fixes].map(figure)];
}

/** One row for several rules. They may share files, so it counts none. */
function summedCells(name: string, rules: readonly RuleReport[]): string[] {
  const [open, safe, unsafe] = totalsOf(rules).map(figure);
  return [name, '', open ?? '', '', safe ?? '', unsafe ?? ''];
}

/** Empty if no finding has a fix. A fix can still be held back when it is tried, hence "up to". */
export function describeFixes(rules: readonly RuleReport[]): string {
  const [open, safe, unsafe] = totalsOf(rules);
  const share = (count: number): string =>
    open === 1 ? 'this finding' : `up to ${figure(count)} of the ${counted(open, 'finding')}`;
  if (unsafe === 0) return safe === 0 ? '' : `--fix can mend ${share(safe)}.`;
  if (safe === 0) return `--fix --unsafe-fixes can mend ${share(unsafe)}.`;
  return `--fix can mend ${share(safe)}, and --fix --unsafe-fixes up to ${figure(unsafe)} more.`;
}

function totalsOf(rules: readonly RuleReport[]): [open: number, safe: number, unsafe: number] {
  const total = (key: 'open' | 'safe_fixes' | 'unsafe_fixes'): number =>
    rules.reduce((sum, rule) => sum + rule[key], 0);
  return [total('open'), total('safe_fixes'), total('unsafe_fixes')];
}

function figure(count: number): string {
  return count === 0 ? '-' : counted(count, '', '').trim();
}

export function ruleTableText(report: Report, verbose: boolean, colors: Colors): string {
  const rules = openRules(report);
  if (rules.length === 0) return '';
  const rest = verbose || rules.length <= RULES_NAMED + 1 ? [] : rules.slice(RULES_NAMED);
  const rows = [
    RULE_TABLE_HEAD,
    ...rules.slice(0, rules.length - rest.length).map(ruleCells),
    ...(rest.length > 0 ? [summedCells(`${rest.length} more rules`, rest)] : []),
  ];
  const widths = RULE_TABLE_HEAD.map((_, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0)));
  const [head = '', ...body] = rows.map((row) =>
    row.map((cell, at) => cell[at < 2 ? 'padEnd' : 'padStart'](widths[at] ?? 0)).join('  '),
  );
  return [colors.bold(head), ...body].join('\n');
}
