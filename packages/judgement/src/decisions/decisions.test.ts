import { applyEdits } from '@prosevet/core/text';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeOf } from './changes.ts';
import { DismissalFinder, markDismissed } from './dismissals.ts';
import { formatDecisions, noDecisions, parseDecisions } from './file.ts';
import { placeChanges } from './placing.ts';

function rowAt(source, quote, from = 0) {
  const start = source.indexOf(quote, from);
  return { id: 'a', rule_id: 'r', outcome: 'confirm', quote, start, end: start + quote.length };
}

/** Today's text with the first `quote` of the source rewritten, or why it is not. */
function placed(source, quote, text, now) {
  const row = rowAt(source, quote);
  const [placing] = placeChanges(source, now, [changeOf(row, [{ start: row.start, end: row.end, text }])]);
  return placing.kind === 'fits' ? applyEdits(now, placing.edits) : placing.kind;
}

const TWICE = 'The job is very fast.\n\nThe disk is very slow.\n';

test.each([
  [
    'follows a moved paragraph',
    'very',
    'quite',
    'The disk is very slow.\n\nThe job is very fast.\n',
    'The disk is very slow.\n\nThe job is quite fast.\n',
  ],
  ['does not fall on the same word elsewhere', 'very', 'quite', TWICE.replace('very', 'so'), 'stale'],
  ['does not fall on new text with the same word', 'very', 'quite', 'A very odd start.\n', 'stale'],
  ['does not fall inside a longer word', 'job', 'task', TWICE.replace('job', 'jobs'), 'stale'],
  [
    'that adds words is not made twice',
    'fast',
    'fast now',
    `New.\n\n${TWICE.replace('fast', 'fast now')}`,
    'made',
  ],
  ['that cuts is not made twice', 'very ', '', `New.\n\n${TWICE.replace('very ', '')}`, 'made'],
  [
    'of several blocks keeps off new indentation',
    'fast.\n\nThe',
    'quick.\n\nA',
    TWICE.replace('The d', '    The d'),
    'stale',
  ],
  [
    'takes the line ends of today',
    'fast.\n\nThe',
    'quick.\n\nA',
    TWICE.replaceAll('\n', '\r\n'),
    'The job is very quick.\r\n\r\nA disk is very slow.\r\n',
  ],
])('a rewrite %s', (_, quote, text, now, expected) => {
  expect(placed(TWICE, quote, text, now)).toBe(expected);
});

test('of two equal paragraphs, the one that was meant is rewritten', () => {
  const source = 'A.\n\nIt is very fast.\n\nB.\n\nIt is very fast.\n';
  expect(placed(source, 'very', 'so', `New.\n\n${source}`)).toBe(`New.\n\n${source.replace('very', 'so')}`);
});

test('a dismissal of a short quote holds at its own place only, and under its own rule', () => {
  const dismissal = new DismissalFinder(TWICE).describe(rowAt(TWICE, 'very'), 'a.md');
  const now = '> The disk is very slow.\n>\n> The job\n> is very fast.\n';
  const rows = [rowAt(now, 'very'), rowAt(now, 'very fast'), { ...rowAt(now, 'very', 30), rule_id: 'other' }];
  markDismissed(now, rows, [dismissal]);
  expect(rows.map(({ outcome }) => outcome)).toEqual(['confirm', 'dismissed', 'confirm']);
  const left = 'A very slow disk.\n';
  expect(markDismissed(left, [rowAt(left, 'very')], [dismissal])).toEqual([]);
});

test('the file is the same in any order, and keeping the entry lines of both sides of a merge loses none', () => {
  const entry = fc.record({
    path: fc.string(),
    id: fc.string(),
    before: fc.string({ unit: 'binary' }),
    after: fc.constant(null),
  });
  const textOf = (acknowledged) => formatDecisions({ ...noDecisions(), acknowledged });
  fc.assert(
    fc.property(fc.array(entry), fc.array(entry), (ours, theirs) => {
      const added = textOf(theirs)
        .split('\n')
        .filter((line) => line.startsWith('    '));
      const merged = textOf(ours).replace(/ {2}\]\n\}\n$/, (end) => [...added, end].join('\r\n'));
      expect(formatDecisions(parseDecisions(merged, 'f'))).toBe(textOf([...theirs, ...ours]));
    }),
  );
});
