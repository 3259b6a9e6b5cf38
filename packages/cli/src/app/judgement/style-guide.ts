import { dirname, resolve } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import { formatOf } from '@prosevet/core/formats';
import { counted } from '@prosevet/core/text';
import type { StyleGuide } from '@prosevet/judgement/units';
import { displayPath } from '../../workspace/paths.ts';
import { readRequiredText } from '../../workspace/read-text.ts';
import { realPath } from '../../workspace/real-path.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { PackOptions } from './texts.ts';

/** It goes into every call. */
const MOST_CHARACTERS = 100_000;

/** Finds each text's guide: the one that the user named, or else the one that its config names. */
export function guideFinder(workspace: Workspace, named?: string): NonNullable<PackOptions['guideOf']> {
  const { cwd } = workspace;
  const given = named === undefined ? undefined : readGuide(cwd, resolve(cwd, named));
  return async ({ file, path, isRecord }) => {
    const config = given ? undefined : await workspace.configFor(isRecord ? '-.md' : (file ?? path));
    const guide = config?.config.judgement?.style_guide;
    if (!config || guide === undefined) return given;
    const place = resolve(cwd, dirname(config.name), guide);
    // A config can come with a pull request, and must not have a key file sent to a model.
    if (formatOf(realPath(place), 'prose')?.startsWith('comments:') !== false) {
      throw new UserError(`${config.name}: style_guide must name a document, such as a .md or .txt file.`);
    }
    return readGuide(cwd, place);
  };
}

function readGuide(cwd: string, file: string): StyleGuide {
  const path = displayPath(cwd, file);
  const text = readRequiredText(file, `${path} (the style guide)`).replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw new UserError(`${path}: the style guide is empty.`);
  if (text.length > MOST_CHARACTERS) {
    throw new UserError(
      `${path}: the style guide is over ${counted(MOST_CHARACTERS, 'character')}, and it goes into every call. Keep the rules that matter most.`,
    );
  }
  return { path, text };
}
