import { BLOCK_ROLES } from '../document/document.ts';

export const UNITS = ['blocks', 'sentences', 'document', 'source'] as const;

export const INLINE_PARTS = ['link', 'strong', 'emphasis', 'code'] as const;

/** What a rule reads when it names no scope. */
export const ALL_TEXT = [...BLOCK_ROLES, 'image-text', 'front-matter'] as const;

export const PARTS = [
  ...ALL_TEXT,
  ...INLINE_PARTS,
  'heading-1',
  'heading-2',
  'heading-3',
  'heading-4',
  'heading-5',
  'heading-6',
  'table-header',
  'table-body',
  'later-paragraph',
] as const;

export type Part = (typeof PARTS)[number] | `front-matter.${string}`;

/** The text that a rule reads as it was written, with its line breaks, double spaces and curly quotes. */
export interface Selection {
  /** How much the rule sees at a time. */
  unit: (typeof UNITS)[number];
  parts: Part[];
  /** Inline markup whose text is masked. */
  skip: (typeof INLINE_PARTS)[number][];
}
