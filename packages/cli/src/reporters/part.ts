import type { Part } from '@prosevet/core/engine';

/** Such as "cell 3". Undefined in a file whose lines its author sees. */
export function describePart({ cell, paragraph }: Part): string | undefined {
  if (cell !== undefined) return `cell ${cell}`;
  return paragraph === undefined ? undefined : `paragraph ${paragraph}`;
}

/** For the end of a place that has a line and a column. */
export function partSuffix(part: Part): string {
  const name = describePart(part);
  return name === undefined ? '' : ` (${name})`;
}
