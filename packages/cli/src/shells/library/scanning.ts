import { resolveSettings, type Settings } from '@prosevet/core/config';
import { UserError } from '@prosevet/core/errors';
import { formatOf } from '@prosevet/core/formats';
import { scanGiven } from '../../app/scan.ts';
import type { Scanned } from '../../workspace/scanning/scanner.ts';
import { Workspace } from '../../workspace/workspace.ts';
import type { Options } from './api.d.ts';

type Scanner = (text: unknown, path?: string) => Promise<Scanned>;

const plainSettings = new Map<string, Settings>();

export function scannerFor({ profile, genre, config, path: defaultPath = 'text.md' }: Options): Scanner {
  const workspace = config === undefined ? undefined : new Workspace({ profile, genre, config });
  return async (text, path = defaultPath) => {
    if (typeof text !== 'string') throw new UserError(`${path}: the text must be a string.`);
    const format = formatOf(path, 'prose') ?? formatOf(path, 'code-comments');
    if (!format) throw new UserError(`${path}: its file type is unsupported. End the path in .md or .txt.`);
    if (format === 'word') {
      throw new UserError(
        `${path}: the library takes text, and a Word file is not text. Check it with the prosevet command.`,
      );
    }
    const settings = (await workspace?.settingsFor(path)) ?? settingsOf({ profile, genre });
    const scan = await scanGiven({ path, source: text, format }, settings);
    if (scan.kind !== 'scanned') throw new UserError(`${path}: ${scan.reason}`);
    return scan;
  };
}

/** Rules are compiled once for each settings object, so calls that agree share one. */
function settingsOf(layer: Pick<Options, 'profile' | 'genre'>): Settings {
  const key = `${layer.profile} ${layer.genre}`;
  const settings = plainSettings.get(key) ?? resolveSettings([layer]);
  plainSettings.set(key, settings);
  return settings;
}
