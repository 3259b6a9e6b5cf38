import { existsSync } from 'node:fs';
import { messageOf, UserError } from '@prosevet/core/errors';
import * as z from 'zod';
import { readRequiredText } from '../../../workspace/read-text.ts';
import { replaceFile } from '../../../workspace/write-file.ts';

// PostToolUse has no matcher, since a reminder may follow any tool.
const EVENTS = ['SessionStart', 'SubagentStart', 'PostToolUse', 'Stop'];
const TIMEOUT_SECONDS = 30;

const group = z.looseObject({ hooks: z.array(z.looseObject({ command: z.string().optional() })).optional() });
const settingsSchema = z.looseObject({
  hooks: z.record(z.string(), z.array(group)).optional(),
  statusLine: z.looseObject({ command: z.string().optional() }).optional(),
});

type HostSettings = z.infer<typeof settingsSchema>;

/** Adds what is missing, and changes nothing that is there. `program` is how the host's shell starts prosevet. */
export function withOurHooks(settings: HostSettings, program: string): HostSettings {
  const command = `${program} agent hook`;
  const isOurs = (it = ''): boolean => it.startsWith(command) || /prosevet\S* agent hook\b/.test(it);
  const hooks = { ...settings.hooks };
  for (const event of EVENTS) {
    const groups = hooks[event] ?? [];
    if (groups.some((it) => it.hooks?.some((hook) => isOurs(hook.command)))) continue;
    hooks[event] = [...groups, { hooks: [{ type: 'command', command, timeout: TIMEOUT_SECONDS }] }];
  }
  const statusLine = settings.statusLine ?? { type: 'command', command: `${program} agent status` };
  return { ...settings, hooks, statusLine };
}

/** Returns what the user should know. */
export function installInto(file: string, program: string): string[] {
  const exists = existsSync(file);
  const text = exists ? readRequiredText(file) : '';
  const before = text.trim() === '' ? {} : parseSettings(file, text);
  const after = withOurHooks(before, program);
  const isChanged = JSON.stringify(after) !== JSON.stringify(before);
  if (isChanged) {
    const json = `${JSON.stringify(after, null, /^[ \t]+/m.exec(text)?.[0] ?? 2)}\n`;
    replaceFile(file, text.includes('\r\n') ? json.replaceAll('\n', '\r\n') : json);
  }
  const showsStatus = after.statusLine?.command?.includes('agent status');
  return [
    isChanged ? `Added the hooks to ${file}.` : `${file} has the hooks already.`,
    ...(showsStatus
      ? []
      : [`Your status line is kept. To see the count, have it run "${program} agent status".`]),
  ];
}

function parseSettings(file: string, text: string): HostSettings {
  const refused = (problem: string): UserError => new UserError(`${file}: ${problem}. Nothing was changed.`);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw refused(`it is not JSON: ${messageOf(error)}`);
  }
  const [issue] = settingsSchema.safeParse(value).error?.issues ?? [];
  if (issue) throw refused(`${issue.path.join('.') || 'the file'} is wrong: ${issue.message}`);
  // Zod's copy would have the user's keys in another order.
  return value as HostSettings;
}
