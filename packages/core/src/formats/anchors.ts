import GithubSlugger from 'github-slugger';
import type { Block, Document } from '../document/document.ts';

/** The fragment that links to each heading, as GitHub makes it. A repeated heading gets a number. */
export function headingAnchors({ blocks }: Document): Map<Block, string> {
  const slugger = new GithubSlugger();
  return new Map(blocks.filter(({ role }) => role === 'heading').map((it) => [it, slugger.slug(it.text)]));
}

/** A part of a link without its percent escapes, or as it is where one is broken. */
export function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}
