import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { UserError } from '@prosevet/core/errors';
import { cutPoint, parseJson } from '@prosevet/core/text';
import * as z from 'zod';
import { fit } from './fit.ts';

/** Claude Code hands its model a file's path in place of a result of more than 50,000 characters. */
export const RESULT_CHARACTERS = 49_000;
/** The rest is for saying what was left out. */
const CONTENT_CHARACTERS = RESULT_CHARACTERS - 2000;
const RESTS_KEPT = 16;

/** Holds every result of every tool to the limit, errors too. The tool `more` gives what was left out. */
export class BoundedServer extends McpServer {
  private readonly rests = new Map<number, string>();
  private lastRest = 0;

  override connect(transport: Transport): Promise<void> {
    this.registerTool(
      'more',
      {
        description: 'Get what a long result left out, one piece of JSON text at a time.',
        inputSchema: z.strictObject({
          rest: z.int().describe('From "left_out" in that result.'),
          from: z.int().min(0).default(0).describe('Where the last piece ended.'),
        }),
        annotations: { readOnlyHint: true, openWorldHint: false },
      },
      ({ rest, from }) => this.pieceOf(rest, from),
    );
    const send = transport.send.bind(transport);
    transport.send = (message, options) => {
      const { content } = ('result' in message ? message.result : {}) as Partial<CallToolResult>;
      for (const block of content ?? []) if (block.type === 'text') block.text = this.bounded(block.text);
      return send(message, options);
    };
    return super.connect(transport);
  }

  private bounded(text: string): string {
    if (text.length <= RESULT_CHARACTERS) return text;
    const rest = ++this.lastRest;
    this.rests.delete(rest - RESTS_KEPT);
    const advice = `This result was shortened to fit. Call "more" with {"rest": ${rest}} for what it left out.`;
    const value = parseJson(text);
    if (typeof value === 'object' && value !== null && !Array.isArray(value)) {
      const cut = new Map<string, unknown[] | string>();
      const fitted = fit(value, CONTENT_CHARACTERS, cut) as object;
      const counts = Object.fromEntries([...cut].map(([path, { length }]) => [path, length]));
      const shorter = JSON.stringify({ left_out: { note: advice, rest, counts }, ...fitted });
      this.rests.set(rest, JSON.stringify(Object.fromEntries(cut)));
      if (shorter.length <= RESULT_CHARACTERS) return shorter;
    }
    const end = cutPoint(text, CONTENT_CHARACTERS);
    this.rests.set(rest, text.slice(end));
    return `${text.slice(0, end)}\n${advice}`;
  }

  private pieceOf(rest: number, from: number): CallToolResult {
    const text = this.rests.get(rest);
    if (text === undefined)
      throw new UserError(`There is no such rest. The server keeps its last ${RESTS_KEPT}.`);
    const end = Math.min(text.length, cutPoint(text, from + CONTENT_CHARACTERS));
    const next =
      end < text.length
        ? `Call "more" with {"rest": ${rest}, "from": ${end}} for the next piece.`
        : 'That was the last piece.';
    return { content: [text.slice(from, end), next].map((it) => ({ type: 'text', text: it })) };
  }
}
