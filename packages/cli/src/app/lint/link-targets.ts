import { dirname, resolve } from 'node:path';

/** A page as a site names it: with no extension, and with a folder's index page under the folder's name. */
function routeOf(path: string): string {
  return path
    .replaceAll('\\', '/')
    .replace(/\.(?:mdx?|markdown|html?)$/i, '')
    .replace(/(?:^|\/)(?:_?index|readme)$/i, '')
    .replace(/\/$/, '')
    .toLowerCase();
}

/** Tells which of some files a link's path means. */
export class LinkTargets {
  private readonly files: ReadonlySet<string>;
  /** By each ending of a file's route. */
  private readonly routes = new Map<string, string[]>();

  constructor(files: readonly string[]) {
    this.files = new Set(files);
    for (const file of this.files) {
      const parts = routeOf(file).split('/');
      for (const ending of parts.map((_, index) => parts.slice(index).join('/'))) {
        this.routes.get(ending)?.push(file) ?? this.routes.set(ending, [file]);
      }
    }
  }

  /** A path is read as a file system would, then as a site would, whose root and routes are not known here. */
  find(from: string, link: string): string | undefined {
    const path = link.replace(/\?.*/, '');
    if (path === '' || /^(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(path)) return undefined;
    const exact = resolve(dirname(from), path);
    if (this.files.has(exact)) return exact;
    const isRooted = path.startsWith('/');
    // The page "a/b.md" is served as the folder "a/b/", so its links climb from there.
    const routes = isRooted ? [] : [exact, resolve(from, path)];
    const isWikiName = !/[/.]/.test(path);
    if (isRooted || isWikiName) routes.push(path.replace(/^\//, ''));
    // A site may be served under a first folder that its sources lack.
    if (isRooted) routes.push(path.replace(/^\/[^/]*\//, ''));
    if (!isRooted && /\.(?:mdx?|markdown)$/i.test(path)) return undefined;
    return routes.map((it) => this.routes.get(routeOf(it))).find((it) => it?.length === 1)?.[0];
  }
}
