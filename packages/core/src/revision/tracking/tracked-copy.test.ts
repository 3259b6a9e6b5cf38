import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paragraph, partsOf, run, wordFile, zipped } from '../../../../../test/support/documents.ts';
import { stretchesOf } from '../../formats/word/markup.ts';
import { sourceOfWord } from '../../formats/word/paragraphs.ts';
import { applyEdits } from '../../text/edits.ts';
import { trackedCopy } from './tracked-copy.ts';

const DATE = new Date(0);
const link = (text) => `<w:hyperlink r:id="guide">${run(text)}</w:hyperlink>`;
const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
const field = (instruction, text) =>
  `${mark('begin')}<w:r><w:instrText>${instruction}</w:instrText></w:r>${mark('separate')}${run(text)}${mark('end')}`;
const theirs = (text) => `<w:ins w:id="7" w:author="A">${run(text)}</w:ins>`;

const sourceOf = (bytes) => sourceOfWord(Buffer.from(bytes)).text;
const bodyOf = (bytes) => /<w:body>(.*)<\/w:body>/s.exec(partsOf(bytes)['word/document.xml'])[1];

function tracked(body, ...swaps) {
  const bytes = wordFile(body);
  const source = sourceOf(bytes);
  const marks = swaps.map(([old, replacement, comments]) => {
    return { start: source.indexOf(old), end: source.indexOf(old) + old.length, replacement, comments };
  });
  const copy = trackedCopy(bytes, source, marks, DATE);
  return {
    ...copy,
    body: bodyOf(copy.bytes)
      .replace(/ w:(?:id|author|date)="[^"]*"| xml:space="preserve"/g, '')
      .replaceAll('w:', ''),
  };
}

/** The text once all of our changes are accepted (`del` goes) or rejected (`ins` goes). */
function settled(bytes, gone) {
  const ours = `<w:${gone} w:id="\\d+" w:author="prosevet"[^>]*`;
  const body = bodyOf(bytes)
    .replace(new RegExp(`${ours}(?<!/)>.*?</w:${gone}>`, 'g'), '')
    .replace(/<w:del [^>]*[^/]>|<\/w:del>/g, '')
    .replaceAll('delText', 't');
  let carried = '';
  const paragraphs = body
    .split('</w:p>')
    .slice(0, -1)
    .map((xml) => {
      const [, head, content] = /^<w:p>(<w:pPr>.*?<\/w:pPr>)?(.*)/s.exec(xml);
      carried += content;
      if (new RegExp(ours).test(head ?? '')) return '';
      const whole = `<w:p>${head ?? ''}${carried}</w:p>`;
      carried = '';
      return whole;
    });
  return sourceOf(wordFile(paragraphs.join('')));
}

test('a word that lies in two runs is changed whole, in its own formatting', () => {
  const red = '<w:color w:val="FF0000"/>';
  const { body } = tracked(paragraph(run('We rec', red) + run('ieve it.', red)), ['recieve', 'receive']);
  const r = (content) => `<r><rPr><color val="FF0000"/></rPr>${content}</r>`;
  expect(body).toBe(
    `<p>${r('<t>We </t>')}<del>${r('<delText>rec</delText>')}</del><del>${r('<delText>ieve</delText>')}</del><ins>${r('<t>receive</t>')}</ins>${r('<t> it.</t>')}</p>`,
  );
});

test("new words stay out of a link that they follow, and out of another person's insertion", () => {
  expect(tracked(paragraph(run('See ') + link('this')), ['guide)', 'guide) now']).body).toContain(
    '</hyperlink><ins><r><t> now</t></r></ins>',
  );
  expect(tracked(paragraph(theirs('a teh b')), ['teh', 'the']).body).toContain(
    '<del><r><delText>teh</delText></r></del></ins><ins><r><t>the</t></r></ins><ins><r><t> b</t>',
  );
});

test('a cut paragraph goes with its mark, and trades no word with the next', () => {
  const { body } = tracked(paragraph('The cat.') + paragraph('The dog.'), ['The cat.\n', '']);
  expect(body).toBe(
    '<p><pPr><rPr><del/></rPr></pPr><del><r><delText>The cat.</delText></r></del></p><p><r><t>The dog.</t></r></p>',
  );
});

test('a change that Word cannot track becomes a comment, and the others in its paragraph stay tracked', () => {
  const copy = tracked(
    paragraph(run('See teh ') + field('REF a', 'Figure 1')),
    ['teh', 'the'],
    ['{{Figure 1}}', 'map'],
  );
  expect(sourceOf(copy.bytes)).toBe('See the {{Figure 1}}\n');
  expect(copy.untracked).toEqual([{ paragraph: 1, cause: expect.stringContaining('a field') }]);
  expect(partsOf(copy.bytes)['word/comments.xml']).toContain('Write &quot;map&quot; here.');
});

test('comments join those that are there, with new ids, and other parts keep their bytes', () => {
  const old = '<w:comment w:id="41" w:author="A"><w:p/></w:comment>';
  const bytes = wordFile(paragraph('One two.'), { comments: old });
  const marks = [{ start: 4, end: 7, comments: [['A </w:t> & \x07']] }];
  const [before, after] = [partsOf(bytes), partsOf(trackedCopy(bytes, 'One two.\n', marks, DATE).bytes)];
  expect(after['word/comments.xml']).toMatch(
    new RegExp(`${old}<w:comment w:id="42".*A &lt;/w:t&gt; &amp; ␇`),
  );
  expect(after['word/document.xml']).toMatch(
    /RangeStart w:id="42"\/><w:r><w:t [^>]*>two<\/w:t><\/w:r><w:commentRangeEnd/,
  );
  expect(Object.keys(after).filter((name) => after[name] !== before[name])).toEqual([
    'word/document.xml',
    'word/comments.xml',
  ]);
});

test('a file that gives the namespace another prefix is read and marked all the same', () => {
  const parts = partsOf(wordFile(paragraph('A teh b')));
  parts['word/document.xml'] = parts['word/document.xml']
    .replace(/\bw:/g, 'ns0:')
    .replace('xmlns:w', 'xmlns:ns0');
  const copy = trackedCopy(zipped(parts), 'A teh b\n', [{ start: 2, end: 5, replacement: 'the' }], DATE);
  expect(sourceOf(copy.bytes)).toBe('A the b\n');
  expect(partsOf(copy.bytes)['word/document.xml']).toMatch(/^<ns0:document xmlns:w="http[^"]*main"/);
});

const words = fc
  .array(
    fc.constantFrom(
      'one',
      'two',
      'é🎈',
      ' ',
      ' ',
      ' ',
      '.',
      '*',
      '\\',
      '[',
      '](',
      '{{',
      '# ',
      '1. ',
      '- ',
      '&',
      '`',
      '^',
    ),
    { minLength: 1, maxLength: 5 },
  )
  .map((it) => it.join(''));
const runs = fc
  .tuple(
    fc.constantFrom(
      run,
      run,
      (it) => run(it, '<w:b/>'),
      (it) => run(it, '<w:i/>'),
      link,
      theirs,
      (it) => field('REF a', it),
      (it) => run(it).replace('</w:r>', '<w:tab/><w:t>x</w:t></w:r>'),
    ),
    words,
  )
  .map(([make, text]) => make(text));
const bodies = fc
  .array(fc.tuple(fc.array(runs, { minLength: 1, maxLength: 4 }), fc.constantFrom('', '', 'Liste')), {
    minLength: 1,
    maxLength: 3,
  })
  .map((all) => all.map(([content, style]) => paragraph(run('a ') + content.join(''), style)).join(''));
const plain = (source) =>
  source
    .split('\n')
    .map((line) =>
      stretchesOf(line)
        .map(({ text }) => text)
        .join(''),
    )
    .filter((it) => it.trim() !== '');

test('accepting every change gives the new text, and rejecting them gives the old', () => {
  let trackedCount = 0;
  const edits = fc.tuple(
    fc.nat(),
    fc.nat(12),
    fc.constantFrom('', 'new', ' new words ', ' **bold** ', '.\n', '<&>'),
  );
  fc.assert(
    fc.property(bodies, edits, (body, [at, length, text]) => {
      const bytes = wordFile(body);
      const source = sourceOf(bytes);
      const offsetOf = (points) => [...source].slice(0, points).join('').length;
      const from = at % [...source].length;
      const range = { start: offsetOf(from), end: offsetOf(from + length) };
      const copy = trackedCopy(bytes, source, [{ ...range, replacement: text, comments: [['Why']] }], DATE);
      expect(settled(copy.bytes, 'ins')).toBe(source);
      const wanted = copy.untracked.length > 0 ? source : applyEdits(source, [{ ...range, text }]);
      expect(plain(settled(copy.bytes, 'del'))).toEqual(plain(wanted));
      trackedCount += Number(copy.untracked.length === 0);
    }),
    { numRuns: Number(process.env.RUNS ?? 300) },
  );
  expect(trackedCount).toBeGreaterThan(150);
});
