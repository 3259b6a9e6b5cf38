import { counted } from '@prosevet/core/text';
import type { Load } from '@prosevet/judgement/prepare';
import type { Plan } from '../../report/plan.ts';
import { describeTotals, describeVerdict } from '../wording.ts';
import type { Piece } from './outline.ts';
import { leftOutPieces } from './provenance.ts';

export function planPieces({ scan, workload, notes }: Plan): Piece[] {
  const total = workload.total();
  const row = (name: string, it: Load): (string | number)[] => [
    name,
    it.calls,
    it.units,
    it.input,
    it.cacheable,
    it.output,
  ];
  const rows = [...[...workload.byPack].map(([name, load]) => row(name, load)), row('total', total)];
  const reused = total.reused > 0 ? ` Earlier answers cover ${counted(total.reused, 'more question')}.` : '';
  return [
    ...leftOutPieces({ ...scan, notes }),
    { kind: 'line', text: `Scan: ${describeVerdict(scan)}. ${describeTotals(scan.summary)}` },
    {
      kind: 'table',
      head: ['Group of rules', 'Calls', 'Questions', 'Input tokens', 'Cacheable', 'Output tokens'],
      rows,
    },
    {
      kind: 'line',
      text: `The model needs ${counted(total.calls, 'call')} for ${counted(total.units - total.reused, 'question')} about the text.${reused} The numbers of tokens are estimates.`,
    },
  ];
}
