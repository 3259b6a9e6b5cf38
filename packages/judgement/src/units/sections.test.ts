import { readDocument } from '@prosevet/core/formats';
import { toSource } from '@prosevet/core/text';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Sections } from './sections.ts';

async function passagesOf(source, format = 'markdown') {
  return new Sections((await readDocument(source, format)).document, format).passages();
}
const textsOf = async (...args) => (await passagesOf(...args)).map(({ text }) => text);

test('a passage shows markup, tables, code and the title, and no wrap, comment or other field', async () => {
  const source = [
    '---\ntitle: "A queue"\ntoken: SECRET\n---\n',
    '> It is **very\n> fast**, see [the guide](g.md).<!-- SECRET -->\n\n\n',
    '| Name   | Size |\n| ------ | ---- |\n| `a`    | 1    |\n',
    '```sh\nrun  --now\n\n\nstop\n```\n',
  ].join('\n');
  const shown =
    '---\ntitle: A queue\n---\n\n> It is **very fast**, see [the guide](g.md).\n\n| Name | Size |\n| --- | --- |\n| `a` | 1 |\n\n```sh\nrun  --now\n\n\nstop\n```';
  expect(await textsOf(source)).toEqual([shown]);
  expect(await textsOf(source.replaceAll('\n', '\r\n'))).toEqual([shown]);
});

test('long code is shortened, and keeps its ends', async () => {
  const [text] = await textsOf(`Run it:\n\n\`\`\`\nfirst\n${'a line of code\n'.repeat(900)}last\n\`\`\`\n`);
  expect(text).toMatch(/^Run it:\n\n```\nfirst\n.*\[… shortened …\].*last\n```$/s);
  expect(text.length).toBeLessThan(2000);
});

test('of a program, only the comments are shown', async () => {
  const source = '# It starts\n# here.\nkey = "SECRET"\n\n# It ends.\n';
  expect(await textsOf(source, 'comments:python')).toEqual(['It starts here.\n\nIt ends.']);
});

const sentence = (seed, words) =>
  `${Array.from({ length: words }, (_, at) => `w${(seed * 31 + at * 7) % 997}`).join(' ')}.`;

test('a list stays with its lead-in, and a heading with its text', async () => {
  const section = (at) =>
    `## Part ${at}\n\n${sentence(at, 120)}\n\nDo these:\n\n- ${sentence(at + 1, 60)}\n- Stop.\n`;
  const texts = await textsOf([1, 2, 3].map(section).join('\n'));
  expect(texts).toEqual([1, 2, 3].map((at) => section(at).trim()));
});

const blocks = fc.array(
  fc.record({ isHeading: fc.nat(4).map((it) => it === 0), words: fc.integer({ min: 15, max: 90 }) }),
  { minLength: 60, maxLength: 60 },
);

test('passages cover the text, and one edited paragraph in 2,000 words changes at most a fifth of them', async () => {
  await fc.assert(
    fc.asyncProperty(blocks, fc.nat(), async (shapes, place) => {
      const parts = [];
      for (let words = 0; words < 2000; words += shapes[parts.length % 60].words) {
        const { isHeading, words: size } = shapes[parts.length % 60];
        parts.push(`${isHeading ? `## Part ${parts.length}\n\n` : ''}${sentence(parts.length, size)}`);
      }
      const before = await textsOf(parts.join('\n\n'));
      expect(before.join('\n\n')).toBe(parts.join('\n\n'));
      parts[place % parts.length] += ' It now says one thing more.';
      const asked = (await textsOf(parts.join('\n\n'))).filter((text) => !before.includes(text));
      expect(asked.join(' ').split(/\s+/).length).toBeLessThanOrEqual(400);
    }),
  );
});

test.each(['markdown', 'mdx', 'rst', 'asciidoc', 'html', 'text'])(
  'in %s, each shown word maps to itself in the source',
  async (format) => {
    const piece = fc.constantFrom(
      '\r\n',
      '\n\n',
      '  ',
      '> ',
      '- ',
      '# ',
      '| ',
      '**',
      '\n```\n',
      '<p>x</p>',
      '😀',
      'mark',
      'mark',
    );
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 25 }), async (pieces) => {
        const source = pieces.join('');
        fc.pre((await readDocument(source, format)).kind === 'read');
        for (const { text, map } of await passagesOf(source, format)) {
          for (const { index } of text.matchAll(/mark/g)) {
            const { start, end } = toSource(map, { start: index, end: index + 4 });
            expect(source.slice(start, end)).toBe('mark');
          }
        }
      }),
    );
  },
);

test('where paragraphs all open alike, a new opening moves only the bounds beside it', async () => {
  const parts = Array.from({ length: 40 }, (_, at) => `The service says ${sentence(at, 47)}`);
  const before = await textsOf(parts.join('\n\n'));
  for (const place of [0, 13, 27]) {
    const after = await textsOf(parts.with(place, `Now ${parts[place]}`).join('\n\n'));
    expect(after.filter((text) => !before.includes(text)).length).toBeLessThanOrEqual(4);
  }
});
