export { AnswerSheet } from './answer-sheet.ts';
export type { ResponseRow } from './response-row.ts';
