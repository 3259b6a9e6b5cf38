import { digestOf } from '@prosevet/core/text';
import { RESPONSE_SCHEMA } from '../prompts/response-schema.ts';
import { readClaim } from '../replies/claim.ts';
import type { Confirm } from '../units/finding-row.ts';
import type { Pack } from '../units/pack.ts';
import { describeRule, INPUT, OUTPUT, systemPrompt, TARGETED, withGuide } from './instructions.ts';
import type { Kind, Round } from './kind.ts';
import { withDocument } from './passage.ts';

const TASK =
  'You are a sceptical editor. Another reader says that the "quote" of each pair breaks its "rule_id", and gives the reason in its "note". Weigh each claim alone. Answer "confirm" only if the fault is plainly there and the author would gain by mending it, "reject" to withdraw the claim, or "abstain" if you cannot tell.';

export const verify: Kind = {
  system: (rules, guide) =>
    withGuide(systemPrompt([TASK, INPUT, OUTPUT, TARGETED], rules.map(describeRule)), guide),
  schema: RESPONSE_SCHEMA,
  context: withDocument,
  keyedOn: 'passage',
  effect: 'opinion',
};

const packs = new WeakMap<Pack, Pack>();

/** Asks about each confirm again, and lets the model withdraw it. */
export const verifyRound: Round = {
  kinds: ['verify'],
  play({ document, rules, confirms, ask }) {
    for (const { row, unit, rule, range } of confirms) {
      const first = rules.packs[unit.pack] as Pack;
      const pack = packs.get(first) ?? {
        ...first,
        kind: 'verify',
        system: verify.system(first.rules, first.guide),
      };
      packs.set(first, pack);
      const findings = ask({
        id: `${unit.id}v${digestOf([rule.id, range.start, range.end]).slice(0, 4)}`,
        parent: unit,
        pack,
        passage: unit.passage,
        note: row.against
          ? `${row.explanation} The other place reads: ${row.against.quote}`
          : row.explanation,
        target: {
          ruleId: rule.id,
          quote: document.passages[unit.passage]?.text.slice(range.start, range.end) ?? '',
          start: row.start,
          end: row.end,
        },
      });
      if (findings) applySecondOpinion(row, findings);
      else row.verification = 'owed';
    }
  },
};

/** Only a reject under the confirm's own rule withdraws it. */
function applySecondOpinion(row: Confirm['row'], findings: readonly unknown[]): void {
  const claim = findings.map(readClaim).findLast((it) => it?.rule_id === row.rule_id);
  row.verification = ({ confirm: 'upheld', reject: 'withdrawn', abstain: 'undecided' } as const)[
    claim?.verdict ?? 'abstain'
  ];
  if (claim?.verdict !== 'reject') return;
  row.outcome = 'reject';
  row.reason = `withdrawn on a second reading: ${claim.explanation}`;
}
