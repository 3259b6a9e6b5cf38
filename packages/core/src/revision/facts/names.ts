import { mergeRanges, overlapsAny } from '../../text/range.ts';
import { BARE_OPENERS, opensWithCommand } from './english/openers.ts';
import type { Statement } from './statements.ts';
import type { Token } from './tokens.ts';

const OPENS_A_PHRASE = /^[^\p{L}\p{N},&/']/u;

/** A capital makes a name, except where a sentence, a title or a label would have one anyway. */
export function markNames(tokens: Token[], { role, spans }: Statement): void {
  const words = tokens.filter(({ kind, text }) => kind !== 'mark' && kind !== 'code' && text.length > 3);
  const capitals = words.filter(({ text }) => /^\p{Lu}/u.test(text)).length;
  const isTitle =
    role === 'heading' ||
    role === 'header-row' ||
    (capitals === words.length && role !== 'row' && words.length > 1);
  const colon = tokens.findIndex(({ key }, index) => index > 0 && /^[:—–]$/.test(key));
  const styled = mergeRanges(spans.filter(({ kind }) => kind === 'strong' || kind === 'link'));
  tokens.forEach((token, index) => {
    if ((token.kind !== 'word' && token.kind !== 'hype') || !/\p{Lu}|\d/u.test(token.text)) return;
    const previous = tokens[index - 1];
    const opens = !previous || (previous.kind === 'mark' && OPENS_A_PHRASE.test(previous.key));
    const isLabel = isTitle || (index < colon && colon <= 5) || overlapsAny(styled, token);
    const isCoined = /.\p{Lu}|\d/u.test(token.text) && !/^\p{Lu}{5,}$/u.test(token.text);
    if (token.kind === 'hype' && (opens || isLabel || isCoined)) return;
    if (!isCoined && opens && !mayBeName(token, tokens[index + 1], role)) return;
    Object.assign(token, { kind: 'name', weak: isCoined ? isTitle : opens || isLabel });
    if (token.text.length === 1) token.weak = true;
  });
}

/** A singular noun with no article before its verb is a name, or else a mass noun. */
function mayBeName({ text }: Token, next: Token | undefined, role: Statement['role']): boolean {
  const word = text.toLowerCase();
  if (opensWithCommand(word) || BARE_OPENERS.has(word) || /(?:ing|ly|tion|ment|ness|ity)$/.test(word))
    return false;
  if (/[^siu]s$/.test(word))
    return next?.kind !== 'mark' && /^[a-z]*[^s]s$/.test(next?.text ?? '') && next?.text !== 'as';
  if (!next || next.kind === 'mark') return role !== 'sentence';
  return next.kind === 'operator' || /^\p{Lu}|^\d|[^s]s$|ed$|ly$|^(?:now|also|and)$/u.test(next.text);
}
