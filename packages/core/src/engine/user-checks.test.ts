import { expect, test } from 'vitest';
import { resolveSettings } from '../config/layers.ts';
import { loadRuleFiles } from './rule-files.ts';
import { scanText } from './scan.ts';

async function scan(rules, text, layer = {}) {
  const entries = rules.map((rule, index) => ({
    id: `r${index}`,
    vale: 'House.Rule',
    source: 'A test',
    ...rule,
  }));
  const file = { name: 'house.yml', text: JSON.stringify({ id: 'house', rules: entries }) };
  const userCategories = await loadRuleFiles([file], 'user', []);
  const { result } = await scanText(text, 'markdown', resolveSettings([layer], { userCategories }));
  const findings = result.findings.filter(({ category }) => category === 'house');
  return {
    findings,
    unchecked: result.unchecked,
    matches: findings.map((it) => text.slice(it.start, it.end)),
  };
}

const pattern = (source, fields) => ({ kind: 'pattern', pattern: source, reads: 'blocks', ...fields });

test.each([
  ['two spaces are seen', pattern('\\. {2}\\w+'), 'One.  Two  words.  *Three*.', ['.  Two', '.  *Three']],
  ['a line break is seen', pattern('\\(.+\\)'), '> (a) b\r\n> (c)', ['(a)', '(c)']],
  ['a curly quote is no straight one', pattern("it's"), "It’s so, it's so.", ["it's"]],
  ['a word can have any letters', pattern('\\bna\\b|\\bcaf\\w'), 'A naïve café.', ['café']],
  ['a sentence stands alone', pattern('^so\\b', { reads: 'sentences' }), 'And  so.  So it is.', ['So']],
  ['the source has its markup', pattern('\\n#+ x', { reads: 'source' }), 'a\r\n\r\n## X\r\n', ['\r\n## X']],
  ['the document is one text', pattern('a\\s+b', { reads: 'document' }), 'a\n\n- b', ['a\n\n- b']],
  ['a link is a scope', pattern('^here$', { scope: ['link'] }), 'Go here, or [here](a).', ['here']],
  ['code is a scope', pattern('rm', { scope: ['code'] }), 'An arm. Run `rm x`.', ['rm']],
  [
    'one field is a scope',
    pattern('a\\d', { scope: ['front-matter.b'] }),
    '---\na: a1\nb: a2\n---\na3',
    ['a2'],
  ],
  ['hits can be capped', pattern('a\\d', { max_hits: 2 }), 'a1 a2 a3', ['a1', 'a2']],
])('with "reads", %s', async (_, rule, text, matches) => {
  expect((await scan([rule], text)).matches).toEqual(matches);
});

test.each([
  [{ swap: { Github: 'GitHub' } }, 'Github, GITHUB and GitHub on github.com.', ['GitHub', 'GitHub']],
  [{ swap: { Internet: 'internet' } }, 'Internet access needs the Internet.', ['internet']],
  [{ regex: true, swap: { '(log|sign)-in': '$1 in' } }, 'Log-in, then sign-in.', ['Log in', 'sign in']],
  [{ regex: true, swap: { 'ios\\b': 'iOS' } }, 'Ios and iOS.', ['iOS']],
  [{ regex: true, whole_words: false, swap: { 'eg\\s': 'such as' } }, 'Fruit, eg pears.', ['such as ']],
  [
    { regex: true, swap: { kill: ['stop', 'end'], fireman: 'firefighter(s)' } },
    'kill fireman',
    [undefined, undefined],
  ],
])('the swap %j mends %j', async (fields, text, replacements) => {
  const { findings } = await scan([{ kind: 'substitution', ...fields }], text);
  expect(findings.map(({ replacement }) => replacement)).toEqual(replacements);
});

test('a cut that would take letters out of words is not offered', async () => {
  const rule = pattern('[a-z]\\.[A-Z]', { edit: { find: '.+', with: '' }, autofix: 'replacement' });
  const { findings } = await scan([rule], 'It ends.Then it starts.');
  expect(findings.map(({ fix, replacement }) => [fix, replacement])).toEqual([[undefined, undefined]]);
});

test('a runaway regex is blamed alone, though the rules share a timer', async () => {
  const rules = [pattern('b'), { kind: 'occurrence', pattern: '^(a+)+$', min: 1 }, pattern('c')];
  const { matches, unchecked } = await scan(rules, `${'a'.repeat(60)} b c`);
  expect([matches, unchecked.map(({ ruleId }) => ruleId)]).toEqual([['b', 'c'], ['house.r1']]);
});

test('"ignore" in the config hides source text from every rule', async () => {
  const rules = [pattern('z\\d'), { kind: 'tokens', tokens: ['y1', 'y2'] }];
  const { matches } = await scan(rules, '@z1 z2 @y1 y2', { vocabulary: { ignore: ['@\\w+'] } });
  expect(matches).toEqual(['z2', 'y2']);
});

test.each([
  [{ kind: 'tokens', tokens: ['a'], vale: undefined }, /"examples" is missing/],
  [{ kind: 'formula', formula: 'wrods / 2', when: '> 1' }, /cannot use "wrods". Did you mean "words"\?$/],
  [{ kind: 'formula', formula: '(words', when: '> 1' }, /bracket in the formula is not closed/],
  [{ kind: 'occurrence', pattern: 'a' }, /give it "min" or "max"/],
  [{ kind: 'substitution', swap: { a: ['b', 'c'] } }, /needs "regex: true"/],
])('the rule %j is refused', async (rule, message) => {
  await expect(scan([rule], 'Text.')).rejects.toThrow(message);
});
