import { round2 } from '@prosevet/core/scoring';
import type { Distribution } from './report.ts';

/** Counts whole numbers, so that a run's percentiles need no list of every sentence. */
export class Histogram {
  private readonly counts = new Map<number, number>();

  add(values: readonly number[]): void {
    for (const value of values) this.counts.set(value, (this.counts.get(value) ?? 0) + 1);
  }

  distribution(): Distribution {
    const bins = [...this.counts].sort(([a], [b]) => a - b);
    const count = bins.reduce((sum, [, times]) => sum + times, 0);
    const atRank = (rank: number): number => {
      let seen = 0;
      for (const [value, times] of bins) {
        seen += times;
        if (seen >= rank) return value;
      }
      return 0;
    };
    return {
      count,
      mean: round2(bins.reduce((sum, [value, times]) => sum + value * times, 0) / Math.max(count, 1)),
      median: (atRank(Math.ceil(count / 2)) + atRank(Math.floor(count / 2) + 1)) / 2,
      p90: atRank(Math.ceil(count * 0.9)),
      p95: atRank(Math.ceil(count * 0.95)),
      max: atRank(count),
    };
  }
}
