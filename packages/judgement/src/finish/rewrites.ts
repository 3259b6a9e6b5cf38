import type { Document } from '@prosevet/core/document';
import { readDocument } from '@prosevet/core/formats';
import { vetRewrite } from '@prosevet/core/revision';
import { contains, encode, printable } from '@prosevet/core/text';
import type { Confirm, FindingRow } from '../units/finding-row.ts';
import type { Passage } from '../units/passages.ts';
import type { RunDocument } from '../units/prepared.ts';

type Settled = Pick<FindingRow, 'rewrite' | 'edits' | 'rewrite_status'>;

/** Gives each confirm's row its rewrite, or the reason that it is withheld. Only a document with one is parsed. */
export async function settleRewrites(run: RunDocument, confirms: readonly Confirm[]): Promise<void> {
  const offered = confirms.filter(({ claim }) => claim.fix !== 'none');
  if (offered.length === 0) return;
  const reading = await readDocument(run.document.source, run.document.format);
  // Several packs often propose the same cut, and trying one is most of what finishing costs.
  const tried = new Map<string, Settled>();
  for (const confirm of offered) {
    const { row, claim, rule } = confirm;
    const key = JSON.stringify([row.start, row.end, claim.fix, claim.rewrite, rule.removesNegation]);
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
  { unit, rule, claim, range }: Confirm,
): Promise<Settled> {
  const replacement = claim.fix === 'delete' ? '' : claim.rewrite;
  if (claim.fix === 'replace' && replacement.trim() === '') return withheld('the replacement is empty');
  const spaced = replacement.replace(/\s+/g, ' ');
  if (printable(spaced) !== spaced) return withheld('it holds control characters');
  if (!encode(replacement, document.encoding))
    return withheld(`it has a character that ${document.encoding} lacks`);
  const passage = document.passages[unit.passage] as Passage;
  const part = passage.parts.find((it) => contains(it, range));
  if (!part) return withheld('the quote runs across blocks');
  const block = parsed.blocks[part.block];
  if (block?.text !== passage.text.slice(part.start, part.end)) {
    return withheld('this version of prosevet reads the passage differently');
  }
  const vetted = await vetRewrite(
    { document: parsed, format: document.format, settings: rules.settings },
    { block, range: { start: range.start - part.start, end: range.end - part.start }, replacement },
    { removesNegation: rule.removesNegation },
  );
  if (vetted.kind === 'withheld') return withheld(vetted.reason);
  return { rewrite: replacement, edits: vetted.edits, rewrite_status: 'accepted' };
}
