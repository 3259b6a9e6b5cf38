import { realpathSync } from 'node:fs';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Command } from 'commander';
import { BULK_BYTES } from '../../workspace/input.ts';
import { createMcpServer } from '../mcp/server.ts';
import { addExamples } from './options.ts';

export function define(command: Command): void {
  command
    .addHelpText(
      'after',
      '\nThe tools are lint, explain, compare, prepare and finish. They read only under the working folder.',
    )
    // Past its buffer the SDK hangs up, so that limit must lie well above ours, which is an error result.
    .action(() =>
      createMcpServer(realpathSync.native('.')).connect(
        new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: BULK_BYTES }),
      ),
    );
  addExamples(command, 'claude mcp add prosevet -- prosevet mcp');
}
