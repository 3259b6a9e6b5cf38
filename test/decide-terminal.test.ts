import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, project } from './support/cli.ts';
import { decidedRun, GUIDE, MENDED } from './support/decided-run.ts';
import { findProgram } from './support/programs.ts';

const program = findProgram('tmux');

/** Runs `decide` in a terminal of its own. `press` waits for a prompt, presses a key and waits for some words. */
function sitting({ cwd }, editor = 'false') {
  const socket = join(project(), 's');
  const env = { PATH: process.env.PATH, EDITOR: editor, LANG: 'C.UTF-8' };
  const tmux = (...args) =>
    spawnSync(program, ['-u', '-S', socket, ...args], { env, encoding: 'utf8' }).stdout;
  const command = `"${process.execPath}" "${BIN}" judgement decide --out run; echo "status $?"; sleep 60`;
  tmux('new-session', '-d', '-x', '80', '-y', '200', '-c', cwd, command);
  onTestFinished(() => void tmux('kill-server'));
  const screen = () => tmux('capture-pane', '-p').trimEnd();
  const shows = (words) =>
    expect
      .poll(
        () =>
          screen()
            .split(/^(?=── )/m)
            .at(-1),
        { timeout: 20_000 },
      )
      .toMatch(words);
  return {
    screen,
    shows,
    async press(key, words) {
      await shows(/(?: >|\?)$/);
      tmux('send-keys', ...[key].flat());
      await shows(words);
      const folder = process.env.PROSEVET_SCREENSHOTS;
      if (folder) writeFileSync(join(folder, `decide-${editor.length}.txt`), screen());
    },
  };
}

test.skipIf(!program)(
  'one key decides, and a later sitting goes on where the first stopped',
  async () => {
    const it = await decidedRun();
    const first = sitting(it, 'sed -i s/unpacks/fetches/');
    await first.shows(/1 of 4 ── guide.md:3[\s\S]*\[-It should be noted that the-\]\{\+The\+\}/);
    await first.press('d', /2 of 4/);
    await first.press('u', /1 of 4/);
    await first.press('a', /2 of 4/);
    await first.press('e', /3 of 4[\s\S]*The other place, line 3\n│ kept for 30 days/);
    await first.press('C-c', /2 accepted, 2 still open[\s\S]*status 0/);
    expect(it.read('guide.md')).toBe(GUIDE);

    const second = sitting(it);
    await second.press('e', /The editor "false" failed[\s\S]*>$/);
    await second.press('r', /Why/);
    await second.press(['Both are true', 'Enter'], /4 of 4/);
    await second.press('a', /\[w\]rite/);
    await second.press('w', /Wrote 3 rewrites[\s\S]*status 0/);
    expect(it.read('guide.md')).toBe(MENDED.replace('downloads', 'fetches'));
    expect(JSON.parse(it.read('.prosevet-decisions.json')).dismissed).toMatchObject([
      { reason: 'Both are true' },
    ]);
  },
  120_000,
);

test.skipIf(!program)(
  'it does not ask about the confirms that an accepted passage mends',
  async () => {
    const passage = (text) => text.replace('It should be noted that the', 'The').replace('in order to', 'to');
    const { shows, press } = sitting(await decidedRun(undefined, { passage }), 'true');
    await shows(/Rewrite of the whole passage[\s\S]*It mends 2 confirms/);
    await press('a', /4 of 5/);
    await press('q', /1 accepted, 2 mended along with those, 2 still open/);
  },
  120_000,
);
