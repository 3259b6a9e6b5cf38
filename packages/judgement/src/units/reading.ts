import type { Reading } from '@prosevet/core/document';
import { readDocument } from '@prosevet/core/formats';
import type { PreparedDocument } from './prepared.ts';

const readings = new WeakMap<PreparedDocument, Promise<Reading>>();

/** Only a document with a rewrite is parsed again, and then once for all the stages. */
export function readingOf(document: PreparedDocument): Promise<Reading> {
  const reading = readings.get(document) ?? readDocument(document.source, document.format);
  readings.set(document, reading);
  return reading;
}
