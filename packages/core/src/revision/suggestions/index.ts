export { type Decided, decide } from './apply.ts';
export { toCriticMarkup } from './export/critic-markup.ts';
export { type MarkedText, markText } from './export/marks.ts';
export type { Item } from './item.ts';
export { type ChangeRow, type Ledger, ledgerOf, MODES, type Policy, type Share } from './ledger.ts';
export { addressOf } from './locate.ts';
export { type Manuscript, readManuscript } from './manuscript.ts';
export { type NumberedText, numberParagraphs } from './paragraphs.ts';
export { refresh } from './refresh.ts';
export { type Intake, suggest } from './suggest.ts';
export {
  isAdrift,
  newReview,
  type Review,
  reviewSchema,
  STORE_VERSION,
  type Suggestion,
} from './suggestion.ts';
