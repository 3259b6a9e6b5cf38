import { parseJson } from '@prosevet/core/text';

// Each start that never closes costs a pass over the text, so a hostile reply gets only so many.
const MOST_FALSE_STARTS = 20;

/** The last whole JSON object with a `results` key, in text that may hold a fence, chatter or reasoning too. */
export function embeddedReply(text: string): unknown {
  const answer = text.replace(/^\s*<(think|thinking)>[\s\S]*?(?:<\/\1>|$)/, '');
  const opening = /\{\s*"/g;
  let found: unknown;
  let falseStarts = 0;
  for (let match = opening.exec(answer); match; match = opening.exec(answer)) {
    const end = endOfObject(answer, match.index);
    const value = end === undefined ? undefined : parseJson(answer.slice(match.index, end));
    if (end !== undefined && value !== undefined) {
      if (Object.hasOwn(value as object, 'results')) found = value;
      opening.lastIndex = end;
      continue;
    }
    // The model began its answer again and broke off, so what came before was only a draft.
    if (answer.startsWith('results"', opening.lastIndex)) found = undefined;
    if (++falseStarts > MOST_FALSE_STARTS) break;
  }
  return found;
}

function endOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) return at + 1;
  }
  return undefined;
}
