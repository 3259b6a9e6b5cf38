import { expect, test } from 'vitest';
import { editOf } from './actions.ts';
import { fromVale } from './dialect.ts';
import { globsOf } from './globs.ts';
import { kebabCase } from './rule.ts';
import { reachOf } from './scopes.ts';

test.each([
  ['(?i)ab', 'AB', 'AB'],
  ['a(?i:b[c-d])e', 'ABCE aBDe', 'aBDe'],
  ['(?i)a(?-i)b', 'AB Ab', 'Ab'],
  ['(?m)^b$', 'a\nb\nc', 'b'],
  ['^b', 'a\nb', undefined],
  ['(?s)a.b', 'a\nb', 'a\nb'],
  ['(?x) a b # note\n c', 'abc', 'abc'],
  ['\\Aa|b\\z', 'ba b', 'b'],
  ['(?P<w>\\w+) (?P=w)', 'so it it', 'it it'],
  ['[[:upper:]]{2}', 'aAB', 'AB'],
  ['[]a]+', 'x]a', ']a'],
  ['{{name}}', '{{name}}', '{{name}}'],
  ['\\pL\\-\\p{Greek}[\\w-.]\\:', 'é-α.:', 'é-α.:'],
  ['\\x{1F600}', 'a😀', '😀'],
])("Vale's regex %j finds in %j what Vale finds", (regex, text, match) => {
  const { source, ignoreCase } = fromVale(regex);
  const flags = (ignoreCase ? 'i' : '') + (/\\[pu]\{/.test(source) ? 'u' : '');
  expect(new RegExp(source, flags).exec(text)?.[0]).toBe(match);
});

test.each(['(a', '\\Ga', '(?(1)a|b)', '(?U)a+'])('the regex %j is refused', (regex) => {
  expect(() => fromVale(regex)).toThrow(SyntaxError);
});

test.each([
  ['*.{md,txt}', ['*.md', '*.txt', '*.mdx']],
  ['docs/*.rst', ['docs/**/*.rst']],
  ['README.txt', ['/README.txt']],
  ['**/api/*.rst', ['**/api/*.rst']],
  ['!vendor/*', ['*', '!vendor/*']],
])('the section [%s] covers %j', (label, globs) => {
  expect(globsOf(label, new Map([['mdx', 'md']]))).toEqual(globs);
});

test.each([
  [['text'], { reads: 'blocks', scope: undefined }],
  [['heading.h2', 'table'], { scope: ['table-cell', 'heading-2'] }],
  [['text.frontmatter.title'], { scope: ['front-matter.title'] }],
  [['raw.adoc'], { reads: 'source', extensions: ['adoc'] }],
  [['link'], { scope: ['link'] }],
])('the scope %j becomes %j', (scopes, reach) => {
  expect(reachOf(scopes, [])).toMatchObject(reach);
});

test.each([
  [['trim', ' '], ' — ', '—'],
  [['trim_right', '.?'], 'end?', 'end'],
  [['truncate', ' '], 'the the', 'the'],
  [['split', '-', '1'], 'a-b-c', 'b'],
  [['regex', '(\\w+)-(\\w+)', '$2 $1'], 'a-b', 'b a'],
])('the edit %j turns %j into %j', (params, match, replacement) => {
  const edit = editOf({ name: 'edit', params });
  expect(match.replace(new RegExp(edit.find, 'g'), edit.with)).toBe(replacement);
});

test('names become lower case with hyphens', () => {
  expect(['WordList', 'URLFormat', 'AMPM', 'E-Prime', 'BareURLs', 'my_rule'].map(kebabCase)).toEqual([
    'word-list',
    'url-format',
    'ampm',
    'e-prime',
    'bare-urls',
    'my-rule',
  ]);
});
