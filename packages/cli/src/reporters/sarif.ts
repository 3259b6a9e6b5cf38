import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { printable } from '@prosevet/core/text';
import type { DocumentReport, FindingReport, Place, Report } from '../report/report.ts';
import { VERSION } from '../version.ts';
import { renderJson } from './json.ts';
import { partSuffix } from './part.ts';
import { describeConfirm, describeUnchecked } from './wording.ts';

const LEVELS = { error: 'error', warning: 'warning', suggestion: 'note' } as const;

/** SARIF 2.1.0, as GitHub's code scanning reads it. `fromRoot` gives a path from the repository's top. */
export function renderSarif(report: Report, fromRoot: (path: string) => string): string {
  const judged = new Set(report.documents.flatMap(({ confirms = [] }) => confirms.map((it) => it.rule_id)));
  const rules = [
    ...report.rules.map(({ rule_id, category, why, fix }) => ({
      id: rule_id,
      shortDescription: { text: rule_id },
      fullDescription: { text: why || rule_id },
      help: { text: fix || `Run: prosevet explain ${rule_id}` },
      properties: { tags: [category] },
    })),
    ...[...judged].map((id) => ({
      id,
      shortDescription: { text: `${id} (a model's opinion)` },
      fullDescription: { text: 'A model found this. It changes no count, score or gate.' },
      help: { text: `Run: prosevet explain ${id}` },
      properties: { tags: ['model'] },
    })),
  ];
  const toolExecutionNotifications = [
    ...report.unchecked.map((it) => notification('error', `unchecked ${describeUnchecked(it)}`)),
    ...report.notes.map((note) => notification('warning', note)),
    ...report.skipped.map(({ path, reason }) => notification('note', `skipped ${path}: ${reason}`)),
  ];
  const failures = report.documents.filter(({ passed }) => !passed);
  return renderJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'prosevet', semanticVersion: VERSION, rules } },
        columnKind: 'utf16CodeUnits',
        invocations: [{ executionSuccessful: report.unchecked.length === 0, toolExecutionNotifications }],
        results: report.documents.flatMap((it) => resultsOf({ ...it, path: fromRoot(it.path) })),
        properties: {
          summary: report.summary,
          failures: failures.map(({ path, failure_reasons }) => ({ path: fromRoot(path), failure_reasons })),
        },
      },
    ],
  });
}

function resultsOf({ path, findings, confirms = [] }: DocumentReport): object[] {
  const artifactLocation = { uri: uriOf(path) };
  const seen = new Map<string, number>();
  const locations = (place: Place): object[] => [
    { physicalLocation: { artifactLocation, region: regionOf(place) } },
  ];
  const fixes = (description: string, edits?: readonly (Place & { text: string })[]): object[] | undefined =>
    edits && [
      {
        description: { text: description },
        artifactChanges: [
          {
            artifactLocation,
            replacements: edits.map((it) => ({
              deletedRegion: regionOf(it),
              insertedContent: { text: it.text },
            })),
          },
        ],
      },
    ];
  return [
    ...findings.map((finding) => {
      const { fingerprint, replacement } = finding;
      // Two results with one fingerprint would be shown as one alert.
      const occurrence = (seen.get(fingerprint) ?? 0) + 1;
      seen.set(fingerprint, occurrence);
      return {
        ruleId: finding.rule_id,
        level: LEVELS[finding.severity],
        message: messageOf(finding.message + partSuffix(finding)),
        locations: locations(finding),
        partialFingerprints: {
          'prosevet/v1': occurrence === 1 ? fingerprint : `${fingerprint}:${occurrence}`,
        },
        fixes: fixes('Use the replacement', plainSwapOf(finding)),
        properties: replacement === undefined ? undefined : { replacement },
      };
    }),
    ...confirms.map((confirm) => ({
      ruleId: confirm.rule_id,
      level: 'note',
      message: messageOf(describeConfirm(confirm) + partSuffix(confirm)),
      locations: locations(confirm),
      fixes: fixes("Take the model's vetted rewrite", confirm.edits),
      properties: { source: 'model' },
    })),
  ];
}

/** A cut, a swap after an article and one across markup each change more than the finding's own range. */
function plainSwapOf(finding: FindingReport): (Place & { text: string })[] | undefined {
  const { fix, replacement, before, matched_text, cell, paragraph } = finding;
  const isPlain = /^[\p{L} '’-]+$/u.test(matched_text) && !/(?:^|\ban?)\W*$/i.test(before);
  const isInText = cell === undefined && paragraph === undefined;
  return fix === 'safe' && replacement && isPlain && isInText
    ? [{ ...finding, text: replacement }]
    : undefined;
}

function regionOf({ line, column, end_line, end_column }: Place): object {
  return { startLine: line, startColumn: column, endLine: end_line, endColumn: end_column };
}

function uriOf(path: string): string {
  // The round trip through bytes mends a lone surrogate, which a record's id can hold and a URI cannot.
  const segments = Buffer.from(path).toString().split('/');
  return isAbsolute(path)
    ? pathToFileURL(path).href.replace(/[[\]^|]/g, encodeURIComponent)
    : segments.map(encodeURIComponent).join('/');
}

function notification(level: string, text: string): object {
  return { level, message: messageOf(text) };
}

/** In a SARIF message, `[text](target)` is a link and `{0}` is a placeholder. */
function messageOf(text: string): { text: string } {
  const unlinked = text.includes('](') ? text.replace(/[\\[\]]/g, '\\$&') : text;
  return { text: printable(unlinked).replace(/[{}]/g, '$&$&') };
}
