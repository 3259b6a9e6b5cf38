/** Of a pattern made of one group for each row of a table: the row that matched. */
export function groupMatched<T>(found: RegExpExecArray | null, rows: readonly T[]): T | undefined {
  return found ? rows[found.findIndex((group, index) => index > 0 && group) - 1] : undefined;
}
