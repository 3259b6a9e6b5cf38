import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { parseJson } from '@prosevet/core/text';
import * as z from 'zod';
import type { ContextReading } from '../reminder.ts';

// A transcript grows without bound, and the last response is nearly always in the first of these.
const TAIL_BYTES = [2 ** 18, 2 ** 22, 2 ** 26];

const tokens = z.number().nonnegative().catch(0);

/** The host writes one row for each content block of a response. */
const assistantRow = z.object({
  type: z.literal('assistant'),
  isSidechain: z.literal(false).optional(),
  message: z.object({
    id: z.string().optional(),
    content: z.union([z.string(), z.array(z.object({ text: z.string().optional() }))]).catch(''),
    usage: z
      .object({ input_tokens: tokens, cache_creation_input_tokens: tokens, cache_read_input_tokens: tokens })
      .transform((usage) => Object.values(usage).reduce((sum, count) => sum + count))
      .catch(0),
  }),
});

type Message = z.infer<typeof assistantRow>['message'];

/** The input tokens of the last response, cached or not. Rows that the host makes up itself count none. */
export function lastContext(file: string | undefined): ContextReading | undefined {
  const last = lastMessages(file, ({ usage }) => usage > 0).at(-1);
  return last && { tokens: last.usage, round: last.id ?? String(last.usage) };
}

export function lastMessageText(file: string | undefined): string | undefined {
  const messages = lastMessages(file, () => true);
  const last = messages.at(-1);
  if (!last) return undefined;
  return messages
    .filter((it) => it === last || (it.id !== undefined && it.id === last.id))
    .flatMap(({ content }) =>
      typeof content === 'string' ? content : content.flatMap(({ text }) => text ?? []),
    )
    .join('\n\n');
}

function lastMessages(file: string | undefined, isWanted: (message: Message) => boolean): Message[] {
  const stats = file ? statSync(file, { throwIfNoEntry: false }) : undefined;
  if (!file || !stats?.isFile()) return [];
  for (const length of TAIL_BYTES) {
    const messages = tailOf(file, stats.size, Math.min(length, stats.size))
      .split('\n')
      .filter((line) => line.includes('"assistant"'))
      .flatMap((line) => assistantRow.safeParse(parseJson(line)).data?.message ?? [])
      .filter(isWanted);
    if (messages.length > 0 || length >= stats.size) return messages;
  }
  return [];
}

function tailOf(file: string, size: number, length: number): string {
  const descriptor = openSync(file, 'r');
  try {
    const bytes = Buffer.alloc(length);
    return bytes.toString('utf8', 0, readSync(descriptor, bytes, 0, length, size - length));
  } finally {
    closeSync(descriptor);
  }
}
