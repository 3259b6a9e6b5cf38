import type { Decided } from '../../report/review.ts';

/** For a program. */
export function decidedRecord({ items, left, written }: Decided): {
  ids: string[];
  left: { id: string; reason: string }[];
  written: string[];
} {
  return {
    ids: items.map(({ id }) => id),
    left: left.map(({ item, reason }) => ({ id: item.id, reason })),
    written,
  };
}
