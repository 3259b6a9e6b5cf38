import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '@prosevet/core/errors';
import { printable } from '@prosevet/core/text';
import { STYLE_FOLDER, type ValeStyle } from '@prosevet/core/vale';
import { causeOf, readTextFile } from '../workspace/read-text.ts';
import { replaceFile } from '../workspace/write-file.ts';

const INI_NAME = '.vale.ini';
const MARK = '# Written by "prosevet compile", which replaces or removes this file when it runs again.\n';

// Version 0.1.0 marked nothing, so its files are known by their form.
const UNMARKED_RULE =
  /^extends: \w+\nmessage: .*\nlevel: \w+\n(?:description: [\s\S]*)?scope:[\s\S]*\nnonword: true\n/;
const UNMARKED_INI =
  'StylesPath = styles\nMinAlertLevel = suggestion\n\n[*.{md,markdown,mdx,txt,rst,adoc,asciidoc,html,htm}]\nBasedOnStyles = prosevet\n';

/** Writes the style, and returns whether a user's own `.vale.ini` was kept. Their other files stay too. */
export function writeValeStyle({ files }: ValeStyle, outdir: string): boolean {
  const textOf = (name: string): string => {
    const read = readTextFile(join(outdir, name));
    return read.kind === 'text' ? read.text.replaceAll('\r\n', '\n') : '';
  };
  const isOurs = (name: string, text = textOf(name)): boolean =>
    name === INI_NAME
      ? text === files[name] || text === UNMARKED_INI
      : text.startsWith(MARK) || (name.includes('_') && UNMARKED_RULE.test(text));
  const theirs = Object.keys(files).filter((name) => existsSync(join(outdir, name)) && !isOurs(name));
  const keepsIni = theirs.includes(INI_NAME) && /^\s*BasedOnStyles\b.*\bprosevet\b/m.test(textOf(INI_NAME));
  const inTheWay = theirs.find((name) => !(keepsIni && name === INI_NAME));
  if (inTheWay) {
    const otherwise = inTheWay === INI_NAME ? ', or add prosevet to its BasedOnStyles to have it kept' : '';
    throw new UserError(
      `${printable(join(outdir, inTheWay))} would be replaced, and prosevet did not write it. Nothing was changed. Give --outdir another folder${otherwise}.`,
    );
  }
  try {
    for (const [name, content] of Object.entries(files)) {
      const text = name === INI_NAME ? content : MARK + content;
      if (!theirs.includes(name) && textOf(name) !== text) replaceFile(join(outdir, name), text);
    }
    // A rule that has been switched off since the last time must not stay behind.
    const folder = join(outdir, STYLE_FOLDER);
    for (const file of existsSync(folder) ? readdirSync(folder) : []) {
      const name = `${STYLE_FOLDER}/${file}`;
      if (!(name in files) && name.endsWith('.yml') && isOurs(name)) rmSync(join(outdir, name));
    }
  } catch (error) {
    throw new UserError(`${printable(outdir)}: the style cannot be written: ${causeOf(error)}`);
  }
  return keepsIni;
}
