import { expect, test } from 'vitest';
import { toSource } from '../text/source-map.ts';
import { formatOf, readDocument } from './formats.ts';

// In each source, every "yes" or "yes too" is prose and no "nope" is.
const CASES = {
  markdown: {
    'reference links': '[yes][nope] and [yes](nope "nope")\n\n[nope]: /nope "nope"',
    images: '![nope](nope.png) yes [![nope](a)](nope)',
    footnotes: 'yes[^nope]\n\n[^nope]: yes\n\n    yes',
    'setext headings and tasks': 'yes\n===\n\n- [x] yes',
    'wrapped quotes': '> > yes\n> > too `nope\n> > nope`',
    'unterminated fences': 'yes\n\n```\nnope',
    'display math': '$$\nnope\n\nnope\n$$\nyes $$nope$$ \\(nope_1\\)\n\n$$\n\nyes',
    'prices and variables': '$5 yes $9, $HOME yes $PATH, $3-$4 yes',
    shortcodes: '{{< nope a="nope" >}}\nyes [yes]({{< ref "nope" >}})\n{{< /nope >}}',
    'highlight tags': '{% highlight c %}\nnope\n\nnope\n{% endhighlight %}\nyes',
    'tags in code': '`{{` yes `}}` and `$a` yes `b$`',
    admonitions:
      ':::nope[yes]\nyes\n:::\n\n???+ nope "yes"\n    yes\n\n> [!NOPE]\n> yes\n\n=== "yes"\n\n    yes',
    'MyST admonitions': '```{note}\nyes {nope}`nope`\n```\n\n```{code-cell}\nnope\n```\nyes',
    'heading ids': '# yes {#nope}',
    'raw HTML':
      '<div title="nope"><pre>\nnope\n\nnope</pre></div>\n\nA <script> yes <!-- nope --> <kbd>nope</kbd>',
    'a leading rule': '---\nyes\n\n---',
    'logs and diffs': 'yes\n2024-01-02 10:00:00 nope\n\n@@ -1,2 +1,2 @@\n nope\n-nope\n+nope\n\nyes',
    'wide characters': '🎈 e\u0301\tyes',
  },
  mdx: {
    modules: 'import nope from "nope"\nexport const a = {\n  nope: 1 }\n\nyes {nope} {/* nope */}',
    elements: '<A b="nope">yes <code>nope</code></A>\n\n<!-- nope -->\n\n## yes {#nope}\n\n$a_{nope}$ yes',
  },
  html: {
    attributes: '<a href="nope" title="a > nope">yes</a><!-- <p>nope</p> --><img alt="nope">',
    'hidden elements': '<svg><text>nope</text></svg><textarea>nope</textarea><P>yes&nbsp;too {{ nope }}',
  },
  text: {
    code: 'yes `nope`\n\n    nope --all\n\n```\nnope\n```\n- yes\n  too',
    logs: '[10:00:01] nope\nINFO 2024-01-02T10:00 nope\nyes <!-- nope -->',
  },
  rst: {
    comments: '.. nope\n   nope\n\nyes\n\n..\n   nope',
    substitutions: '.. |nope| image:: nope\n\nyes |nope| [#nope]_\n\n.. [#nope] yes',
    fields: 'yes\n===\n\n:param nope: yes\n   too',
    tables: '+-----+-----+\n| yes | yes |\n|     | too |\n+-----+-----+\n\n===  ===\nyes  yes\n===  ===',
    admonitions: '.. note:: yes\n   too\n\n.. figure:: nope\n   :alt: nope\n\n   yes',
    'directives from extensions': '.. kit:run::\n\n   nope(1)\n\n.. kit:box::\n\n   yes',
    'doctests and math': '>>> nope\nnope\n\n- yes::\n\n    nope\n\n  :math:`nope` yes',
  },
  asciidoc: {
    comments: '// nope\nyes\n// nope\ntoo\n\n////\nnope\n////',
    macros: 'image::nope.png[nope]\n\nhttps://a.b/nope[yes] <<nope,yes>> <<nope>> footnote:[yes] kbd:[nope]',
    passthroughs: '+nope+ pass:[nope] stem:[nope] yes\n\n++++\nnope\n++++\n\n nope',
    conditionals:
      'ifdef::nope[]\nyes\nendif::nope[]\n\n[[nope]]\n.yes\n* yes\n+\n----\nnope\n----\nyes:: yes',
  },
};

const rows = Object.entries(CASES).flatMap(([format, cases]) =>
  Object.entries(cases).map(([name, source]) => [format, name, source]),
);

test.each(rows)('%s tells prose from the rest in %s', async (format, _name, written) => {
  for (const source of ['\n', '\r\n', '\r'].map((end) => written.replaceAll('\n', end))) {
    const { blocks } = (await readDocument(source, format)).document;
    const starts = blocks.flatMap(({ prose, map }) =>
      Array.from(
        prose.matchAll(/yes|nope|(?<!yes )too/gi),
        ({ index }) => toSource(map, { start: index, end: index + 1 }).start,
      ),
    );
    expect(starts).toEqual(Array.from(source.matchAll(/yes/g), ({ index }) => index));
  }
});

test.each([
  ['markdown', '<!-- prosevet-disable -->'],
  ['markdown', '[//]: # (prosevet-disable)'],
  ['mdx', '{/* prosevet-disable */}'],
  ['html', '<!-- prosevet-disable -->'],
  ['text', '<!-- prosevet-disable -->'],
  ['rst', '.. prosevet-disable'],
  ['asciidoc', '// prosevet-disable'],
])('%s reads %s as a comment', async (format, comment) => {
  const { comments } = (await readDocument(`${comment}\n\nText.\n`, format)).document;
  expect(comments.map(({ text }) => text.trim())).toEqual(['prosevet-disable']);
});

test.each([
  ['markdown', `${'> '.repeat(100_000)}a`],
  ['markdown', `${'- '.repeat(100_000)}a`],
  ['mdx', `{${'['.repeat(20_000)}${']'.repeat(20_000)}}`],
  ['mdx', `{${'["]",'.repeat(20_000)}${']'.repeat(20_000)}}`],
  ['mdx', '<A>'.repeat(20_000)],
  ['html', '<div>'.repeat(1000)],
  ['rst', `${'- '.repeat(1000)}a`],
])('%s refuses deep nesting and names the line', async (format, source) => {
  expect((await readDocument(`a\n\n${source}`, format)).reason).toBe('it nests more than 200 deep (line 3)');
});

test.each([
  `{${'!'.repeat(100_000)}a}`,
  `{a${'().b'.repeat(200_000)}}`,
  `export const a = 1${'+1'.repeat(200_000)}`,
])('an MDX expression too long for the native parser is refused (%#)', async (source) => {
  expect((await readDocument(source, 'mdx')).reason).toBe(
    'an MDX expression has more than 4,000 operators (line 1)',
  );
});

test('broken MDX is unreadable, with its cause and line', async () => {
  expect((await readDocument('a\n\n<A>\n', 'mdx')).reason).toMatch(/not valid MDX.*closing tag.*\(line 3\)/);
});

test('a format follows the name in any letter case, and the mode', () => {
  const names = ['A.MD', 'docs/Readme', 'a.toml', 'a.py'];
  expect(names.map((name) => formatOf(name, 'prose'))).toEqual([
    'markdown',
    'text',
    'comments:toml',
    undefined,
  ]);
  expect(formatOf('a.md', 'code-comments')).toBeUndefined();
});

test('the limit on open brackets is named as that', async () => {
  expect((await readDocument('['.repeat(1000), 'markdown')).kind).not.toBe('unreadable');
  expect((await readDocument('['.repeat(1001), 'markdown')).reason).toBe(
    'a paragraph has more than 1,000 open square brackets (line 1)',
  );
});
