// Times --fix and edit suggest on a table with one fix in each row: npx tsx bench/table-fixes.ts [ROWS...]
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { measure, prosevet } from './measure.ts';

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 400, 800, 1600];

console.log('rows\tscan s\t--fix s\tedit suggest s\t--fix in scans');
for (const size of sizes) {
  const folder = mkdtempSync(join(tmpdir(), 'prosevet-bench-'));
  const cells = Array.from({ length: size }, (_, row) => `in order to start job ${row}.`);
  const table = `| Name | Purpose |\n| --- | --- |\n${cells.map((it, row) => `| Key ${row} | Set it ${it} |\n`).join('')}`;
  const items = cells.map((quote) => ({
    level: 'copy',
    category: 'wordy',
    problem: 'Wordy.',
    quote,
    change: { replace: quote.replace('in order to', 'to') },
  }));
  writeFileSync(join(folder, 'table.md'), table);
  writeFileSync(join(folder, 'items.json'), JSON.stringify(items));
  const seconds = (...args: string[]): number => measure(prosevet(...args), folder).seconds;
  const scan = seconds('table.md', '--no-cache');
  const suggest = seconds('edit', 'suggest', 'table.md', 'items.json');
  const fix = seconds('table.md', '--no-cache', '--fix');
  console.log([size, ...[scan, fix, suggest, fix / scan].map((it) => it.toFixed(2))].join('\t'));
  rmSync(folder, { recursive: true });
}
