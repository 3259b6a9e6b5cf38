import type { Round, RoundState } from '../kinds/kind.ts';
import { templateFinder } from '../prepare/packs.ts';
import { questioner } from '../prepare/questions.ts';
import { CallPacker, type Question } from '../prompts/calls.ts';
import type { PromptRow } from '../prompts/row.ts';
import type { Answer, AnswerSheet, NotJudgedReason } from '../replies/answer-sheet.ts';
import type { Pack } from '../units/pack.ts';
import type { UnitRow } from '../units/prepared.ts';

/** The questions of the later rounds. It hands out the answers that have come, and makes calls for the rest. */
export class FollowUps {
  readonly units: UnitRow[] = [];
  private readonly rows: PromptRow[] = [];
  private readonly packer = new CallPacker();
  private readonly templateOf = templateFinder();

  constructor(
    private readonly sheet: AnswerSheet,
    private readonly rounds: readonly Round[],
  ) {}

  /** Returns, for each unit that a round asked, the reason that it has no answer. `answers` gains what was said. */
  async play(state: Omit<RoundState, 'ask'>, answers: Map<string, Answer>): Promise<UnitState[]> {
    const { number, passages, path } = state.document;
    const questionOf = questioner(number, passages);
    const states = new Map<string, UnitState>();
    const unasked = new Map<Pack, Question[]>();
    const ask: RoundState['ask'] = (followUp) => {
      const { id, parent, pack, target } = followUp;
      const own = followUp.passages && questioner(number, followUp.passages, id);
      const question = (own ?? questionOf)(this.templateOf(pack), id, followUp);
      const given = this.sheet.answerTo(id);
      const findings =
        typeof given === 'string' ? parent.reused?.verified?.[question.cacheKey] : given.findings;
      if (findings) {
        const first = answers.get(parent.cacheKey) as Answer;
        answers.set(parent.cacheKey, {
          ...first,
          verified: { ...first.verified, [question.cacheKey]: findings },
        });
      } else if (!this.sheet.asks(id) && !states.has(id)) {
        unasked.set(pack, [...(unasked.get(pack) ?? []), question]);
        const rule_ids = target ? [target.ruleId] : pack.rules.map((rule) => rule.id);
        this.units.push({ unit_id: id, path, pack_id: pack.id, kind: pack.kind, rule_ids });
      }
      states.set(id, findings || typeof given !== 'string' ? 'judged' : given);
      return findings;
    };
    for (const round of this.rounds) await round.play({ ...state, ask });
    for (const [pack, questions] of unasked)
      this.rows.push(...this.packer.add(this.templateOf(pack), questions));
    return [...states.values()];
  }

  /** Call it once, after the last document. */
  flush(): PromptRow[] {
    return [...this.rows, ...this.packer.flush()];
  }
}

export type UnitState = NotJudgedReason | 'judged';
