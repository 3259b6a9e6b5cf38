import { dirname, join } from 'node:path';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { UserError } from '@prosevet/core/errors';
import { DECISIONS_FILE } from '@prosevet/judgement/decisions';
import { openFinishedRun } from '@prosevet/judgement/run';
import * as z from 'zod';
import { accept } from '../../app/decide/accept.ts';
import { apply } from '../../app/decide/apply.ts';
import { dismiss } from '../../app/decide/dismiss.ts';
import { homeOf, type Review, reviewOfRun } from '../../app/decide/review.ts';
import { decidedRecord } from '../../reporters/judgement/decided-record.ts';
import { DecisionFiles } from '../../workspace/decisions-file.ts';
import { isWithin } from '../../workspace/paths.ts';
import { ConfinedWorkspace } from './confined-workspace.ts';

/** Reads and writes no decisions file beyond `root`. */
export class ConfinedDecisions extends DecisionFiles {
  constructor(
    private readonly root: string,
    options: { config?: string } = {},
    cwd = root,
  ) {
    super(options, cwd);
  }

  override fileFor(path: string): string {
    const found = super.fileFor(path);
    const file = isWithin(this.root, dirname(found)) ? found : join(this.root, DECISIONS_FILE);
    return new ConfinedWorkspace({}, this.root).confine(file, DECISIONS_FILE);
  }
}

const optionalText = (description: string) => z.string().optional().describe(description);
const run = {
  run_id: optionalText('From "prepare". The default is the last run.'),
  out: optionalText('In place of "run_id": the folder of a run that the prosevet command finished.'),
};
const selection = {
  ...run,
  ids: z.array(z.string()).optional().describe('The "id" of each finding.'),
  rule: optionalText('Only those of this rule or category.'),
  path: optionalText('Only those in the files that match this glob.'),
  undo: z.boolean().optional().describe('Take the decision back.'),
};
const writes = { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: false };

/** The only tools that write. `inMemory` gives a run that this server prepared. */
export function registerDeciding(server: McpServer, root: string, inMemory: (id?: string) => Review): void {
  const reviewOf = ({ run_id, out }: { run_id?: string; out?: string }): Review => {
    if (out === undefined) return inMemory(run_id);
    if (run_id !== undefined) throw new UserError('Give "run_id" or "out", and not both.');
    const workspace = new ConfinedWorkspace({}, root);
    const finished = openFinishedRun(workspace.confine(out));
    const review = reviewOfRun(finished, root);
    return {
      ...review,
      decisions: () => new ConfinedDecisions(root, finished.manifest, homeOf(finished, root)),
      fileOf: (path) => workspace.confine(review.fileOf(path) as string, path),
    };
  };
  const json = (value: object, isError = false): CallToolResult => ({
    content: [{ type: 'text', text: JSON.stringify(value) }],
    isError,
  });

  server.registerTool(
    'accept',
    {
      description: 'Choose vetted rewrites of a finished run. No document changes until "apply".',
      inputSchema: z.strictObject({
        ...selection,
        all: z.boolean().optional().describe('Every rewrite whose changes the checks account for.'),
      }),
      annotations: writes,
    },
    async (args) => json(decidedRecord(await accept(reviewOf(args), args, args.undo))),
  );
  server.registerTool(
    'dismiss',
    {
      description: `Reject confirms that the user does not want raised again. It writes ${DECISIONS_FILE}.`,
      inputSchema: z.strictObject({
        ...selection,
        all: z.boolean().optional().describe('Every confirm that is still open.'),
        reason: optionalText('Why, for whoever reads the file.'),
      }),
      annotations: writes,
    },
    async (args) => json(decidedRecord(await dismiss(reviewOf(args), args))),
  );
  server.registerTool(
    'apply',
    {
      description:
        'Write the accepted rewrites into the files. Call it only when the user has asked for that. For a text that you handed in, it returns the new text.',
      inputSchema: z.strictObject({
        ...run,
        dry_run: z.boolean().optional().describe('Return the patches, and write nothing.'),
      }),
      annotations: { ...writes, destructiveHint: true },
    },
    async (args) => {
      const review = reviewOf(args);
      const { documents, notes } = await apply(review, args.dry_run);
      const brief = documents.map((it) => ({ ...it, text: review.fileOf(it.path) ? undefined : it.text }));
      return json(
        { documents: brief, notes },
        documents.some(({ status }) => status === 'refused'),
      );
    },
  );
}
