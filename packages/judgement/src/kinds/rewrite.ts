import { activeRules } from '@prosevet/core/config';
import type { Document } from '@prosevet/core/document';
import { UserError } from '@prosevet/core/errors';
import { vetEdits } from '@prosevet/core/revision';
import type { LineIndex } from '@prosevet/core/text';
import {
  byPosition,
  digestOfText,
  type Edit,
  indexLines,
  overlaps,
  overlapsAny,
  type Range,
} from '@prosevet/core/text';
import { RESPONSE_SCHEMA } from '../prompts/response-schema.ts';
import { readClaim } from '../replies/claim.ts';
import type { Confirm, FindingRow } from '../units/finding-row.ts';
import type { Pack } from '../units/pack.ts';
import type { Passage } from '../units/passages.ts';
import { wholeSourceOf } from '../units/passages.ts';
import type { PreparedDocument, Unit } from '../units/prepared.ts';
import { readingOf } from '../units/reading.ts';
import { editsFor, whyUnwritable } from '../units/source-edits.ts';
import { INPUT, OUTPUT } from './instructions.ts';
import type { Kind, Round, RoundState } from './kind.ts';
import { alone } from './kind.ts';
import { EARLIER_ROLE, MEANING_PACK, unscoredRule } from './meaning.ts';

const RULE = 'rewrite.passage';

const TASK = `You are a careful copy editor. Write each paired passage again, so that the faults in its pair's "note" are gone.
- Keep its source format and the author's voice. Change what the faults call for, and leave every other word as it is.
- Keep every fact: each figure, name, code span, link, condition and denial, and how strong each requirement is. Add no fact.
- Copy code blocks, tags, front matter and "[… shortened …]" exactly. Keep a heading unless a fault is in it.
- Where a mend needs something that only the author knows, leave those words. Never guess which side of a contradiction is true.
- Write plainly: short, full sentences in the active voice, with no em or en dash, no new bold and no emoji.`;

const FINDING = `Give each unit one finding. Its rule_id is "${RULE}", its verdict "confirm", its quote the passage's first few words, its fix "replace", and its rewrite the whole new passage. The explanation says what you mended. Leave through and against empty, start and end 0, and minor false. If you would change nothing, give "findings": [].`;

export const rewrite: Kind = {
  system: () => [TASK, INPUT, OUTPUT, FINDING].join('\n\n'),
  schema: RESPONSE_SCHEMA,
  context: alone,
  effect: 'unscored',
};

const PACK: Pack = {
  id: 'rewrite',
  kind: 'rewrite',
  system: rewrite.system([]),
  rules: [unscoredRule(RULE, 'rewrite')],
};

interface Fault extends Range {
  /** As the model is told. */
  said: string;
  confirm?: Confirm;
}

type Attempt =
  | { kind: 'owed' | 'declined' }
  | { kind: 'refused'; reason: string }
  | { kind: 'vetted'; text: string; explanation: string; edits: Edit[]; isCleared: boolean };

/** Has each faulty passage written again, proves the result, and offers it as one more item to decide on. */
export const rewriteRound: Round = {
  kinds: ['rewrite', 'meaning'],
  async play(state) {
    const { document, rules } = state;
    const lines = indexLines(document.source);
    for (const unit of state.judged) {
      const passage = document.passages[unit.passage] as Passage;
      if (rules.packs[unit.pack]?.kind !== 'passage') continue;
      if (!passage.map)
        throw new UserError('An earlier prosevet prepared this run. Prepare it again to use --rewrite.');
      const faults = faultsIn(state, unit, passage);
      // A confirm that may yet be withdrawn would have its passage paid for twice.
      if (faults.length === 0 || faults.some(({ confirm }) => confirm?.row.verification === 'owed')) continue;
      const reading = await readingOf(document);
      if (reading.kind === 'unreadable')
        throw new UserError(`${document.path}: cannot be rewritten: ${reading.reason}`);
      const outcome = await mend(state, reading.document, unit, faults);
      if (outcome.kind !== 'owed') state.addRow(rowOf(document, unit, faults, outcome, lines));
    }
  },
};

function faultsIn({ document, rules, confirms }: RoundState, unit: Unit, passage: Passage): Fault[] {
  const { source, result, changed } = document;
  const whole = wholeSourceOf(passage);
  const quoted = (words: string): string => JSON.stringify(words.replace(/\s+/g, ' ').slice(0, 300));
  const found = confirms
    .filter(({ row, rule }) => row.outcome === 'confirm' && !rule.needsAuthor && overlaps(row, whole))
    .filter((it) => it.unit === unit && (!changed || overlapsAny(changed, it.row)))
    .map((confirm) => {
      const { start, end, prose, through, explanation } = confirm.row;
      return {
        start,
        end,
        confirm,
        said: `${quoted(prose)}${through ? ` through ${quoted(through)}` : ''}: ${explanation}`,
      };
    });
  const scanned = result.findings
    .filter((it) => it.severity !== 'suggestion' && overlaps(it, whole))
    .map(({ start, end, message, ruleId }) => {
      const { fix = '' } = activeRules(rules.settings).known.find(({ id }) => id === ruleId) ?? {};
      return { start, end, said: `${quoted(source.slice(start, end))}: ${message} ${fix}`.trim() };
    });
  return [...found, ...scanned].sort(byPosition);
}

/** A refused rewrite gets one more try, with the reason. */
async function mend(
  state: RoundState,
  parsed: Document,
  unit: Unit,
  faults: readonly Fault[],
): Promise<Attempt> {
  const listed = faults.map(({ said }) => `- ${said}`).join('\n');
  const first = await tryOnce(state, parsed, unit, faults, listed);
  if (first.kind !== 'refused') return first;
  const note = `${listed}\nA first rewrite was refused, since ${first.reason}\nWrite another. Where that mend cannot be made safely, keep the author's words and mend the rest.`;
  return tryOnce(state, parsed, unit, faults, note);
}

async function tryOnce(
  state: RoundState,
  parsed: Document,
  unit: Unit,
  faults: readonly Fault[],
  note: string,
): Promise<Attempt> {
  const { document, rules, ask } = state;
  const passage = document.passages[unit.passage] as Passage;
  const idOf = (mark: string, text: string): string => `${unit.id}${mark}${digestOfText(text).slice(0, 4)}`;
  const answer = ask({ id: idOf('r', note), parent: unit, pack: PACK, passage: unit.passage, note });
  if (!answer) return { kind: 'owed' };
  const claim = answer.map(readClaim).findLast((it) => it && it.rewrite.trim() !== '');
  const text = claim?.rewrite.trim();
  if (!claim || !text || text === passage.text.trim()) return { kind: 'declined' };

  const unwritable = whyUnwritable(text, document);
  if (unwritable) return refused(unwritable);
  const range = { start: passage.text.search(/\S/), end: passage.text.length };
  const vetted = await vetEdits(
    { document: parsed, format: document.format, settings: rules.settings },
    editsFor(document.source, passage, range, text),
    { mayCut: faults, denialMayGo: faults.some(({ confirm }) => confirm?.rule.removesNegation) },
  );
  if (vetted.kind === 'withheld') return refused(vetted.reason);

  const passages = [
    { role: EARLIER_ROLE, text: passage.text, parts: [] },
    { role: 'rewritten', text, parts: [] },
  ];
  const changes = ask({ id: idOf('m', text), parent: unit, pack: MEANING_PACK, passages, passage: 1 })?.map(
    readClaim,
  );
  if (!changes) return { kind: 'owed' };
  const slips = changes.flatMap((it) => (it?.verdict === 'confirm' ? it.explanation || it.quote : []));
  if (slips.length > 0) return refused(`it changes the meaning: ${slips.join(' ')}`);
  const isCleared = changes.every((it) => it?.verdict === 'reject');
  return { kind: 'vetted', text, explanation: claim.explanation, edits: vetted.edits, isCleared };
}

function refused(reason: string): Attempt {
  return { kind: 'refused', reason };
}

function rowOf(
  document: PreparedDocument,
  unit: Unit,
  faults: readonly Fault[],
  attempt: Attempt,
  lines: LineIndex,
): FindingRow {
  const passage = document.passages[unit.passage] as Passage;
  const { start, end } = wholeSourceOf(passage);
  const row: FindingRow = {
    path: document.path,
    unit_id: unit.id,
    kind: 'rewrite',
    rule_id: RULE,
    outcome: 'confirm',
    counted: false,
    severity: faults.some(({ confirm }) => confirm?.row.severity !== 'suggestion') ? 'warning' : 'suggestion',
    anchor: 'exact',
    quote: document.source.slice(start, end),
    ...lines.positionOf(start),
    start,
    end,
    explanation: '',
    rewrite: null,
    rewrite_status: `withheld: ${attempt.kind === 'refused' ? attempt.reason : 'the model left the passage as it is'}`,
    prose: passage.text.trim(),
    mends: [],
  };
  if (attempt.kind !== 'vetted') return row;
  const { text, explanation, edits, isCleared } = attempt;
  const isTouched = (it: Range): boolean =>
    edits.some((edit) => edit.start <= it.end && it.start <= edit.end);
  return {
    ...row,
    explanation,
    rewrite: text,
    rewrite_status: 'accepted',
    edits,
    unexplained: !isCleared || undefined,
    mends: faults.filter(isTouched).flatMap(({ confirm }) => confirm?.row.id ?? []),
  };
}
