export { type Acceptance, type Acceptances, acceptancesIn, acceptancesInMemory } from './acceptances.ts';
export { writeAtomically } from './atomic-write.ts';
export { type FinishRunOptions, finishRun } from './finish-run.ts';
export {
  answersOf,
  type FinishedDocument,
  type FinishedRun,
  finishedDocuments,
  isFinished,
  openFinishedRun,
} from './finished-run.ts';
export { FILES, RUN_VERSION } from './manifest.ts';
export { mergeShards } from './merge.ts';
export { previewWriter, runOutputTest } from './preview-files.ts';
export { responseLines } from './responses.ts';
export { hasReusedUnits, makeRunFolder, openRun, type Run } from './run-folder.ts';
export { RunWriter } from './run-writer.ts';
