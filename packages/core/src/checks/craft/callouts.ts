import { commandIndex } from '../../language/commands.ts';
import { tokensOf } from '../../language/tokens.ts';
import { hitIn, type SplitBlock, type StructureCheck } from '../check.ts';
import { inBlocks, rangeOf } from '../walk.ts';

const LABEL = /^[^\w"]{0,6}(warning|caution|danger|note|tip|hint)(?: ?[:!\]]| [-–—] )/i;
const CONSEQUENCE =
  /\b(?:can(?:not|'t)?|could|may|might|will|won't|would|otherwise|or else|because|since|so that|risks?|caus\w+|results?|leads?|prevents?|avoid|los[est]+|fail\w*|damag\w+|corrupt\w*|injur\w+|break\w*|crash\w*|(?:delet|eras|remov|overwrit|expos|wip)e[sd]|destroys|leaks?|kills?|(?:enables|grants|allows|gives) access|temporary|irreversible|unsafe|insecure)\b/i;
const DIRECTION = /\b(?:must|should|need to|have to|do not|don't|never|make sure|only use|recommend\w*)\b/i;
/** A notice of status borrows the look of a warning, and warns of no act. */
const STATUS = /\b(?:experimental|deprecated|preview|beta|unstable|outdated|work in progress)\b/i;
const HARM =
  /\b(?:(?:permanently|irreversibly) (?:delete|erase|remove|destroy|overwrite)s?|(?:cannot|can't) be (?:undone|recovered)|(?:will|can|may) (?:cause|result in|lead to) (?:data loss|(?:data )?corruption|injury|death|(?:a )?fire)|(?:erases|destroys|wipes) (?:all|every))\b/i;
const SOFTENER =
  /\b(?:you (?:may|might) (?:want|wish|like) to|(?:it is|it's) (?:a good idea|advisable|best) to|try (?:not )?to|if possible|ideally|preferably)\b/gi;

/** Whether a block is part of a warning, a note or a tip, by its admonition or by the label that opens it. */
export function calloutOf({ admonition, prose }: SplitBlock): 'warning' | 'note' | 'tip' | undefined {
  const name = admonition ?? LABEL.exec(prose)?.[1]?.toLowerCase();
  if (name === 'warning' || name === 'caution' || name === 'danger') return 'warning';
  if (name === 'tip' || name === 'hint') return 'tip';
  return name === 'note' ? name : undefined;
}

/** Each warning as its blocks. One that ends in a colon goes on in a list or code, so it cannot be judged. */
function warningsIn(blocks: readonly SplitBlock[]): SplitBlock[][] {
  const warnings: SplitBlock[][] = [];
  blocks.forEach((block, index) => {
    if (calloutOf(block) !== 'warning') return;
    const continues = block.admonition !== undefined && blocks[index - 1]?.admonition === block.admonition;
    if (continues) warnings.at(-1)?.push(block);
    else warnings.push([block]);
  });
  return warnings.filter(
    (warning) =>
      warning.some(({ words }) => words > 2) &&
      !warning.some(({ prose }) => STATUS.test(prose)) &&
      !warning.at(-1)?.prose.endsWith(':'),
  );
}

function warningsWithout(has: (block: SplitBlock) => boolean): StructureCheck {
  return (rule, { blocks }) =>
    warningsIn(blocks.filter(({ role }) => rule.scope.includes(role)))
      .filter((warning) => !warning.some(has))
      .flatMap(([first]) => (first ? [hitIn(first, { start: 0, end: first.text.length })] : []));
}

function givesCommand({ prose, sentences }: SplitBlock): boolean {
  return DIRECTION.test(prose) || sentences.some((sentence) => commandIndex(tokensOf(prose, sentence)) >= 0);
}

export const warningWithoutCommand = warningsWithout(givesCommand);

// A warning with neither part is charged once, for its command.
export const warningWithoutConsequence: StructureCheck = (rule, document, context) => {
  const charged = new Set(warningWithoutCommand(rule, document, context).map(({ range }) => range.start));
  const hits = warningsWithout(({ prose }) => CONSEQUENCE.test(prose))(rule, document, context);
  return hits.filter(({ range }) => !charged.has(range.start));
};

export const softenedWarning = inBlocks((block) =>
  calloutOf(block) === 'warning' ? Array.from(block.prose.matchAll(SOFTENER), rangeOf) : [],
);

export const harmInNote = inBlocks((block) => {
  const callout = calloutOf(block);
  const harm = callout === 'note' || callout === 'tip' ? HARM.exec(block.prose) : null;
  return harm ? [rangeOf(harm)] : [];
});
