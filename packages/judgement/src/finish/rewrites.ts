import type { Document } from '@prosevet/core/document';
import { blockIndexAt, textRangeOf } from '@prosevet/core/document';
import { vetEdits, vetRewrite } from '@prosevet/core/revision';
import type { Confirm, FindingRow } from '../units/finding-row.ts';
import type { Passage } from '../units/passages.ts';
import type { RunDocument } from '../units/prepared.ts';
import { readingOf } from '../units/reading.ts';
import { editsFor, whyUnwritable } from '../units/source-edits.ts';

type Settled = Pick<FindingRow, 'rewrite' | 'edits' | 'rewrite_status' | 'unexplained'>;

/** Gives each confirm's row its rewrite, or the reason that it is withheld. */
export async function settleRewrites(run: RunDocument, confirms: readonly Confirm[]): Promise<void> {
  const offered = confirms.filter(({ claim }) => claim.fix !== 'none');
  if (offered.length === 0) return;
  const reading = await readingOf(run.document);
  // Several rules may propose the same cut, and trying one is most of what finishing costs.
  const tried = new Map<string, Settled>();
  for (const confirm of offered) {
    const { row, claim, rule } = confirm;
    const key = JSON.stringify([
      row.start,
      row.end,
      claim.fix,
      claim.rewrite,
      rule.removesNegation,
      rule.needsAuthor,
    ]);
    const settled =
      tried.get(key) ??
      (reading.kind === 'read' ? await tryRewrite(run, reading.document, confirm) : withheld(reading.reason));
    tried.set(key, settled);
    Object.assign(row, settled);
  }
}

function withheld(reason: string): Settled {
  return { rewrite: null, rewrite_status: `withheld: ${reason}` };
}

async function tryRewrite(
  { document, rules }: RunDocument,
  parsed: Document,
  { unit, rule, claim, range, row }: Confirm,
): Promise<Settled> {
  if (rule.needsAuthor) return withheld('only the author can say what is right here');
  if (row.through) return withheld('the fault runs on past the quote');
  const replacement = claim.fix === 'delete' ? '' : claim.rewrite;
  if (claim.fix === 'replace' && replacement.trim() === '') return withheld('the replacement is empty');
  const unwritable = whyUnwritable(replacement, document);
  if (unwritable) return withheld(unwritable);
  const passage = document.passages[unit.passage] as Passage;
  const context = { document: parsed, format: document.format, settings: rules.settings };
  const block = parsed.blocks[blockIndexAt(parsed.blocks, row.start)];
  const words = block && textRangeOf(block, row);
  // Plain words go the way that mends the seams of a cut. Markup on either side needs the source as it is written.
  const isPlain = block && words && block.text.slice(words.start, words.end) === row.prose.normalize('NFC');
  if (!isPlain && !passage.map) return withheld('the quote runs across blocks');
  const vetted =
    isPlain && !(passage.map && /[*_[<\n]/.test(replacement.replace(/`[^`]+`/g, '')))
      ? await vetRewrite(context, { block, range: words, replacement }, rule)
      : await vetEdits(context, editsFor(document.source, passage, range, replacement), {
          mayCut: replacement === '' ? [row] : [],
          denialMayGo: rule.removesNegation,
        });
  if (vetted.kind === 'withheld') return withheld(vetted.reason);
  return {
    rewrite: replacement,
    edits: vetted.edits,
    rewrite_status: 'accepted',
    unexplained: vetted.unexplained || undefined,
  };
}
