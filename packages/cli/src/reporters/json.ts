import { unicodeEscape } from '@prosevet/core/text';

// JSON.stringify leaves these as they are, and a terminal would act on them.
const UNSAFE = /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

export function renderJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2).replace(UNSAFE, unicodeEscape)}\n`;
}
