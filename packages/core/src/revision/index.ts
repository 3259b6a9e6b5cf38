export { type Comparison, compareScanned, compareTexts } from './comparison/compare.ts';
export { type Matched, matchByKeys, type Scanned } from './comparison/findings.ts';
export type { Paragraph, PassagePair } from './comparison/passages.ts';
export {
  type ComparedFinding,
  type ComparisonReport,
  comparisonReport,
  type FactReport,
} from './comparison/report.ts';
export { type AnchorsAt, movedAnchors } from './facts/anchors.ts';
export { checkFacts, differencesOf } from './facts/differences.ts';
export { type Differences, describeFact, type FactChange } from './facts/fact.ts';
export { withArticle } from './rewrites/article.ts';
export { editsBetween } from './rewrites/edits-between.ts';
export { editsForView } from './rewrites/notebook-edits.ts';
export { vetRewrite } from './rewrites/vet.ts';
export { vetEdits } from './rewrites/vet-edits.ts';
export { type DiffPart, diffWords } from './rewrites/word-diff.ts';
