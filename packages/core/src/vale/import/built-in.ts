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
  const cased = accepted.filter((term) => !term.startsWith('(?i)'));
  if (cased.length > 0) {
    rules.set('Terms', {
      extends: 'substitution',
      message: 'Write "%s" for "%s".',
      swap: Object.fromEntries(cased.map((term) => [term, term])),
      ignorecase: 'true',
      vocab: 'false',
      action: { name: 'replace' },
    });
  }
  return new Map(
    Array.from(rules, ([name, fields]) => [name, () => definitionOf({ ...fields, level: 'error' })]),
  );
}
