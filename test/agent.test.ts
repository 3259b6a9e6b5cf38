import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { project, prosevet, start } from './support/cli.ts';
import { houseRules } from './support/house-rules.ts';

const ON = '[agent]\ncheck = true\n';
const REMIND = `${ON}remind = true\n`;
const FAULTY = 'The cache is low-hanging fruit.';

function session(files = {}, env = {}) {
  const cwd = project({ 'prosevet.toml': ON, ...files });
  const options = { cwd, env: { PROSEVET_CACHE_DIR: join(cwd, '.cache'), ...env } };
  const run = (args, input) => prosevet(['agent', ...args], { ...options, input });
  const hook = async (hook_event_name, fields = {}, flags = []) => {
    const transcript_path = join(cwd, 'log.jsonl');
    const event = { hook_event_name, session_id: 's', cwd, transcript_path, ...fields };
    const { status, stdout } = await run(['hook', ...flags], JSON.stringify(event));
    expect(status).toBe(0);
    const output = JSON.parse(stdout || '{}');
    expect(output.decision).toBeUndefined();
    return { stdout, context: output.hookSpecificOutput?.additionalContext, warning: output.systemMessage };
  };
  return {
    cwd,
    options,
    run,
    hook,
    tool: (tool_name, tool_input, more) => hook('PostToolUse', { tool_name, tool_input, ...more }),
    say: (last_assistant_message) => hook('Stop', { last_assistant_message }),
    status: async (input) => (await run(['status'], input && JSON.stringify(input))).stdout.trim(),
  };
}

function response(id, tokens, words = 'Done.') {
  const usage = { input_tokens: 2, cache_read_input_tokens: tokens - 2, output_tokens: 500 };
  const message = { id, usage, content: [{ type: 'text', text: words }] };
  return `${JSON.stringify({ type: 'assistant', message })}\n`;
}

describe('guidance', () => {
  test("it holds the requirements in order, the exemptions and the project's own rules", async () => {
    const it = session({ 'prosevet.toml': `rules_dirs = ["rules"]\n${ON}`, 'rules/house.yml': houseRules() });
    const { stdout } = await it.run(['guidance']);
    expect(stdout).toMatch(
      /idioms.*subject.*project term.*abbreviation.*one idea.*one term.*exempt.*house\.word/s,
    );
    expect((await it.hook('SessionStart', { source: 'startup' })).context).toBe(stdout.trim());
    const worker = (await it.run(['guidance', '--worker'])).stdout;
    expect(worker).toMatch(/^[^.]+\.\n$/);
    expect((await it.hook('SubagentStart')).context).toBe(worker.trim());
  });

  test('with check off, or with no trust, nothing is printed', async () => {
    const off = session({ 'prosevet.toml': '[agent]\nremind = true', 'log.jsonl': response('a', 90_000) });
    const outputs = await Promise.all([
      off.run(['guidance']),
      off.run(['status']),
      off.tool('Bash', {}),
      session().hook('SessionStart', {}, ['--untrusted']),
    ]);
    expect(outputs.map(({ stdout }) => stdout)).toEqual(['', '', '', '']);
  });
});

describe('a written file', () => {
  test('a write gets the card, and a clean, exempt, excluded, outside or only read file gets nothing', async () => {
    const it = session({
      'prosevet.toml': `exclude = ["logs"]\n${ON}`,
      'a.md': FAULTY,
      'clean.md': 'The server reads the file.',
      'CLAUDE.md': FAULTY,
      'logs/a.md': FAULTY,
      'a.py': `# ${FAULTY}`,
    });
    expect((await it.tool('Write', { file_path: 'a.md' })).context).toMatch(/a\.md.*⟦low-hanging fruit⟧/s);
    const outside = join(project({ 'a.md': FAULTY }), 'a.md');
    const quiet = ['clean.md', 'CLAUDE.md', 'logs/a.md', 'a.py', 'gone.md', outside].map((file_path) =>
      it.tool('Write', { file_path }),
    );
    for (const { stdout } of await Promise.all([...quiet, it.tool('Read', { file_path: 'a.md' })])) {
      expect(stdout).toBe('');
    }
  });

  test('an edit gets only the findings on the lines that it added', async () => {
    const added = 'That is the tip of the iceberg.';
    const it = session({ 'a.md': `${FAULTY}\r\n\r\n${added}\r\n` });
    const edit = { old_string: FAULTY, new_string: `${FAULTY}\n\n${added}` };
    const structuredPatch = [{ newStart: 1, lines: [` ${FAULTY}`, ' ', '-Old.', `+${added}`] }];
    for (const { context } of await Promise.all([
      it.tool('Edit', { file_path: 'a.md', ...edit }),
      it.tool('MultiEdit', { file_path: 'a.md', edits: [edit] }),
      it.tool('Write', { file_path: 'a.md' }, { tool_response: { structuredPatch } }),
    ])) {
      expect(context).toContain('line 3');
      expect(context).not.toContain('fruit');
    }
  });

  test('the person is told of a file that cannot be checked', async () => {
    const it = session({ 'big.md': 'word '.repeat(2_000_000) });
    expect((await it.tool('Write', { file_path: 'big.md' })).warning).toContain('big.md was not checked');
  });
});

describe('status', () => {
  test('it counts prose messages with a fail-class finding, and the model sees none of it', async () => {
    const it = session({ 'log.jsonl': `${response('a', 10)}${response('b', 20, "It doesn't work.")}{"torn` });
    expect(await it.status()).toBe('writing 0/0');
    const messages = [
      'It works; it is fast.',
      'The file was read by the server.',
      '```\na; b\n```',
      undefined,
    ];
    for (const { stdout } of await Promise.all(messages.map(it.say))) expect(stdout).toBe('');
    expect(await it.status()).toBe('writing 2/3');
    expect(await it.status({ session_id: 'another' })).toBe('writing 0/0');
  });

  test('a message over 16 KiB is skipped for size, and one that cannot be found is unavailable', async () => {
    const it = session();
    await it.say('é'.repeat(8192));
    await it.say(`${'é'.repeat(8192)}a`);
    expect(await it.status()).toBe('writing 0/1 (last message skipped for size)');
    await it.say(undefined);
    expect(await it.status()).toBe('writing 0/1 (last check unavailable)');
  });

  test('a 10 MB message is skipped, in the event or in the transcript', async () => {
    const huge = 'word '.repeat(2_000_000);
    for (const message of [huge, undefined]) {
      const it = session({ 'log.jsonl': response('a', 10) + response('b', 10, huge) });
      await it.say(message);
      expect(await it.status()).toContain('skipped for size');
    }
  });

  test('it does not wait for a stdin that stays open', async () => {
    const child = start(['agent', 'status'], session().options);
    const [output] = await Promise.all([text(child.stdout), once(child, 'exit')]);
    expect(output).toBe('writing 0/0\n');
  });
});

describe('reminders', () => {
  test('parallel tool results give one reminder, without the one-idea line', async () => {
    const it = session({ 'prosevet.toml': REMIND, 'log.jsonl': response('a', 20_000) });
    const replies = await Promise.all(Array.from({ length: 6 }, () => it.tool('Bash', {})));
    const reminders = replies.filter(({ stdout }) => stdout !== '');
    expect(reminders).toHaveLength(1);
    expect(reminders[0].context).toMatch(/idioms.*exempt/s);
    expect(reminders[0].stdout).not.toMatch(/one idea|systemMessage/);
  });

  test('the status line sets the budget, a handoff forces one, and a pause or a worker holds it', async () => {
    const it = session({ 'prosevet.toml': REMIND, 'log.jsonl': response('a', 25_599) });
    await it.status({ session_id: 's', context_window: { context_window_size: 256_000 } });
    expect((await it.tool('Bash', {})).stdout).toBe('');
    await it.hook('SessionStart', { source: 'compact' });
    await it.run(['pause']);
    expect((await it.tool('Bash', {})).stdout).toBe('');
    await it.run(['resume']);
    expect((await it.tool('Bash', {}, { agent_id: 'worker' })).stdout).toBe('');
    expect((await it.tool('Bash', {})).context).toContain('reminder');
  });
});

describe('the host is never broken', () => {
  test('a malformed event or a wrong flag exits 0 and says why', async () => {
    const { run } = session();
    const gone = JSON.stringify({ hook_event_name: 'Stop', cwd: join(project(), 'gone') });
    const runs = ['', '{"torn', 'null', '[]', gone].map((input) => run(['hook'], input));
    for (const { status, stdout, stderr } of await Promise.all([...runs, run(['hook', '--wrong'])])) {
      expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
      expect(stderr).not.toBe('');
    }
  });

  test('a bad value or key warns once and takes its default', async () => {
    const config = `${REMIND}remind_percent = 0\nremnid = true`;
    const it = session({ 'prosevet.toml': config, 'log.jsonl': response('a', 19_999) });
    const first = await it.tool('Bash', {});
    expect(first.warning).toMatch(/Did you mean "remind".*taken as 10/s);
    expect(first.context).toBeUndefined();
    expect((await it.tool('Bash', {})).stdout).toBe('');
  });

  test('a broken config warns once and shows as unavailable', async () => {
    const it = session({ 'prosevet.toml': '[agent' });
    expect((await it.say('Done.')).warning).toContain('prosevet.toml:1');
    expect((await it.say('Done.')).stdout).toBe('');
    expect(await it.status()).toBe('writing unavailable');
  });

  test('the card comes though the state cannot be written', async () => {
    const env = { PROSEVET_CACHE_DIR: join(project({ file: '' }), 'file') };
    const it = session({ 'prosevet.toml': REMIND, 'a.md': FAULTY }, env);
    expect((await it.tool('Write', { file_path: 'a.md' })).context).toContain('fruit');
  });

  test('a dead lock and damaged state are overcome, and newer state is left alone', async () => {
    const it = session();
    await it.say('Done.');
    const cache = join(it.cwd, '.cache');
    const file = join(
      cache,
      readdirSync(cache, { recursive: true }).find((name) => name.endsWith('.json')),
    );
    writeFileSync(file, '{"torn');
    const lock = join(file, '../.prosevet.lock');
    mkdirSync(lock);
    utimesSync(lock, 1, 1);
    await it.say('Done; good.');
    expect(await it.status()).toBe('writing 1/1');
    writeFileSync(file, '{"version":2}');
    expect((await it.say('Done.')).warning).toContain('a newer prosevet');
    expect(readFileSync(file, 'utf8')).toBe('{"version":2}');
  });
});

describe('install', () => {
  const FILE = '.claude/settings.json';

  test('it only prints unless asked, then keeps what is there and adds nothing twice', async () => {
    const own = { hooks: [{ type: 'command', command: 'make' }] };
    const before = { model: 'x', statusLine: { type: 'command', command: 'date' }, hooks: { Stop: [own] } };
    const it = session({ [FILE]: JSON.stringify(before) });
    const stored = () => JSON.parse(readFileSync(join(it.cwd, FILE), 'utf8'));
    const { hooks } = JSON.parse((await it.run(['install'])).stdout);
    expect(hooks.PostToolUse[0].hooks[0].command).toBe('prosevet agent hook');
    expect(stored()).toEqual(before);
    await it.run(['install', '--write']);
    await it.run(['install', '--write', '--program', 'npx prosevet']);
    expect(stored()).toEqual({ ...before, hooks: { ...hooks, Stop: [own, ...hooks.Stop] } });
  });

  test.each(['{"torn', '{"hooks":[]}'])('the settings file %s is refused and kept', async (content) => {
    const it = session({ [FILE]: content });
    expect((await it.run(['install', '--write'])).status).toBe(2);
    expect(readFileSync(join(it.cwd, FILE), 'utf8')).toBe(content);
  });
});

test.each([
  ['the host names the project', 'profile = "strict"\n[agent]\ncheck = false', true],
  ['it does not', 'profile = "strict"', false],
])('after a cd into a folder with its own config, the hook goes on when %s', async (_, config, isNamed) => {
  const it = session({ 'sub/prosevet.toml': config, 'sub/a.md': FAULTY, 'b.md': FAULTY });
  if (isNamed) it.options.env.CLAUDE_PROJECT_DIR = it.cwd;
  const cwd = join(it.cwd, 'sub');
  for (const file_path of ['a.md', '../b.md'])
    expect((await it.tool('Write', { file_path }, { cwd })).context).toContain('orwell.stale-figure');
  await it.say('The cache is warm now, so the next run is quick.');
  expect(await it.status({ session_id: 's', cwd })).toBe('writing 0/1');
});
