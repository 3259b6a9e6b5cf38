import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import { listOf, parseIni, type ValeProject } from '@prosevet/core/vale';
import { displayPath } from './paths.ts';
import { readRequiredText } from './read-text.ts';
import { isFolder } from './walk.ts';

const INI_NAMES = ['.vale.ini', '_vale.ini', 'vale.ini', '.vale', '_vale'];

/** The nearest of Vale's configs, in an absolute folder or above it. */
export function findValeIni(folder: string): string | undefined {
  const here = INI_NAMES.map((name) => join(folder, name)).find((it) => existsSync(it) && !isFolder(it));
  return here ?? (dirname(folder) === folder ? undefined : findValeIni(dirname(folder)));
}

export function readValeProject(cwd: string, location: string): ValeProject {
  const shown = (path: string): string => displayPath(cwd, path);
  const read = (path: string): { name: string; text: string } => ({
    name: shown(path),
    text: readRequiredText(path, shown(path)),
  });
  const own = read(location);
  const written = parseIni([own])
    .get('')
    ?.findLast(({ key }) => key === 'StylesPath')?.value;
  const styles = resolve(dirname(location), written?.replaceAll('\\', '/') ?? 'styles');
  // `vale sync` puts the settings that come with packages here, and the project's own then override them.
  const ini = parseIni([...filesIn(join(styles, '.vale-config'), /\.ini$/).map(read), own]);
  const missing = (what: string, folder: string): UserError =>
    new UserError(
      `${own.name} names the ${what}, but there is no folder ${shown(folder)}. ` +
        (written
          ? 'If it comes from a package, run "vale sync" first.'
          : 'Set StylesPath to the folder of your styles.'),
    );

  const vocabularies = listOf(ini.get(''), 'Vocab').map((name) => {
    const places = [join(styles, 'config/vocabularies', name), join(styles, 'Vocab', name)] as const;
    const folder = places.find(isFolder);
    if (!folder) throw missing(`vocabulary "${name}"`, places[0]);
    return folder;
  });
  const lists = (name: RegExp): string[] =>
    vocabularies.flatMap((folder) => filesIn(folder, name)).map((file) => read(file).text);
  return {
    ini,
    accept: lists(/^accept\.txt$/),
    reject: lists(/^reject\.txt$/),
    rulesOf(style, needed) {
      const folder = join(styles, style);
      if (needed && !isFolder(folder)) throw missing(`style "${style}"`, folder);
      const files = filesIn(folder, /^[^.].*\.yml$/);
      return new Map(files.map((file) => [basename(file).replace(/\..*/, ''), read(file).text]));
    },
  };
}

function filesIn(folder: string, name: RegExp): string[] {
  const paths = isFolder(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return paths
    .filter((path) => name.test(basename(path)))
    .sort()
    .map((path) => join(folder, path));
}
