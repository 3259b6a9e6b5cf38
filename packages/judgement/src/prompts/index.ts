export type { PromptRow, UserPrompt } from './row.ts';
