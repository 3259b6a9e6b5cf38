import type { Calibration, RuleRate, RuleRow, SetSummary, Standing } from '@prosevet/core/calibration';
import { counted, printable } from '@prosevet/core/text';

export interface CalibrationReport extends Omit<Calibration, 'fit' | 'ownFits' | 'unchecked'> {
  version: string;
  unchecked: { path: string; rule_id?: string; reason: string }[];
  skipped: { path: string; reason: string }[];
  /** The text of a prosevet.toml. */
  config: string;
}

/** The report stands in comments above the config, so the whole output is a valid config too. */
export function renderCalibration(report: CalibrationReport): string {
  const { gave_up: gaveUp, rules } = report;
  const sections = [
    report.unchecked.map(
      ({ path, rule_id: id, reason }) => `Not checked: ${path}: ${id ? `${id}: ` : ''}${reason}`,
    ),
    report.skipped.map(({ path, reason }) => `Skipped: ${path}: ${reason}`),
    [`At the ${report.profile} profile:`, ...standingLines(report)],
    rules.length > 0 ? ruleTable(rules) : ['No rule fires.'],
    gaveUp.length > 0
      ? [
          'What this config gives up:',
          ...gaveUp.map(
            ({ setting, from, to, path }) =>
              `  ${setting}: ${from} becomes ${to}${path ? `, only in ${path}` : ''}`,
          ),
        ]
      : ['This config gives up nothing.'],
    ['Under this config:', ...standingLines(report.fitted)],
  ];
  const comments = sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => `# ${printable(line)}\n`).join(''));
  return `${comments.join('#\n')}\n${report.config}`;
}

function standingLines({ good, bad, auc }: Standing): string[] {
  const line = (name: string, { failing, documents, words, scores }: SetSummary): string =>
    `  ${name} ${documents - failing} of ${counted(documents, 'document')} passed (${counted(words, 'word')}). ` +
    `Scores ${scores.min} to ${scores.max}, median ${scores.median}.`;
  const compared = bad ? [line('Bad: ', bad), `  AUC of the score: ${auc?.toFixed(3)}`] : [];
  return [line('Good:', good), ...compared];
}

function ruleTable(rules: readonly RuleRow[]): string[] {
  const cells = (rate: RuleRate | null): string[] =>
    rate ? [`${rate.findings} in ${rate.documents}`, rate.per_1000_words.toFixed(2)] : [];
  const header = ['Rule', 'Severity', 'Good', 'Rate', ...(rules[0]?.bad ? ['Bad', 'Rate'] : [])];
  const rows = [header, ...rules.map((it) => [it.rule_id, it.severity, ...cells(it.good), ...cells(it.bad)])];
  const widths = header.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const aligned = rows.map((row) =>
    row.map((cell, column) => cell[column < 2 ? 'padEnd' : 'padStart'](widths[column] ?? 0)).join('  '),
  );
  return ['Findings in documents, and their rate per 1,000 words:', ...aligned.map((line) => `  ${line}`)];
}
