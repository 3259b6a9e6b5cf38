import { parentPort } from 'node:worker_threads';
import type { Settings } from '@prosevet/core/config';
import { scanText } from '@prosevet/core/engine';
import { packResult } from './workspace/scanning/packed-result.ts';
import type { Job, JobReply } from './workspace/scanning/thread-pool.ts';

const settingsById = new Map<number, Settings>();

parentPort?.on('message', async ({ id, source, format, changed, settingsId, settings }: Job) => {
  if (settings) settingsById.set(settingsId, settings);
  const scan = await scanText(source, format, settingsById.get(settingsId) as Settings, changed);
  const reply: JobReply = { id, packed: scan.kind === 'scanned' ? packResult(scan.result) : undefined };
  parentPort?.postMessage(reply);
});
parentPort?.postMessage('ready');
