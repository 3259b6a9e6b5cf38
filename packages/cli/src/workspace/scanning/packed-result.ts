import type { ScanResult } from '@prosevet/core/engine';

/** A result as it crosses to another thread or into the cache. A string is far cheaper to pass than objects. */
export function packResult(result: ScanResult): string {
  return JSON.stringify(result);
}

export function unpackResult(packed: string): ScanResult {
  return JSON.parse(packed) as ScanResult;
}
