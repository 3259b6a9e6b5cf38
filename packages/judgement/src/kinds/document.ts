import { RESPONSE_SCHEMA } from '../prompts/response-schema.ts';
import { WINDOW_ROLE } from '../units/passages.ts';
import { describeRule, FINDINGS, INPUT, OUTPUT, systemPrompt } from './instructions.ts';
import { alone, type Kind } from './kind.ts';
import { isChanged } from './passage.ts';

const TASK =
  'You are a careful editor. Each paired passage is a whole document, or a run of sections of a long one, with blank lines between its blocks. Read it against every rule below, for faults that show only across the text. Quote the one place that shows a fault best.';

export const document: Kind = {
  system: (rules) =>
    systemPrompt(
      [TASK, INPUT, OUTPUT, FINDINGS],
      rules.map((rule) => describeRule(rule)),
    ),
  schema: RESPONSE_SCHEMA,
  // Of a diff, only the windows that it wrote in full.
  subjects: (text) =>
    text.passages.flatMap(({ role, parts }, passage) =>
      role === WINDOW_ROLE && parts.every((part) => isChanged(text, part)) ? { passage } : [],
    ),
  context: alone,
  effect: 'scored',
};
