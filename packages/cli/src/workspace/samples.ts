import type { Sample } from '@prosevet/core/calibration';
import { UserError } from '@prosevet/core/errors';
import { readDocument } from '@prosevet/core/formats';
import type { FilePolicy, LeftOut } from './input.ts';
import { collectInputs } from './inputs.ts';
import type { Workspace } from './workspace.ts';

/** Reads the documents of a target under the one config that `workspace` names, or else under none. */
export async function readSamples(
  target: string,
  workspace?: Workspace,
): Promise<{ samples: Sample[]; leftOut: LeftOut[] }> {
  const policy: FilePolicy = workspace ?? {
    extraFormatsFor: async () => [],
    cwd: process.cwd(),
    modeFor: async () => 'prose',
    exclusionOf: async () => undefined,
  };
  const samples: Sample[] = [];
  const leftOut: LeftOut[] = [];
  for await (const input of collectInputs([target], {}, policy)) {
    if (input.kind !== 'text') {
      leftOut.push(input);
      continue;
    }
    const { path } = input;
    const reading = await readDocument(input.source, input.format);
    if (reading.kind === 'unreadable') leftOut.push({ kind: 'unchecked', path, reason: reading.reason });
    else if (reading.document.blocks.length === 0)
      leftOut.push({ kind: 'skipped', path, reason: 'it has no prose' });
    else {
      const layers = (await workspace?.configFor(path))?.layersFor(input.file ?? path).slice(1);
      samples.push({ path, document: reading.document, layers: layers?.map(({ fields }) => fields) });
    }
  }
  if (samples.length > 0) return { samples, leftOut };
  const reasons = leftOut.map(({ path, reason }) => `\n${path}: ${reason}`).join('');
  throw new UserError(`${target}: there is no document to calibrate on.${reasons}`);
}
