import { Command } from 'commander';
import { VERSION } from '../../version.ts';

/** What each file under `commands/` exports. */
interface CommandModule {
  define(command: Command): void;
}

type Entry =
  | { summary: string; load(): Promise<CommandModule> }
  | { summary: string; example: string; commands: Record<string, Entry> };

const COMMANDS: Record<string, Entry> = {
  lint: {
    summary: 'scan prose and decide pass or fail (the default)',
    load: () => import('./lint.ts'),
  },
  review: {
    summary: 'scan, then have a model judge: prepare, send, finish and compare in one',
    load: () => import('./review.ts'),
  },
  judgement: {
    summary: 'have a model answer what no pattern can, one stage at a time',
    example: 'prosevet judgement prepare docs --out run',
    commands: {
      prepare: {
        summary: 'scan, and write the prompts',
        load: () => import('./judgement-prepare.ts'),
      },
      send: {
        summary: 'ask a provider for the answers still owed',
        load: () => import('./judgement-send.ts'),
      },
      finish: {
        summary: 'anchor the answers in the source and write the reports',
        load: () => import('./judgement-finish.ts'),
      },
      compare: {
        summary: 'show the confirms, and the adjusted score beside the scan',
        load: () => import('./judgement-compare.ts'),
      },
      decide: {
        summary: 'go through the confirms in a terminal, one key each',
        load: () => import('./judgement-decide.ts'),
      },
      accept: {
        summary: 'choose rewrites, by id or all at once',
        load: () => import('./judgement-accept.ts'),
      },
      dismiss: {
        summary: 'reject confirms, so that no later review raises them',
        load: () => import('./judgement-dismiss.ts'),
      },
      apply: {
        summary: 'write the accepted rewrites into the files',
        load: () => import('./judgement-apply.ts'),
      },
      merge: { summary: 'join the shards of one run', load: () => import('./judgement-merge.ts') },
      eval: {
        summary: 'measure a finished run against labelled spans',
        load: () => import('./judgement-eval.ts'),
      },
    },
  },
  compare: {
    summary: 'show whether a rewrite is better and still true',
    load: () => import('./compare.ts'),
  },
  edit: { summary: 'hand in, review and apply suggestions', load: () => import('./edit.ts') },
  rules: { summary: 'list the rules', load: () => import('./rules.ts') },
  explain: {
    summary: 'show why a rule exists and how to mend its findings',
    load: () => import('./explain.ts'),
  },
  init: { summary: 'write a starter config', load: () => import('./init.ts') },
  calibrate: {
    summary: 'fit a config to documents that you like',
    load: () => import('./calibrate.ts'),
  },
  import: {
    summary: 'carry over the rules and settings of another linter',
    example: 'prosevet import vale',
    commands: {
      vale: {
        summary: 'turn .vale.ini and its styles into a config and rules',
        load: () => import('./import-vale.ts'),
      },
    },
  },
  compile: { summary: 'write the rules as a Vale style', load: () => import('./compile.ts') },
  cache: { summary: 'show, prune or clear the cache', load: () => import('./cache.ts') },
  agent: {
    summary: 'guidance, hook and status for writing agents',
    load: () => import('./agent.ts'),
  },
  mcp: { summary: 'serve the Model Context Protocol over stdio', load: () => import('./mcp.ts') },
  lsp: { summary: 'run the language server', load: () => import('./lsp.ts') },
};

export async function runProgram(args: string[]): Promise<void> {
  const program = new Command('prosevet')
    .description('A prose gate: a fast scan that decides, and a model that advises.')
    .version(VERSION)
    .exitOverride()
    .enablePositionalOptions()
    .showHelpAfterError('Add --help to see the usage.')
    .addHelpText('after', '\nExample:\n  prosevet README.md docs --profile strict');
  const [first = ''] = args;
  const isNamed =
    Object.hasOwn(COMMANDS, first) || ['help', '--help', '-h', '--version', '-V'].includes(first);
  const full = isNamed ? args : ['lint', ...args];
  await addCommands(program, COMMANDS, full);
  await program.parseAsync(full, { from: 'user' });
}

/** Lists every command, and loads only the one that the arguments name. */
async function addCommands(parent: Command, entries: Record<string, Entry>, args: string[]): Promise<void> {
  const [called, ...rest] = args[0] === 'help' ? args.slice(1) : args;
  for (const [name, entry] of Object.entries(entries)) {
    const command = parent.command(name).description(entry.summary);
    if (name !== called) continue;
    if ('commands' in entry) {
      command.addHelpText('after', `\nExample:\n  ${entry.example}`);
      await addCommands(command, entry.commands, rest);
    } else {
      (await entry.load()).define(command);
    }
  }
}
