// Usage: npx tsx bench/formats.ts [FILTER]
// CPU time and peak memory of a whole scan at 1 MB and 10 MB, each in a new process with a 1 GiB heap.
import { spawnSync } from 'node:child_process';
import { resolveSettings } from '../packages/core/src/config/layers.ts';
import { type Scan, scanText } from '../packages/core/src/engine/scan.ts';
import type { Format } from '../packages/core/src/formats/formats.ts';
import { sourceOfWord } from '../packages/core/src/formats/word/paragraphs.ts';
import { paragraph, run, wordFile } from '../test/support/documents.ts';

const TEXT = 'The server reads each file once, and then it sends a short report to the team. ';
const MARKDOWN = `## Setup\n\n${TEXT}Run \`make\` and see *the* [guide](a.md).\n\n- ${TEXT}\n\n\`\`\`\nmake\n\`\`\`\n\n`;

type Shape = [opening: string, unit: string, closing?: string];

const LINE = `${TEXT}It is *fast*. `;
const ROW = `| \`port\` | Where it listens | ${TEXT}|\n`;
const LIGHT_MARKUP = { 'long line': ['', LINE], 'long paragraph': ['', `${LINE}\n`] } satisfies Record<
  string,
  Shape
>;
const TABLE: Shape = ['| Key | Use | Note |\n|-|-|-|\n', ROW];
const BORDER = `+------+${'-'.repeat(TEXT.length + 1)}+\n`;
const WIDE_BORDER = `${`+${'-'.repeat(TEXT.length + 1)}`.repeat(2)}+\n`;
const SIMPLE_BORDER = `====  ${'='.repeat(TEXT.length)}\n`;

const DIALECTS = `(a)=\n% b\n\n:::{note}\n${TEXT}See [[Page]], #tag and [@key]. %% c %%\n:::\n\n:::{code} sh\nmake\n:::\n\n`;
const ONE_CELL = '{"cells": [{"cell_type": "markdown", "source": ["';
const RUNS = run(TEXT) + run('It is fast. ', '<w:i/>');

function cell(type: string, text: string): string {
  return JSON.stringify({ cell_type: type, source: text.split(/(?<=\n)/) }, null, 1);
}

const FORMATS: Partial<Record<Format, Record<string, Shape>>> = {
  markdown: { mixed: ['', MARKDOWN], dialects: ['', DIALECTS], ...LIGHT_MARKUP, table: TABLE },
  mdx: { mixed: ['', `${MARKDOWN}<Note a={1}>\n${TEXT}\n</Note>\n\n`], ...LIGHT_MARKUP, table: TABLE },
  html: {
    mixed: ['', `<h2>Setup</h2><p>${TEXT}Run <code>make</code>.</p><ul><li>${TEXT}</li></ul>\n`],
    'long line': ['<p>', `${TEXT}It is <em>fast</em>. `],
    'long paragraph': ['<p>', `${TEXT}It is <em>fast</em>.\n`],
    table: ['<table>', `<tr><td><code>port</code></td><td>Where it listens</td><td>${TEXT}</td></tr>\n`],
  },
  text: { mixed: ['', `Setup\n-----\n\n${TEXT}\n${TEXT}\n\n- ${TEXT}\n\n`], ...LIGHT_MARKUP, table: TABLE },
  rst: {
    mixed: ['', `Setup\n-----\n\n${TEXT}Run \`\`make\`\`::\n\n  make\n\n- ${TEXT}\n\n`],
    ...LIGHT_MARKUP,
    'grid table': [BORDER, `| port | ${TEXT}|\n${BORDER}`],
    'wrapped grid table': [WIDE_BORDER, `${`| ${TEXT}| ${TEXT}|\n`.repeat(3)}${WIDE_BORDER}`],
    'simple table': [SIMPLE_BORDER, `port  ${TEXT}\n`, SIMPLE_BORDER],
    'csv table': ['.. csv-table::\n\n', `   port, "${TEXT}"\n`],
  },
  asciidoc: {
    mixed: ['', `== Setup\n\n${TEXT}Run \`make\`.\n\n* ${TEXT}\n\n----\nmake\n----\n\n`],
    ...LIGHT_MARKUP,
    table: ['|===\n', ROW.replace(/\|\n/, '\n'), '|===\n'],
  },
  notebook: {
    mixed: [
      '{"cells": [',
      `${cell('markdown', MARKDOWN)},${cell('code', 'make()\n')},`,
      `${cell('raw', '')}]}`,
    ],
    'long line': [ONE_CELL, LINE, '"]}]}'],
    'long paragraph': [ONE_CELL, `${LINE}\\n",\n"`, '"]}]}'],
  },
  // The size is that of the XML, and the time takes in unpacking it.
  word: {
    mixed: ['', paragraph('Setup', 'berschrift1') + paragraph(RUNS) + paragraph(TEXT, 'Liste')],
    'long paragraph': ['<w:p>', RUNS, '</w:p>'],
    table: [
      '<w:tbl>',
      `<w:tr><w:tc>${paragraph('port')}</w:tc><w:tc>${paragraph(TEXT)}</w:tc></w:tr>`,
      '</w:tbl>',
    ],
  },
  'comments:toml': {
    mixed: ['', `# ${TEXT}\nport = 80 # Where it listens.\n\n`],
    'long line': ['# ', LINE],
    'long paragraph': ['', `# ${LINE}\n`],
    table: ['', `# ${ROW}`],
  },
};

const SHAPES = new Map(
  Object.entries(FORMATS).flatMap(([format, shapes = {}]) =>
    Object.entries(shapes).map(([name, shape]) => [
      `${format}, ${name}`,
      { format: format as Format, shape },
    ]),
  ),
);

async function measure(name: string, megabytes: number): Promise<string> {
  const { format, shape } = SHAPES.get(name) as { format: Format; shape: Shape };
  const [opening, unit, closing = ''] = shape;
  const settings = resolveSettings();
  const saved = (units: number): string | Buffer => {
    const text = opening + unit.repeat(units) + closing;
    return format === 'word' ? wordFile(text) : text;
  };
  const scanned = async (file: string | Buffer): Promise<Scan> => {
    const read = typeof file === 'string' ? { text: file } : sourceOfWord(file);
    return 'text' in read
      ? scanText(read.text, format, settings)
      : { kind: 'unreadable', reason: read.reason };
  };
  await scanned(saved(1));
  const file = saved((megabytes * 1e6) / unit.length);
  const before = process.cpuUsage();
  const scan = await scanned(file);
  if (scan.kind === 'unreadable') throw new Error(scan.reason);
  const { user, system } = process.cpuUsage(before);
  return `${((user + system) / 1e6).toFixed(1)} s, ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`;
}

const [filter = '', size] = process.argv.slice(2);
if (size) console.log(await measure(filter, Number(size)));
for (const name of size ? [] : [...SHAPES.keys()].filter((it) => it.includes(filter))) {
  const results = ['1', '10'].map((megabytes) => {
    const args = [...process.execArgv, '--max-old-space-size=1024', import.meta.filename, name, megabytes];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    if (status !== 0) process.exitCode = 1;
    return status === 0 ? stdout.trim() : `failed: ${stderr.slice(0, 200)}`;
  });
  console.log(`| ${name} | ${results.join(' | ')} |`);
}
