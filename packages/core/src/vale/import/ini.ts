import { UserError } from '../../errors.ts';
import { printable } from '../../text/excerpt.ts';

export interface Setting {
  key: string;
  value: string;
  /** File and line. */
  place: string;
}

/** By label, in the order of first mention. What stands before the first section has the empty label. */
export type Sections = Map<string, Setting[]>;

/** Later files add to earlier ones. A key can stand twice, which the usual INI libraries do not keep. */
export function parseIni(files: readonly { name: string; text: string }[]): Sections {
  const sections: Sections = new Map([['', []]]);
  for (const { name, text } of files) {
    let label = '';
    const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
    for (let index = 0; index < lines.length; index++) {
      const place = `${name}:${index + 1}`;
      let line = lines[index] ?? '';
      if (line === '' || /^[#;]/.test(line)) continue;
      while (line.endsWith('\\') && index + 1 < lines.length) line = line.slice(0, -1) + lines[++index];
      const heading = /^\[(.+)\]\s*(?:[#;].*)?$/.exec(line)?.[1];
      const [, key, value = ''] = /^([^=:[][^=:]*)[=:](.*)$/.exec(line) ?? [];
      if (heading === undefined && key === undefined) {
        const problem = 'this line is neither a [section] nor a setting such as "Key = value".';
        throw new UserError(printable(`${place}: ${problem}`));
      }
      label = heading?.trim() ?? label;
      const settings = sections.get(label) ?? [];
      if (key !== undefined) settings.push({ key: key.trim(), value: unquoted(value.trim()), place });
      sections.set(label, settings);
    }
  }
  return sections;
}

function unquoted(value: string): string {
  const bare = value.replace(/(?:^|\s)[#;].*$/, '').trim();
  return (
    /^(?:"""(.*)"""|`(.*)`)/.exec(value)?.slice(1).join('') ?? bare.replace(/^"([^"]*)"$|^'([^']*)'$/, '$1$2')
  );
}

/** The values of a key that takes a list, from every line that sets it. */
export function listOf(settings: readonly Setting[] | undefined, key: string): string[] {
  const items = (settings ?? [])
    .filter((setting) => setting.key === key)
    .flatMap(({ value }) => value.split(/(?<!\\),/))
    .map((item) => item.replaceAll('\\,', ',').trim());
  return [...new Set(items)].filter(Boolean);
}
