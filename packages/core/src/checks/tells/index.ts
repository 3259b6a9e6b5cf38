import type { StructureCheck } from '../check.ts';
import { boldColumn, boldHeading, boldLabelParagraph, boldLine, boldSpray } from './bold.ts';
import { checkMarks } from './check-marks.ts';
import { headingCase } from './heading-case.ts';
import { closingSection, outlineSections, ruleBeforeHeading, skippedLevel } from './headings.ts';
import { boldLabelRun, evenTriplet, keywordList } from './lists.ts';
import { addressParameter, arrowChain, dashDensity } from './marks.ts';
import {
  anaphoraRun,
  closingQuestion,
  evenParagraphs,
  fragmentRun,
  sentenceRhythm,
  smoothBridge,
} from './rhythm.ts';

/** Checks for the habits of model-drafted text. */
export const TELL_CHECKS: Record<string, StructureCheck> = {
  'address-parameter': addressParameter,
  'anaphora-run': anaphoraRun,
  'arrow-chain': arrowChain,
  'bold-column': boldColumn,
  'bold-heading': boldHeading,
  'bold-label-paragraph': boldLabelParagraph,
  'bold-label-run': boldLabelRun,
  'bold-line': boldLine,
  'bold-spray': boldSpray,
  'check-marks': checkMarks,
  'closing-question': closingQuestion,
  'closing-section': closingSection,
  'dash-density': dashDensity,
  'even-paragraphs': evenParagraphs,
  'even-triplet': evenTriplet,
  'fragment-run': fragmentRun,
  'keyword-list': keywordList,
  'outline-sections': outlineSections,
  'rule-before-heading': ruleBeforeHeading,
  'sentence-rhythm': sentenceRhythm,
  'skipped-level': skippedLevel,
  'smooth-bridge': smoothBridge,
  'title-case': headingCase,
};
