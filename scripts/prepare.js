// Builds the package when npm installs it from Git or packs it.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const root = new URL('..', import.meta.url);
// A global install, which is what pre-commit does, gets here without the build's tools before npm 12.
const script = existsSync(new URL('node_modules/tsx', root)) ? 'bundle' : 'build';
// Its settings would make the install of those tools a global one too.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(?:global|location|prefix|omit)$/i.test(name)),
);
const { status } = spawnSync('npm', ['run', '--silent', script], {
  cwd: root,
  env: { ...env, NODE_ENV: 'development' },
  stdio: 'inherit',
  shell: process.platform === 'win32',
});
process.exit(status ?? 1);
