import type { Settings } from '@prosevet/core/config';
import type { Document } from '@prosevet/core/document';
import { UserError } from '@prosevet/core/errors';
import { didYouMean } from '@prosevet/core/text';
import { packNames, ruleSetOf, type TextToJudge } from '@prosevet/judgement/prepare';
import type { RuleSet, StyleGuide } from '@prosevet/judgement/units';
import type { ReportBuilder } from '../../report/builder.ts';
import type { TextInput } from '../../workspace/input.ts';
import type { Outcome, Scanned } from '../../workspace/scanning/scanner.ts';
import { documentOf } from '../scan.ts';

export interface PackOptions {
  /** Default: all of them. */
  packs?: readonly string[];
  /** The house style guide for a text, if it has one. */
  guideOf?(input: TextInput): Promise<StyleGuide | undefined>;
}

/** What a scan's outcomes ask of a model. `builder` gets every outcome, and `numberOf` counts from 0. */
export async function* textsToJudge(
  outcomes: AsyncIterable<Outcome> | Iterable<Outcome>,
  { packs = ['all'], guideOf }: PackOptions,
  builder: ReportBuilder,
  numberOf = (index: number): number => index + 1,
): AsyncGenerator<TextToJudge> {
  const ruleSets = new Map<Settings, RuleSet>();
  let index = 0;
  for await (const outcome of outcomes) {
    builder.add(outcome);
    if (outcome.kind !== 'scanned') continue;
    const { settings } = outcome;
    const rules = ruleSets.get(settings) ?? ruleSetOf(settings, packs, await guideOf?.(outcome.input));
    ruleSets.set(settings, rules);
    yield textToJudge(outcome, await documentOf(outcome), numberOf(index++), rules);
  }
  if (ruleSets.size === 0) return;
  checkPackNames(packs, [...ruleSets.keys()]);
  if (packs.includes('style-guide') && ![...ruleSets.values()].some((it) => it.packs[0]?.guide)) {
    throw new UserError('The pack "style-guide" needs a guide. Name one with --style-guide.');
  }
}

export function textToJudge(
  { input, result }: Scanned,
  document: Document,
  number: number,
  rules: RuleSet,
): TextToJudge {
  const { path, source, encoding, format, changed } = input;
  return { number, path, source, encoding, format, changed, result, document, rules };
}

/** A config may bring packs of its own, so the names are known only once every config is read. */
function checkPackNames(names: readonly string[], settings: readonly Settings[]): void {
  const known = [...new Set(settings.flatMap(packNames))];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new UserError(
    `There is no pack "${unknown}".${didYouMean(unknown, known)} The packs are: ${known.join(', ')}.`,
  );
}
