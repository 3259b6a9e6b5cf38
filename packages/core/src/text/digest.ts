import { hash } from 'node:crypto';
import stableStringify from 'fast-json-stable-stringify';

/** 128 bits, in hex. Runs and caches store these, so the recipe is a file format. */
export function digestOfText(text: string): string {
  return hash('sha256', text).slice(0, 32);
}

export function digestOf(value: unknown): string {
  return digestOfText(stableStringify(value));
}
