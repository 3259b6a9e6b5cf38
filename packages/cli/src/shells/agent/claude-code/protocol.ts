import { resolve } from 'node:path';
import { lenient } from '@prosevet/core/data/lenient';
import { UserError } from '@prosevet/core/errors';
import { cutPoint, printable } from '@prosevet/core/text';
import * as z from 'zod';
import type { AgentEvent, Reply, Written } from '../event.ts';
import { lastContext, lastMessageText } from './transcript.ts';

// The host swaps a string of over 10,000 characters for a short preview.
const MOST_CHARACTERS = 9_800;
const WRITING_TOOLS = ['Write', 'Edit', 'MultiEdit'];

const text = lenient(z.string());
const edit = z.object({ old_string: z.string().catch(''), new_string: z.string() });
const hunk = z.object({ newStart: z.int(), lines: z.array(z.string()) });

const eventSchema = z.object({
  hook_event_name: z.string(),
  session_id: text,
  cwd: text,
  transcript_path: text,
  agent_id: text,
  source: text,
  last_assistant_message: text,
  tool_name: text,
  tool_input: lenient(z.looseObject({ file_path: text, edits: lenient(z.array(edit)) })),
  tool_response: lenient(z.object({ structuredPatch: lenient(z.array(hunk).min(1)), originalFile: text })),
});

export type HookInput = z.infer<typeof eventSchema>;

const statusSchema = z.object({
  session_id: text,
  cwd: text,
  workspace: lenient(z.object({ project_dir: z.string() })),
  context_window: lenient(z.object({ context_window_size: z.number().positive() })),
});

export function readHookInput(value: unknown): HookInput {
  const { data } = eventSchema.safeParse(value);
  if (!data) throw new UserError('stdin holds no hook event: a JSON object with "hook_event_name".');
  return data;
}

/** What the host gives a status line command. By hand there is none of it. */
export function readStatusInput(value: unknown): {
  session?: string;
  cwd?: string;
  home?: string;
  budget?: number;
} {
  const { data } = statusSchema.safeParse(value);
  return {
    session: data?.session_id,
    cwd: data?.cwd,
    home: data?.workspace?.project_dir ?? process.env.CLAUDE_PROJECT_DIR,
    budget: data?.context_window?.context_window_size,
  };
}

/** Undefined for an event that is of no concern to us. */
export function agentEvent(input: HookInput): AgentEvent | undefined {
  const cwd = resolve(input.cwd ?? '.');
  const common = { session: input.session_id ?? '', cwd, home: process.env.CLAUDE_PROJECT_DIR };
  const transcript = input.transcript_path && resolve(cwd, input.transcript_path);
  switch (input.hook_event_name) {
    case 'SessionStart':
      return { ...common, kind: 'start', isHandoff: input.source === 'compact' || input.source === 'clear' };
    case 'SubagentStart':
      return { ...common, kind: 'worker-start' };
    case 'PostToolUse':
      return {
        ...common,
        kind: 'tool-result',
        written: writtenBy(input, cwd),
        byWorker: Boolean(input.agent_id),
        context: () => lastContext(transcript),
      };
    case 'Stop':
      // The transcript may lag, so it serves only hosts that do not send the message.
      return {
        ...common,
        kind: 'message',
        text: () => input.last_assistant_message ?? lastMessageText(transcript),
      };
    default:
      return undefined;
  }
}

/** It never holds a `decision`, which is how a hook would block. */
export function hookOutput({ hook_event_name }: HookInput, { forModel, forPerson }: Reply): string {
  if (forModel.length + forPerson.length === 0) return '';
  const context = { hookEventName: hook_event_name, additionalContext: fitted(forModel.join('\n\n')) };
  const warnings = forPerson.map((warning) => `prosevet: ${printable(warning)}`);
  return `${JSON.stringify({
    ...(forModel.length > 0 && { hookSpecificOutput: context }),
    ...(warnings.length > 0 && { systemMessage: fitted(warnings.join('\n')) }),
  })}\n`;
}

/** It cuts between lines where it can, so that no quotation is left open. */
function fitted(whole: string): string {
  if (whole.length <= MOST_CHARACTERS) return whole;
  const lineEnd = whole.lastIndexOf('\n', MOST_CHARACTERS);
  const end = lineEnd > 0 ? lineEnd : cutPoint(whole, MOST_CHARACTERS);
  return `${whole.slice(0, end)}\nThe rest is left out for length. Run prosevet to see it.`;
}

function writtenBy(
  { tool_name = '', tool_input, tool_response }: HookInput,
  cwd: string,
): Written | undefined {
  if (!WRITING_TOOLS.includes(tool_name) || !tool_input?.file_path) return undefined;
  const edits = tool_input.edits ?? z.array(edit).safeParse([tool_input]).data;
  return {
    file: resolve(cwd, tool_input.file_path),
    lines: tool_response?.structuredPatch?.flatMap(({ newStart, lines }) =>
      lines
        .filter((line) => !/^[-\\]/.test(line))
        .flatMap((line, at) => (line.startsWith('+') ? newStart + at : [])),
    ),
    original: tool_response?.originalFile,
    replacements: edits?.map((it) => ({ before: it.old_string, after: it.new_string })),
  };
}
