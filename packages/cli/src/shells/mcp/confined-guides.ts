import { dirname, isAbsolute, join } from 'node:path';
import { guideFinder } from '../../app/judgement/style-guide.ts';
import type { ConfinedWorkspace } from './confined-workspace.ts';

/** Reads no style guide beyond the server's folder, whether the caller or a config names it. */
export function confinedGuides(workspace: ConfinedWorkspace, named?: string): ReturnType<typeof guideFinder> {
  const guideOf = guideFinder(workspace, named === undefined ? undefined : workspace.confine(named));
  return async (input) => {
    const config = named === undefined ? await workspace.configFor(input.file ?? input.path) : undefined;
    const guide = config?.config.judgement?.style_guide;
    if (config && guide !== undefined)
      workspace.confine(isAbsolute(guide) ? guide : join(dirname(config.name), guide));
    return guideOf(input);
  };
}
