import { stem } from './stem.ts';

/** Words of one line are rivals: one in the place of another changes the fact. A slash joins those that agree. */
const RIVAL_LINES = `
always usually/typically/generally/normally/often/mostly sometimes/occasionally rarely/seldom
all/every/each/everyone/any most some/few/several
increase decrease|upload download|import export|read write|encrypt decrypt|input output|inbound/incoming outbound/outgoing
public private|internal external|local/locally remote/remotely|automatic/automatically manual/manually|synchronous asynchronous
ascending descending|oldest/earliest newest/latest|both either|first last|next last/previous|faster slower|higher/larger/more lower/smaller/fewer/less|longer shorter
start stop|open close|add delete|push pull|client server|source destination|primary replica/standby/secondary|staging production
temporary permanent/permanently|free paid|true false|pass/succeed fail|left right|top bottom|online offline|horizontal vertical
hot/warm cold|wet dry|north south east west|indoor outdoor|front rear|weekday weekend|clockwise anticlockwise/counterclockwise
morning evening|major minor|sender recipient|buyer seller|gross net|uppercase lowercase|lock unlock|show hide|keep delete/discard|warning error`;

const EXACT_RIVALS = /er$|est$|ly$|^(?:left|more|less|most|always|some\w*|every\w*|un\w*)$/;

interface Rivalry {
  line: number;
  side: number;
}

const RIVALS = new Map<string, Rivalry[]>();
RIVAL_LINES.trim()
  .split(/[|\n]/)
  .forEach((sides, line) => {
    sides.split(' ').forEach((words, side) => {
      for (const word of words.split('/')) {
        const key = EXACT_RIVALS.test(word) ? word : stem(word);
        RIVALS.set(key, [...(RIVALS.get(key) ?? []), { line, side }]);
      }
    });
  });

export function rivalriesOf({ text, key }: { text: string; key: string }): Rivalry[] {
  return RIVALS.get(text.toLowerCase()) ?? RIVALS.get(key) ?? [];
}
