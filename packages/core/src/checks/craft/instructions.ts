import { commandIndex, isClearCommand } from '../../language/commands.ts';
import { isAdverb, isFunctionWord, MODALS, SUBJECT_PRONOUNS, SUBORDINATORS } from '../../language/lexicon.ts';
import { tokensOf, wordAt } from '../../language/tokens.ts';
import { isCommandVerb } from '../../language/verbs.ts';
import { wordSet } from '../../language/word-set.ts';
import { numberOption } from '../options.ts';
import { across, inSentences, inTokens } from '../walk.ts';
import { calloutOf } from './callouts.ts';

export const sentenceLength = inSentences((sentence, block, rule) => {
  const forInstruction = numberOption(rule, 'instruction', 20);
  const forDescription = numberOption(rule, 'description', 25);
  const { start, end, words } = sentence;
  if (words <= Math.min(forInstruction, forDescription)) return [];
  let kind = 'a description';
  if (calloutOf(block) === 'warning') kind = 'a warning';
  // The mood shows in the opening words, and reading no further keeps this check cheap.
  else if (commandIndex(tokensOf(block.prose, { start, end: Math.min(end, start + 160) })) >= 0) {
    kind = 'an instruction';
  }
  const max = kind === 'a description' ? forDescription : forInstruction;
  return words > max ? [{ start, end, values: { value: words, max, kind } }] : [];
});

export const joinedCommands = inTokens((tokens) => {
  const first = commandIndex(tokens);
  if (first < 0 || (wordAt(tokens, first) === 'try' && wordAt(tokens, first + 1) === 'and')) return [];
  for (let index = first + 1; index < tokens.length; index++) {
    const joint = wordAt(tokens, index);
    // After these, a second verb may belong to a subordinate clause.
    if (SUBORDINATORS.has(joint) || (joint === 'to' && isClearCommand(tokens, index + 1))) return [];
    if (joint !== 'and' && joint !== 'then') continue;
    const second = isAdverb(wordAt(tokens, index + 1)) ? index + 2 : index + 1;
    const isSure = wordAt(tokens, second - 1) === 'then' && isCommandVerb(wordAt(tokens, second));
    if (isSure || isClearCommand(tokens, second)) return [across(tokens, first, second)];
  }
  return [];
});

/** After these verbs, "if" means "whether" or belongs to advice that costs nothing to read first. */
const NO_ACTION = wordSet(`ask check confirm consider contact determine find learn let read refer remember see
  tell test verify`);

export const conditionLast = inTokens((tokens) => {
  const verb = wordAt(tokens, 0);
  // "Use this if" offers a choice, and nothing is done before the reader has made it.
  if (commandIndex(tokens) !== 0 || NO_ACTION.has(verb) || verb === 'use' || verb === 'choose') return [];
  const at = tokens.findIndex(
    ({ word, kind }) => word === 'if' || word === 'unless' || kind === 'mark' || MODALS.has(word),
  );
  const previous = wordAt(tokens, at - 1);
  if (at < 2 || !SUBORDINATORS.has(wordAt(tokens, at)) || tokens.length - at < 5) return [];
  return NO_ACTION.has(previous) || previous === 'even' || previous === 'as'
    ? []
    : [across(tokens, at, tokens.length - 1)];
});

export const conditionWithoutComma = inTokens((tokens) => {
  if (!/^(?:if|when|before|after|unless)$/.test(wordAt(tokens, 0))) return [];
  if (tokens.some(({ word }) => word === ',')) return [];
  const command = tokens.findIndex((_, index) => {
    const previous = wordAt(tokens, index - 1);
    const endsClause = previous === 'then' || (!isFunctionWord(previous) && /(?:[^s]s|ed)$/.test(previous));
    const hasSubject = index > 3 || (index === 3 && SUBJECT_PRONOUNS.has(wordAt(tokens, 1)));
    return (
      hasSubject &&
      endsClause &&
      isClearCommand(tokens, index) &&
      /^(?:the|it|your|an?)$/.test(wordAt(tokens, index + 1))
    );
  });
  return command < 0 ? [] : [across(tokens, 0, command)];
});

export const commandInNote = inSentences((sentence, block) => {
  if (calloutOf(block) !== 'note') return [];
  const tokens = tokensOf(block.prose, sentence);
  const command = commandIndex(tokens);
  return command < 0 || NO_ACTION.has(wordAt(tokens, command))
    ? []
    : [across(tokens, command, tokens.length - 1)];
});
