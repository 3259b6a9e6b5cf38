import type { Settings } from '@prosevet/core/config';
import { UserError } from '@prosevet/core/errors';
import { PROFILE_NAMES, type Rule } from '@prosevet/core/ruleset';
import { didYouMean, printable } from '@prosevet/core/text';

export function findRule(id: string, known: readonly Rule[]): Rule {
  const rule = known.find((candidate) => candidate.id === id);
  if (rule) return rule;
  throw new UserError(
    `no rule "${id}".${didYouMean(
      id,
      known.map((it) => it.id),
    )}`,
  );
}

/** A rule as JSON output shows it. */
export function ruleRecord(rule: Rule): Record<string, unknown> {
  const { id, kind, category, severity, tiers, message, why, fix, source, exceptions, examples } = rule;
  const asked = rule.kind === 'judgement' && {
    question: rule.question,
    not_a_fault: rule.notAFault,
    pack: rule.pack,
  };
  return {
    id,
    kind,
    category,
    severity,
    class: rule.class,
    tiers,
    message,
    why,
    fix,
    source,
    exceptions,
    examples,
    ...asked,
  };
}

/** All that `explain` prints. */
export function renderRule(rule: Rule, { minorAlone }: Settings): string {
  const [reason] = rule.exceptions;
  const fields: [label: string, text: string | undefined][] = [
    ['Kind', `${rule.kind}, ${rule.severity}${rule.class ? `, class ${rule.class}` : ''}`],
    ['Tiers', PROFILE_NAMES.map((profile) => `${profile} ${rule.tiers[profile]}`).join(', ')],
    [
      'Alone',
      minorAlone?.includes(rule.id)
        ? 'A suggestion, unless more findings of taste stand near it.'
        : undefined,
    ],
    ...specifics(rule),
    ['Why', rule.why],
    ['Fix', rule.fix],
    ...rule.examples.flatMap(({ bad, good }): [string, string][] => [
      ['Bad', bad],
      ['Good', good],
    ]),
    ['Source', rule.source],
    ['Exceptions', rule.exceptions.join(', ') || 'none'],
    ['Suppress', reason && `<!-- prosevet-allow: rule=${rule.id} reason=${reason} -->`],
  ];
  const indent = `\n${' '.repeat(14)}`;
  const rows = fields.flatMap(([label, text]) =>
    text ? [`  ${`${label}:`.padEnd(12)}${text.split('\n').map(printable).join(indent)}`] : [],
  );
  return `${rule.id}\n${rows.join('\n')}\n`;
}

function specifics(rule: Rule): [string, string][] {
  switch (rule.kind) {
    case 'judgement':
      return [
        ['Pack', rule.pack],
        ['Question', rule.question],
        ['Not a fault', rule.notAFault],
      ];
    case 'tokens':
      return [
        ['Message', rule.message],
        ['Words', rule.tokens.join(', ')],
      ];
    case 'substitution':
      return [
        ['Message', rule.message],
        [
          'Swaps',
          Object.entries(rule.swap)
            .map(([from, to]) => `${from} → ${to || '(cut)'}`)
            .join(', '),
        ],
      ];
    default:
      return [['Message', rule.message]];
  }
}
