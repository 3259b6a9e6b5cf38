// Installs the workspace with the pinned pnpm, on a machine that has only Node and npm.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));

// pnpm goes on skipping a package that an older lockfile had as optional, even once it is needed.
const lockfile = readFileSync(new URL('pnpm-lock.yaml', root), 'utf8');
const installed = new URL('node_modules/.installed-lockfile', root);
if (!existsSync(installed) || readFileSync(installed, 'utf8') !== lockfile) {
  rmSync(new URL('node_modules', root), { recursive: true, force: true });
}

// Without the purge setting, pnpm stops to ask before it replaces a node_modules that npm made.
const install = ['install', '--frozen-lockfile', '--ignore-scripts', '--config.confirmModulesPurge=false'];
const { status } = spawnSync('npx', ['--yes', packageManager, ...install, '--loglevel=error'], {
  cwd: root,
  stdio: 'inherit',
  shell: process.platform === 'win32',
});
if (status === 0) writeFileSync(installed, lockfile);
process.exit(status ?? 1);
