import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resolveSettings } from '../../config/layers.ts';
import { readDocument } from '../../formats/formats.ts';
import { applyEdits } from '../../text/edits.ts';
import { vetRewrite } from './vet.ts';

const settings = resolveSettings();

/** The new source, or the cause for which the rewrite was withheld. */
async function rewritten(source, quote, replacement, { format = 'markdown', ...options } = {}) {
  const { document } = await readDocument(source, format);
  const block = document.blocks.find(({ text }) => text.includes(quote));
  const start = block.text.indexOf(quote);
  const rewrite = { block, range: { start, end: start + quote.length }, replacement };
  const vetted = await vetRewrite({ document, format, settings }, rewrite, options);
  return vetted.kind === 'kept' ? applyEdits(source, vetted.edits) : `withheld: ${vetted.cause}`;
}

describe('a kept rewrite', () => {
  test.each([
    ['keeps emphasis', 'We **utilize** it.', 'We utilize it', 'We use it', 'We **use** it.'],
    [
      'keeps a link',
      'We utilize [the tool](a.md).',
      'utilize the tool',
      'use the tool',
      'We use [the tool](a.md).',
    ],
    [
      'keeps an entity and a wrap',
      'Q&amp;A is\r\nutilized here.',
      'Q&A is utilized',
      'Q&A is used',
      'Q&amp;A is\r\nused here.',
    ],
    [
      'takes the prefix of a wrap that it removes',
      '> Run it in order\n> to test.',
      'in order to',
      'to',
      '> Run it to test.',
    ],
    ['shortens emphasis', 'We **make use of** it.', 'We make use of it', 'We use it', 'We **use** it.'],
    [
      'takes the start of a link',
      'Please [make use of it](a.md).',
      'Please make use of it',
      'Use it',
      'Use [it](a.md).',
    ],
    [
      'moves emphasis with its words',
      'The **cache** is cleared by the *job*.',
      'cache is cleared by the job',
      'job clears the cache',
      'The *job* clears the **cache**.',
    ],
    [
      'moves a link with its words',
      'Keys are explained by [the **big** guide](a.md).',
      'Keys are explained by the big guide',
      'The big guide explains keys',
      '[The **big** guide](a.md) explains keys.',
    ],
    [
      'leaves a link on its own words',
      'The [guide](a.md) is kept by the team.',
      'guide is kept by the team',
      'team keeps the guide',
      'The team keeps the [guide](a.md).',
    ],
    ['leaves one space after a cut', 'It is very fast.', 'very', '', 'It is fast.'],
    ['keeps the wrap beside a cut', 'It is very\nfast.', 'very', '', 'It is\nfast.'],
    ['leaves no empty emphasis', 'It is ***very*** fast.', 'very', '', 'It is fast.'],
    ['leaves no space inside emphasis', 'It is **fast indeed** now.', 'indeed', '', 'It is **fast** now.'],
    [
      'leaves no empty bullet',
      '- Run it.\n- **Enjoy!**\n- Stop it.\n',
      'Enjoy!',
      '',
      '- Run it.\n- Stop it.\n',
    ],
    [
      'leaves no second blank line',
      'Run it.\n\nGreat stuff.\n\nStop it.\n',
      'Great stuff.',
      '',
      'Run it.\n\nStop it.\n',
    ],
    ['gives the sentence its capital back', 'Notably, the job runs.', 'Notably', '', 'The job runs.'],
    [
      'may cut a statement on purpose',
      'Run it. Teams love the dashboard.',
      'Teams love the dashboard.',
      '',
      'Run it.',
    ],
    [
      'may cut a "should" that is filler',
      'It should be noted that jobs run.',
      'It should be noted that',
      '',
      'Jobs run.',
    ],
  ])('%s', async (_, source, quote, replacement, expected) => {
    expect(await rewritten(source, quote, replacement)).toBe(expected);
  });

  test('is planned the same deep in a long document', async () => {
    const filler = 'The job runs.\n\n'.repeat(400);
    const source = `${filler}| A | B |\n|---|---|\n${'| x | y |\n'.repeat(9)}| We utilize [it][r] | z |\n\n${filler}[r]: a.md\n`;
    expect(await rewritten(source, 'utilize', 'use')).toBe(source.replace('utilize', 'use'));
  });
});

test('a denial of any wording may go only where the rule removes straw men', async () => {
  const source = 'The queue does not replace careful planning. It retries failed jobs.';
  const attempt = (options) => rewritten(source, source, 'The queue retries failed jobs.', options);
  expect(await attempt({ removesNegation: true })).toBe('The queue retries failed jobs.');
  expect(await attempt({})).toBe('withheld: facts');
});

test('a kept rewrite leaves no empty emphasis or doubled space, and touches nothing outside its block', () => {
  const piece = fc.constantFrom(
    'the job',
    '**runs**',
    '*very* fast',
    'Q&amp;A',
    'so\n',
    '[here](a.md)',
    '`ls`',
    'really,',
  );
  const block = fc.array(piece, { minLength: 2, maxLength: 8 }).map((it) => it.join(' '));
  return fc.assert(
    fc.asyncProperty(
      block,
      fc.nat(),
      fc.nat(3),
      fc.constantFrom('', 'quite', 'it is'),
      async (middle, from, length, replacement) => {
        const source = `Start.\r\n\r\n${middle.trim()}\r\n\r\nEnd.\r\n`;
        const words = (await readDocument(source, 'markdown')).document.blocks[1].text.split(' ');
        const quote = words.slice(from % words.length, (from % words.length) + length + 1).join(' ');
        const result = await rewritten(source, quote, replacement);
        expect(result).toMatch(/^withheld|^Start\.\r\n\r\n.*End\.\r\n$/s);
        expect(result).not.toMatch(/\*{4}|\S {2}\S/);
      },
    ),
  );
});

describe('a rewrite is withheld', () => {
  test.each([
    ['when it changes a number', 'Wait 5 seconds.', '5 seconds', '6 seconds', 'facts'],
    ['when it cuts a number', 'Run it. It takes 5 seconds.', 'It takes 5 seconds.', '', 'facts'],
    ['when it cuts code', 'Run it. Then try `ls`.', 'Then try `ls`.', '', 'facts'],
    [
      'when it cuts code that a neighbour has too',
      'Run `ls`.\n\nThen try `ls` again.',
      'Then try `ls` again.',
      '',
      'facts',
    ],
    ['when it cuts a "not"', 'The cache is not shared.', 'not', '', 'facts'],
    ['when it cuts a link', 'Run it. See [this](a.md).', 'See this.', '', 'facts'],
    ['when it cuts a requirement', 'Run it. You must sign in.', 'You must sign in.', '', 'facts'],
    ['when it drops a negation', 'The cache is not shared.', 'is not shared', 'is shared', 'facts'],
    ['when it brings in markup', 'It is very fast.', 'very fast', '**fast**', 'markup'],
    [
      'when it writes a link around a link',
      'See [this](a.md) now.',
      'See this',
      'See [this](b.md)',
      'markup',
    ],
    ['when it starts a new block', 'Run the job.', 'Run', '# Run', 'markup'],
    ['when it adds an error', 'It runs, then it stops.', ', then', ' — then', 'findings'],
    ['when it changes nothing', 'It runs.', 'runs', 'runs', 'unchanged'],
  ])('%s', async (_, source, quote, replacement, cause) => {
    expect(await rewritten(source, quote, replacement)).toBe(`withheld: ${cause}`);
  });
});
