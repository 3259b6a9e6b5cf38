import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { asAscii, writeCatalogue, writeEngineId } from './catalogue.ts';

const SOURCE = 'packages/cli/src';
const DIST = 'packages/cli/dist';

/** Together these are larger than all our code, and a scan needs none. Each gets a file, by import path. */
const LARGE_LIBRARIES: Record<string, string> = {
  'wink-eng-lite-web-model': 'tagger-model',
  'wink-nlp': 'tagger',
  '@anthropic-ai/sdk': 'anthropic',
  '@anthropic-ai/bedrock-sdk': 'bedrock',
  '@anthropic-ai/vertex-sdk': 'vertex',
  jsonrepair: 'jsonrepair',
  undici: 'undici',
  docx: 'docx',
  '@modelcontextprotocol/sdk/server/mcp.js': 'mcp-server',
  '@modelcontextprotocol/sdk/server/stdio.js': 'mcp-stdio',
  'vscode-languageserver': 'lsp',
  // Last, so that this is the one built. It exports all that the other does.
  'vscode-languageserver/node': 'lsp',
};

const common: BuildOptions = {
  // Its paths stand in for the workspace links, which an install by npm does not make.
  tsconfig: 'tsconfig.json',
  bundle: true,
  platform: 'node',
  mainFields: ['module', 'main'],
  target: 'node20',
  logLevel: 'warning',
};

const largeLibrariesApart: Plugin = {
  name: 'large-libraries-apart',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.]/ }, ({ path }) => {
      const name = LARGE_LIBRARIES[path];
      return name ? { path: `../dist/${name}.cjs`, external: true } : undefined;
    });
  },
};

/** Bundles the parser's forty modules. Its loader must still look for the native part from its own folder. */
const parserInlined: Plugin = {
  name: 'parser-inlined',
  setup(bundler) {
    // The package does not declare that its modules only define things, so all of them would be kept.
    bundler.onResolve({ filter: /^\.\.?\/.*\.js$/ }, ({ path, resolveDir }) =>
      /[\\/]satteri[\\/]dist/.test(resolveDir)
        ? { path: join(resolveDir, path), sideEffects: false }
        : undefined,
    );
    bundler.onLoad({ filter: /[\\/]satteri[\\/]index\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(
        'createRequire(import.meta.url)',
        'createRequire(parserPath())',
      ),
    }));
  },
};

/** We read no East Asian encoding, and their tables are most of the decoder's size. */
const withoutUnusedTables: Plugin = {
  name: 'without-unused-tables',
  setup(bundler) {
    bundler.onLoad({ filter: /iconv-lite[\\/]encodings[\\/]dbcs-data\.js$/ }, () => ({ contents: '' }));
  },
};

/** One CommonJS file starts much faster than many modules. A lazy import still runs only when it is reached. */
function singleFile(entry: string, outfile: string, opening = '', closing = ''): Promise<unknown> {
  const prelude = `"use strict";const bundleUrl=require("node:url").pathToFileURL(__filename).href,parserPath=()=>require.resolve("satteri");`;
  return build({
    ...common,
    entryPoints: [`${SOURCE}/${entry}`],
    outfile: `${DIST}/${outfile}`,
    format: 'cjs',
    minifyWhitespace: true,
    minifySyntax: true,
    legalComments: 'linked',
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': 'bundleUrl' },
    banner: { js: opening + prelude },
    footer: { js: closing },
    plugins: [largeLibrariesApart, parserInlined, withoutUnusedTables],
  });
}

function warmUp(): void {
  const args = [
    'scripts/warm-up.cjs',
    'scripts/warm-up.md',
    'examples',
    '--config',
    'prosevet.toml',
    '--no-cache',
  ];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (status !== 0 && status !== 1) throw new Error(`The built command does not run: ${stderr}`);
}

await writeCatalogue();
writeEngineId();
rmSync(DIST, { recursive: true, force: true });
await Promise.all([
  // bin/load.js compiles this one itself, so it is written as the function that a module loader would make.
  singleFile('main.ts', 'command.cjs', '(function(require,__filename){', '})'),
  singleFile('scan-worker.ts', 'scan-worker.cjs'),
  build({
    ...common,
    entryPoints: Object.fromEntries(Object.entries(LARGE_LIBRARIES).map(([path, name]) => [name, path])),
    outdir: DIST,
    outExtension: { '.js': '.cjs' },
    format: 'cjs',
    minifyWhitespace: true,
  }),
  build({
    ...common,
    entryPoints: [`${SOURCE}/library.ts`, `${SOURCE}/action.ts`],
    outdir: DIST,
    format: 'esm',
    splitting: true,
    external: ['satteri'],
    plugins: [largeLibrariesApart, withoutUnusedTables],
    // Bundled CommonJS libraries still call require for Node's own modules.
    banner: {
      js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
    },
  }),
]);
copyFileSync(`${SOURCE}/shells/library/api.d.ts`, `${DIST}/library.d.ts`);
// An ASCII file loads with no decoding. esbuild escapes all but regexes and tagged templates.
writeFileSync(`${DIST}/command.cjs`, asAscii(readFileSync(`${DIST}/command.cjs`, 'utf8')));
warmUp();
