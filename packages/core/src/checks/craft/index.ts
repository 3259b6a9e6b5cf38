import type { StructureCheck } from '../check.ts';
import { bracketedClause, longAside, manyAsides, pairedDashes, unclosedBracket } from './asides.ts';
import { harmInNote, softenedWarning, warningWithoutCommand, warningWithoutConsequence } from './callouts.ts';
import { clauseChain } from './clause-chain.ts';
import {
  commandInNote,
  conditionLast,
  conditionWithoutComma,
  joinedCommands,
  sentenceLength,
} from './instructions.ts';
import { conflictMarker, emptySection, repeatedHeading } from './layout.ts';
import { vagueLink } from './links.ts';
import { contentWordRun, nounStack } from './noun-runs.ts';
import { consistentTerms, repeatedSentence, repeatedWord } from './repeats.ts';
import { agreement, verbForm } from './slips.ts';
import { typo } from './typos.ts';
import { ingForm, passive, passiveWithActor, perfectTense, progressive } from './verb-forms.ts';

/** Checks for plain, controlled technical writing. */
export const CRAFT_CHECKS: Record<string, StructureCheck> = {
  agreement,
  'bracketed-clause': bracketedClause,
  'clause-chain': clauseChain,
  'command-in-note': commandInNote,
  'condition-last': conditionLast,
  'condition-without-comma': conditionWithoutComma,
  'conflict-marker': conflictMarker,
  'consistent-terms': consistentTerms,
  'content-word-run': contentWordRun,
  'empty-section': emptySection,
  'harm-in-note': harmInNote,
  'ing-form': ingForm,
  'joined-commands': joinedCommands,
  'long-aside': longAside,
  'many-asides': manyAsides,
  'noun-stack': nounStack,
  'paired-dashes': pairedDashes,
  passive,
  'passive-with-actor': passiveWithActor,
  'perfect-tense': perfectTense,
  progressive,
  'repeated-heading': repeatedHeading,
  'repeated-sentence': repeatedSentence,
  'repeated-word': repeatedWord,
  'sentence-length': sentenceLength,
  'softened-warning': softenedWarning,
  typo,
  'unclosed-bracket': unclosedBracket,
  'vague-link': vagueLink,
  'verb-form': verbForm,
  'warning-without-command': warningWithoutCommand,
  'warning-without-consequence': warningWithoutConsequence,
};
