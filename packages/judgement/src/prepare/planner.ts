import type { Document } from '@prosevet/core/document';
import type { Kind, Subjects } from '../kinds/kind.ts';
import { KINDS } from '../kinds/kinds.ts';
import { CallPacker, type Question } from '../prompts/calls.ts';
import type { CallKind, PromptRow } from '../prompts/row.ts';
import type { Answer } from '../replies/answer-sheet.ts';
import type { RuleSet } from '../units/pack.ts';
import type { Passage } from '../units/passages.ts';
import type { PreparedDocument, RunDocument, Unit, UnitRow } from '../units/prepared.ts';
import { Sections } from '../units/sections.ts';
import { Gaps } from './gaps.ts';
import { templateFinder } from './packs.ts';
import { questioner } from './questions.ts';
import { Workload } from './workload.ts';

export interface TextToJudge extends Omit<PreparedDocument, 'maps' | 'passages' | 'units' | 'notes'> {
  document: Document;
  rules: RuleSet;
  /** In place of those that the kinds of its packs would choose. */
  subjects?: Subjects;
}

/** Where a run is kept: a folder, or memory. */
export interface RunSink {
  addDocument(document: RunDocument): void;
  addCalls(rows: readonly PromptRow[], units?: readonly UnitRow[]): void;
}

/**
 * The prepare stage. It holds one text at a time and touches no file. `earlier` has the answers to take
 * over, by cache key. The notes say what the run leaves out or asks less well.
 */
export async function planRun(
  texts: AsyncIterable<TextToJudge> | Iterable<TextToJudge>,
  sink: RunSink,
  earlier: ReadonlyMap<string, Answer> = new Map(),
): Promise<{ workload: Workload; notes: string[] }> {
  const packer = new CallPacker();
  const templateOf = templateFinder();
  const workload = new Workload();
  const gaps = new Gaps();
  const choosers: Choosers = new Map();
  const addCalls = (rows: PromptRow[], units: UnitRow[] = []): void => {
    sink.addCalls(rows, units);
    workload.add(rows, units);
  };
  for await (const asked of texts) {
    const notes: string[] = [];
    const { document: _parsed, rules, subjects = subjectsOf(asked, choosers, notes), ...text } = asked;
    const ask = questioner(text.number, subjects.passages);
    const units: Unit[] = [];
    rules.packs.forEach((pack, packIndex) => {
      const template = templateOf(pack);
      const ruleIds = pack.rules.map(({ id }) => id);
      const questions: Question[] = [];
      const unitRows = (subjects.byPack[packIndex] ?? []).map((subject, index): UnitRow => {
        const { passage, target } = subject;
        // A unit shares its passage's number where it can, which helps a model to keep them paired.
        const id = `${text.number}${lettersOf(packIndex)}${(target ? index : passage) + 1}`;
        const question = ask(template, id, subject);
        const reused = earlier.get(question.cacheKey);
        if (!reused) questions.push(question);
        units.push({ id, pack: packIndex, passage, cacheKey: question.cacheKey, target, reused });
        return {
          unit_id: id,
          path: text.path,
          pack_id: pack.id,
          kind: pack.kind,
          rule_ids: target ? [target.ruleId] : ruleIds,
          reused: reused && true,
        };
      });
      addCalls(packer.add(template, questions), unitRows);
    });
    const { passages } = subjects;
    const prepared = { document: { ...text, maps: [], passages, units, notes: [...new Set(notes)] }, rules };
    sink.addDocument(prepared);
    gaps.add(prepared);
  }
  addCalls(packer.flush());
  return { workload, notes: gaps.notes() };
}

function subjectsOf(text: TextToJudge, choosers: Choosers, notes: string[]): Subjects {
  const passages: Passage[] = [];
  const asked = {
    ...text,
    sections: new Sections(text.document, text.format),
    add: (it: Passage) => passages.push(it) - 1,
    notes,
  };
  const byPack = text.rules.packs.map((pack) => {
    const choose = choosers.get(pack.kind) ?? KINDS[pack.kind].chooser?.();
    choosers.set(pack.kind, choose);
    return choose?.(asked, pack) ?? [];
  });
  return { passages, byPack };
}

type Choosers = Map<CallKind, ReturnType<NonNullable<Kind['chooser']>> | undefined>;

// Without "p" and "v", which mark passages and verify units, and those that could be read as part of a number.
const LETTERS = 'abcdfghjkmnqrstuwyz';

function lettersOf(index: number): string {
  const rest = Math.floor(index / LETTERS.length);
  return (rest > 0 ? lettersOf(rest) : '') + LETTERS.charAt(index % LETTERS.length);
}
