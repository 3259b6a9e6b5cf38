// How well the normal profile tells the corpus's model documents from its human ones.
//   npx tsx evaluation/separation.ts [tuning|held-out|all]
import { auc, summarise } from '@prosevet/core/calibration';
import { resolveSettings } from '@prosevet/core/config';
import type { LayerFields } from '@prosevet/core/config/schema';
import { DASH_RULE } from '@prosevet/core/findings';
import { catalogue } from '@prosevet/core/ruleset';
import { readCorpus, resultsOf, scanCorpus, splitSchema } from './corpus.ts';

const dashRules = catalogue()
  .flatMap(({ rules }) => rules)
  .filter(({ fault }) => fault === 'dash');

const VARIANTS: Record<string, LayerFields> = {
  'as shipped': {},
  'dash rule off': { rules: { [DASH_RULE]: 'off' } },
  'every rule on dashes and their stand-ins off': {
    rules: Object.fromEntries(dashRules.map(({ id }) => [id, 'off'])),
  },
  'ai-tells-formatting off': { categories: { 'ai-tells-formatting': 'off' } },
};

const corpus = await readCorpus(splitSchema.parse(process.argv[2] ?? 'held-out'));
for (const [name, layer] of Object.entries(VARIANTS)) {
  const scanned = await scanCorpus(corpus, resolveSettings([layer]));
  const sets = { human: resultsOf(scanned, 'human'), model: resultsOf(scanned, 'model') };
  console.log(`${name}: AUC ${auc(sets.human, sets.model).toFixed(3)}`);
  for (const [origin, results] of Object.entries(sets)) {
    const { documents, failing, scores } = summarise(results);
    const at = (score: number): number => results.filter(({ verdict }) => verdict.score === score).length;
    console.log(
      `  ${origin}: ${failing} of ${documents} fail (${((100 * failing) / documents).toFixed(1)}%),`,
      `scores ${scores.min} to ${scores.max}, median ${scores.median}, ${at(0)} at 0, ${at(100)} at 100`,
    );
  }
}
