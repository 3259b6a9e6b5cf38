import type { Finding } from '@prosevet/core/findings';
import { LIMITS } from '@prosevet/core/limits';
import { counted } from '@prosevet/core/text';
import {
  type Diagnostic,
  DiagnosticSeverity,
  DiagnosticTag,
  type Hover,
  type Position,
} from 'vscode-languageserver';
import { worstOf } from '../../report/document-report.ts';
import { type Analysis, type Checked, findingsAt, ruleOf } from './analysis.ts';

const source = 'prosevet';
const TOP = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };
const SEVERITY = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  suggestion: DiagnosticSeverity.Information,
};

/** What was not checked or not listed stands at the top, so that no such document looks clean. */
export function diagnosticsOf(analysis: Analysis): Diagnostic[] {
  if (analysis.kind === 'skipped') return [];
  if (analysis.kind === 'unchecked') return [notice(`Not checked: ${analysis.reason}`)];
  const { findings, unchecked, suppressions } = analysis.result;
  const listed = worstOf(findings, LIMITS.findingsPerDocument);
  const more = findings.length - listed.length;
  return [
    ...unchecked.map(({ ruleId, reason }) => notice(`Not checked: ${ruleId}: ${reason}`)),
    ...(more > 0 ? [notice(`Not shown: ${counted(more, 'more finding')}.`)] : []),
    ...listed.map((finding) => diagnosticOf(analysis, finding)),
    ...suppressions
      .filter(({ used }) => !used)
      .map(({ directive }) => ({
        range: analysis.toEditor(directive),
        severity: DiagnosticSeverity.Hint,
        tags: [DiagnosticTag.Unnecessary],
        source,
        message: 'This suppression hides nothing.',
      })),
  ];
}

export function diagnosticOf(checked: Checked, finding: Finding): Diagnostic {
  const { ruleId: code, severity, message } = finding;
  return { range: checked.toEditor(finding), severity: SEVERITY[severity], source, code, message };
}

/** Plain text, since a project's own rule could hold a link or an image. */
export function hoverAt(checked: Checked, position: Position): Hover | null {
  const findings = findingsAt(checked, { start: position, end: position });
  if (!findings[0]) return null;
  const pages = findings.map((finding) => {
    const { id, severity, why, fix } = ruleOf(checked, finding);
    return [`${id} (${severity})`, why || finding.message, fix && `Fix: ${fix}`].filter(Boolean).join('\n');
  });
  return {
    contents: { kind: 'plaintext', value: [...new Set(pages)].join('\n\n') },
    range: checked.toEditor(findings[0]),
  };
}

export function notice(message: string): Diagnostic {
  return { range: TOP, severity: DiagnosticSeverity.Error, source, message };
}
