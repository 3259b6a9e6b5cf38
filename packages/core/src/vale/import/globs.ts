/** The globs of an override that match what a section's label matches. `aliases` maps extensions to formats. */
export function globsOf(label: string, aliases: ReadonlyMap<string, string>): string[] {
  const isNegated = label.startsWith('!');
  const written = expandBraces(label.replace(/^!/, '').replace(/^\.\//, '').replaceAll('[!', '[^'));
  const aliased = written.flatMap((glob) =>
    [...aliases].flatMap(([from, to]) => (glob.endsWith(`.${to}`) ? glob.slice(0, -to.length) + from : [])),
  );
  // Vale reads a glob with "**" in the usual way. In any other, "*" runs across folders.
  const globs = [...written, ...aliased].flatMap((glob) =>
    label.includes('**') ? glob : acrossFolders(glob),
  );
  const unique = [...new Set(globs.map(rooted))];
  return isNegated ? ['*', ...unique.map((glob) => `!${glob}`)] : unique;
}

function expandBraces(glob: string): string[] {
  const group = /\{([^{}]*)\}/.exec(glob);
  if (!group) return [glob];
  const [head, tail] = [glob.slice(0, group.index), glob.slice(group.index + group[0].length)];
  return (group[1] ?? '').split(',').flatMap((choice) => expandBraces(head + choice.trim() + tail));
}

function acrossFolders(glob: string): string[] {
  const star = glob.indexOf('*');
  // A glob that matches a folder takes all that is in it, so a last star needs no help.
  if (star < 0 || star === glob.length - 1) return [glob];
  const [head, tail] = [glob.slice(0, star), glob.slice(star + 1)];
  const opensName = head === '' || head.endsWith('/');
  const forms = opensName ? ['**/*'] : tail.startsWith('/') ? ['*/**'] : ['*', '*/**/*'];
  return acrossFolders(tail).flatMap((rest) => forms.map((form) => head + form + rest));
}

/** To us, a glob with no slash matches at any depth. */
function rooted(glob: string): string {
  if (glob === '*' || glob === '**') return '*';
  return glob.includes('/') ? glob.replace(/^\*\*\/([^/]+)$/, '$1') : `/${glob}`;
}
