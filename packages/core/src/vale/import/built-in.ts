import { type Definition, definitionOf } from './definition.ts';

export const BUILT_IN_STYLE = 'Vale';

/** The rules of Vale's own style, by name. Each is read when it is called, and may throw as any rule may. */
export function builtInRules(
  accepted: readonly string[],
  rejected: readonly string[],
): Map<string, () => Definition> {
  const rules = new Map<string, Record<string, unknown>>();
  if (rejected.length > 0) {
    rules.set('Avoid', { extends: 'existence', message: 'Do not use "%s".', tokens: rejected });
  }
  rules.set('Repetition', {
    extends: 'repetition',
    message: '"%s" stands twice in a row.',
    tokens: ['[^\\s.!?]+'],
    ignorecase: 'true',
    alpha: 'true',
    action: { name: 'edit' },
  });
  rules.set('Spelling', { extends: 'spelling' });
  // A list may accept one word in two ways, as "Go" and "go".
  const spellings = new Map<string, string[]>();
  for (const term of accepted.filter((it) => !it.startsWith('(?i)')))
    spellings.set(term.toLowerCase(), [...(spellings.get(term.toLowerCase()) ?? []), term]);
  if (spellings.size > 0) {
    rules.set('Terms', {
      extends: 'substitution',
      message: 'Write "%s" for "%s".',
      swap: Object.fromEntries(Array.from(spellings.values(), (terms) => [terms[0], terms.join('|')])),
      ignorecase: 'true',
      vocab: 'false',
      action: { name: 'replace' },
    });
  }
  return new Map(
    Array.from(rules, ([name, fields]) => [name, () => definitionOf({ ...fields, level: 'error' })]),
  );
}
