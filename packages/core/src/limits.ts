/** Past an input limit, that one input is unchecked. Past a report limit, the report says what it left out. */
export const LIMITS = {
  fileBytes: 16 * 1024 * 1024,
  /** A Word file is mostly pictures, which a scan never unpacks. */
  wordBytes: 256 * 1024 * 1024,
  wordXmlBytes: 64 * 1024 * 1024,
  wordUnpackedBytes: 512 * 1024 * 1024,
  records: 100_000,
  nesting: 200,
  findingsPerDocument: 1_000,
  findingsPerRun: 20_000,
  excerptLength: 2_000,
} as const;
