import { createTwoFilesPatch } from 'diff';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addedRanges, sourceFromHunks } from './new-side.ts';
import { parseDiff } from './parse.ts';

const parse = (text) => parseDiff(Buffer.from(text));
const HUNK = '@@ -0,0 +1 @@\n+é\n';
const FILE = '--- a/x.md\n+++ b/x.md\n';

test.each([
  ['--- a/x.md  \n+++ b/x.md  \n', 'x.md'],
  ['--- a/x y.md\t\n+++ b/x y.md\t\n', 'x y.md'],
  ['--- x.md.orig\t2020-01-01\n+++ x.md\t2020-01-02\n', 'x.md'],
  ['--- /dev/null\n+++ "b/caf\\303\\251 \\"1\\".md"\n', 'café "1".md'],
  ['diff --git b/x.md b/x.md\nnew file mode 100644\n--- /dev/null\n+++ b/x.md\n', 'b/x.md'],
  ['diff --git i/x.md w/x.md\n--- i/x.md\n+++ w/x.md\n', 'x.md'],
  ['diff --git a/o.md b/n.md\nrename from o.md\nrename to n.md\n--- a/o.md\n+++ b/n.md\n', 'n.md'],
])('the path of %j is read', (header, path) => {
  expect(parse(header + HUNK)).toMatchObject({ files: [{ path }] });
});

test('deleted files and links give nothing', () => {
  const link = `diff --git a/x.md b/x.md\nnew file mode 120000\n${FILE}${HUNK}`;
  expect(parse(`${link}--- a/y.md\n+++ /dev/null\n@@ -1 +0,0 @@\n-a\n`)).toEqual({ files: [] });
});

test('content that looks like a header stays content, and a mail signature is no line', () => {
  const { files, fault } = parse(
    `${FILE}@@ -1 +1 @@\n--- a\n\\ No newline\n+++ b\n\\ No newline\n-- \n2.39\n`,
  );
  expect([fault, files[0].hunks]).toEqual([
    undefined,
    [{ firstLine: 1, lines: [{ text: '++ b', added: true }] }],
  ]);
});

test('a diff reads the same however it was saved', () => {
  const text = FILE + HUNK;
  const saved = [
    Buffer.from(text.replaceAll('\n', '\r\n')),
    Buffer.from(text.replaceAll('\n', '\r')),
    Buffer.from(`\ufeff${text.trimEnd()}`),
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    Buffer.from(text, 'latin1'),
  ];
  for (const bytes of saved) expect(parseDiff(bytes)).toEqual(parse(text));
});

test.each([
  ['@@ -1 +x @@\n+a\n', 3, 'malformed'],
  ['@@ -0,0 +1,2 @@\n+a\n', 4, 'fewer'],
  ['@@ -0,0 +1 @@\n+a\n+b\n', 5, 'more'],
  ['@@ -1 +1 @@\n-a\n-b\n', 5, 'do not match'],
  ['@@ -0,0 +0,1 @@\n+a\n', 4, 'line 0'],
  ['@@@ -1 -1 +1 @@@\n', 3, 'merge'],
])('the hunk %j is refused with its line', (hunk, line, problem) => {
  expect(parse(FILE + hunk).fault).toEqual({ line, problem: expect.stringContaining(problem) });
});

test('a fence that a hunk cuts is mended in the lines around it', () => {
  const hunks = '@@ -3,3 +3,4 @@\n code\n ```\n \n+a\n@@ -8 +9,2 @@\n+b\n ```js\n@@ -11,0 +13 @@\n+c\n';
  const source = sourceFromHunks(parse(FILE + hunks).files[0].hunks, true);
  expect(source).toBe('```\n\ncode\n```\n\na\n\n\nb\n```js\n```\n\nc\n');
});

test('any true diff fits its new file, and gives the same added text without it', () => {
  const line = fc.constantFrom('a', 'é', '', '```', '++ b', '-- a', '@@ -1 +1 @@', '\\');
  const text = fc.array(line, { maxLength: 30 }).map((lines) => lines.map((it) => `${it}\n`).join(''));
  fc.assert(
    fc.property(text, text, fc.nat(3), (before, after, context) => {
      fc.pre(before !== after);
      const { files, fault } = parse(createTwoFilesPatch('a/x', 'b/x', before, after, '', '', { context }));
      expect(fault).toBeUndefined();
      const { hunks } = files[0];
      const added = (source) => addedRanges(source, hunks).map(({ start, end }) => source.slice(start, end));
      expect(added(sourceFromHunks(hunks, true))).toEqual(added(after));
    }),
  );
});

test('no jumble of diff lines throws', () => {
  const piece = fc.constantFrom(
    FILE,
    HUNK,
    '@@ -1,2 +3 @@\n',
    '+',
    '-',
    ' ',
    '\n',
    '\r',
    '"\\3',
    'diff --git ',
    '\0',
  );
  fc.assert(fc.property(fc.array(piece), (pieces) => Array.isArray(parse(pieces.join('')).files)));
});

test('a diff of a UTF-8 file and a legacy one fits both', () => {
  const { files } = parseDiff(Buffer.concat([Buffer.from(FILE + HUNK), Buffer.from(FILE + HUNK, 'latin1')]));
  expect(files.map(({ hunks }) => addedRanges('é\n', hunks))).toEqual(Array(2).fill([{ start: 0, end: 2 }]));
});
