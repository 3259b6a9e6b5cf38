export type Schema = Record<string, unknown>;

export const VERDICTS = ['confirm', 'reject', 'abstain'] as const;
export const FIXES = ['none', 'replace', 'delete'] as const;

function object(properties: Record<string, Schema>): Schema {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

const finding = object({
  rule_id: { type: 'string' },
  verdict: { type: 'string', enum: VERDICTS },
  quote: { type: 'string', description: "Copied exactly from the passage's text." },
  start: { type: 'integer', description: "The quote's UTF-16 offset in the passage's text." },
  end: { type: 'integer', description: 'The offset just past the quote.' },
  through: {
    type: 'string',
    description: 'The last words of a fault that spans a list or section, or empty.',
  },
  against: { type: 'string', description: 'The other place of a contradiction or repeat, or empty.' },
  explanation: { type: 'string', description: 'One sentence.' },
  minor: { type: 'boolean' },
  fix: { type: 'string', enum: FIXES },
  rewrite: { type: 'string', description: 'What replaces the quote. Empty unless fix is "replace".' },
});

/** One schema for every call, because providers compile each new one and limit how often they will. */
export const RESPONSE_SCHEMA = object({
  results: {
    type: 'array',
    description: 'One entry for each pair.',
    items: object({ unit_id: { type: 'string' }, findings: { type: 'array', items: finding } }),
  },
});
