import { type Layer, unreadable } from './layer.ts';
import { endOfValue, parseNearJson } from './near-json.ts';

// Each start that never closes costs a pass over the text, so a hostile reply gets only so many.
const MOST_PASSES = 40;

const NAME = String.raw`(?:\w+[:_])?(?:think(?:ing)?|thoughts?|reason(?:ing)?|reflection|analysis|scratch_?pad|monologue)`;
/** How models open and close their reasoning: with tags, with special tokens, or with channels. */
const OPENS = [
  String.raw`<${NAME}(?:\s[^<>]{0,80})?>|\[THINK\]|◁think▷|^Thinking\.{3}(?=\r?\n)`,
  String.raw`<\|(?:begin|start)_${NAME}\|>`,
  String.raw`<\|channel\|?>\s*${NAME}|^\s*analysis(?=[^\s:])`,
].join('|');
const CLOSES = [
  String.raw`<\/${NAME}\s*>|\[\/THINK\]|◁\/think▷|\.{3}done thinking\.`,
  String.raw`<\|end_${NAME}\|>`,
  String.raw`<\|channel\|>\s*(?:final|commentary)|<channel\|>|assistantfinal`,
].join('|');
const OBJECT = String.raw`\{\s*(?:\/\/.{0,200}\n\s*)?["'“]?(?<key>[\w$]+)["'”]?\s*:`;
const LANDMARK = String.raw`(?<!\`)(?:(?<opens>${OPENS})|(?<closes>${CLOSES}))|(?:\[\s*)?${OBJECT}`;

/** The last whole answer in text that may also hold a fence, chatter or reasoning. A draft in reasoning is none. */
export function embeddedReply(text: string): Layer {
  const landmarks = new RegExp(LANDMARK, 'gi');
  let found = unreadable(text.trim() === '' ? 'the reply is empty' : 'the reply holds no results in JSON');
  let loose: unknown[] = [];
  let isBroken = false;
  let allowance = text.length * MOST_PASSES;
  for (let match = landmarks.exec(text); match; match = landmarks.exec(text)) {
    const { opens, closes, key = '' } = match.groups ?? {};
    if (opens || closes) {
      const end = opens ? endOfReasoning(text, opens, landmarks.lastIndex) : landmarks.lastIndex;
      if (end === undefined) return unreadable('the reply ends inside its reasoning');
      landmarks.lastIndex = end;
      // A chat template can supply the opening tag, and then all that came before was reasoning.
      if (closes || found.kind !== 'inner') {
        [found, loose, isBroken] = [unreadable('the reply holds reasoning and no answer'), [], false];
      }
      continue;
    }
    const end = endOfValue(text, match.index);
    const value = end === undefined ? undefined : parseNearJson(text.slice(match.index, end));
    if (end === undefined || value === undefined) {
      allowance -= (end ?? text.length) - match.index;
      if (allowance < 0) return unreadable('the reply holds too much broken JSON');
      // The model began its answer again, so what came before was a draft. What follows is a part of this one.
      if (isBroken || !['results', 'unit_id', 'findings'].includes(key)) continue;
      isBroken = true;
      found = unreadable(end === undefined ? BREAKS_OFF : AMBIGUOUS);
      continue;
    }
    landmarks.lastIndex = end;
    const items = [value].flat();
    if (items.some((it) => has(it, 'results'))) {
      [found, loose, isBroken] = [{ kind: 'inner', value }, [], false];
    } else if (!isBroken && items.some((it) => has(it, 'unit_id'))) {
      // Results that stand alone, as in JSON Lines, add up.
      if (Array.isArray(value)) loose = value;
      else loose.push(value);
      found = { kind: 'inner', value: loose };
    }
  }
  return found;
}

const BREAKS_OFF = 'the JSON breaks off, or a quote mark in it is not escaped';
const AMBIGUOUS = 'the JSON is broken, as by a quote mark that is not escaped, and has no single reading';

/** A tag is closed by its own name, since reasoning can hold other tags. */
function endOfReasoning(text: string, opening: string, from: number): number | undefined {
  const tag = /^<([\w:]+)/.exec(opening)?.[1];
  const closing = new RegExp(tag ? String.raw`<\/${tag}\s*>` : CLOSES, 'gi');
  closing.lastIndex = from;
  return closing.test(text) ? closing.lastIndex : undefined;
}

export function has<Key extends string>(value: unknown, key: Key): value is Record<Key, unknown> {
  return typeof value === 'object' && value !== null && Object.hasOwn(value, key);
}
