import { writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import { printable } from '@prosevet/core/text';
import type { LintRun } from '../../../report/report.ts';
import { colorsFor, NO_COLORS } from '../../../reporters/colors.ts';
import { renderJson } from '../../../reporters/json.ts';
import { renderText, textPieces } from '../../../reporters/text.ts';
import { describeVerdict } from '../../../reporters/wording.ts';
import { causeOf } from '../../../workspace/read-text.ts';

const RENDERERS = {
  text: ({ report }, verbose) => renderText(report, NO_COLORS, verbose),
  json: ({ report }) => renderJson(report),
  github: async ({ report }) =>
    (await import('../../../reporters/github.ts')).renderGithub(report, await rootPaths()),
  sarif: async ({ report }) =>
    (await import('../../../reporters/sarif.ts')).renderSarif(report, await rootPaths()),
  html: async (run) => (await import('../../../reporters/html/scan-page.ts')).renderScanPage(run),
  markdown: async ({ report }) => (await import('../../../reporters/markdown.ts')).renderMarkdown(report),
  card: async ({ report }) => (await import('../../../reporters/card.ts')).renderCard(report),
} satisfies Record<string, (run: LintRun, verbose?: boolean) => string | Promise<string>>;

async function rootPaths(): Promise<(path: string) => string> {
  const { repositoryPaths } = await import('../../../workspace/repository-path.ts');
  return repositoryPaths(process.cwd(), process.env.GITHUB_WORKSPACE);
}

type ReportFormat = keyof typeof RENDERERS;
export const REPORT_FORMATS = Object.keys(RENDERERS);

const FORMAT_BY_EXTENSION: Record<string, ReportFormat> = {
  '.html': 'html',
  '.htm': 'html',
  '.json': 'json',
  '.sarif': 'sarif',
  '.md': 'markdown',
};

export interface OutputOptions {
  format?: ReportFormat;
  out?: string;
  open?: boolean;
  dryRun?: boolean;
  verbose?: boolean;
}

export function reportFormat({ format, out = '', open }: OutputOptions): ReportFormat {
  return format ?? FORMAT_BY_EXTENSION[extname(out).toLowerCase()] ?? (open ? 'html' : 'text');
}

export async function writeReport(run: LintRun, options: OutputOptions): Promise<void> {
  const format = reportFormat(options);
  const opener = options.open ? await import('./open.ts') : undefined;
  const extension = Object.keys(FORMAT_BY_EXTENSION).find((it) => FORMAT_BY_EXTENSION[it] === format);
  const out = options.out ?? opener?.temporaryFile(`report${extension ?? '.txt'}`);
  if (out === undefined || out === '-') {
    // After a dry run, stdout holds the diff and nothing else.
    if (options.dryRun)
      process.stderr.write(
        renderText({ ...run.report, documents: [], rules: [] }, colorsFor(process.stderr)),
      );
    else if (format === 'text')
      for (const piece of textPieces(run.report, colorsFor(), options.verbose)) process.stdout.write(piece);
    else process.stdout.write(await RENDERERS[format](run));
    return;
  }
  const content = await RENDERERS[format](run, options.verbose);
  try {
    if ((await import('./earlier-report.ts')).isStream(out)) writeFileSync(out, content, { flag: 'a' });
    else (await import('../../../workspace/write-file.ts')).replaceFile(out, content);
  } catch (error) {
    throw new UserError(`${out}: the report cannot be written: ${causeOf(error)}`);
  }
  process.stderr.write(`${describeVerdict(run.report)}. The report is in ${printable(out)}\n`);
  await opener?.openInBrowser(out);
}

/** Exact for a pipe, so that `git apply` takes it. A terminal gets no control characters. */
export function writePatch(patch: string): void {
  process.stdout.write(process.stdout.isTTY ? patch.split('\n').map(printable).join('\n') : patch);
}
