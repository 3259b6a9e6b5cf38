import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FIXTURES, lintJson, project } from './support/cli.ts';

const cases = ['locations.jsonl', 'dialects.jsonl']
  .flatMap((name) => readFileSync(join(FIXTURES, name), 'utf8').trim().split('\n'))
  .map((line) => JSON.parse(line));

describe.each(['prose', 'code-comments'])('in %s mode', async (mode) => {
  const own = cases.filter((it) => it.mode === mode);
  const cwd = project(
    Object.fromEntries(own.map((it) => [it.file, it.text ?? Buffer.from(it.base64, 'base64')])),
  );
  const args = [...own.map((it) => it.file), '--mode', mode, '--rules-dir', join(FIXTURES, 'marker-rules')];
  const { report } = await lintJson(args, { cwd });

  test.each(own)('$id: $why', ({ file, expect: positions }) => {
    const { findings } = report.documents.find(({ path }) => path === file);
    const marked = findings.filter((finding) => finding.rule_id === 'marker.word');
    expect(marked.map(({ line, column }) => [line, column])).toEqual(positions);
  });
});
