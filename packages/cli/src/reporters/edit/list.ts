import { diffWords } from '@prosevet/core/revision';
import { isAdrift, type Suggestion } from '@prosevet/core/revision/suggestions';
import { counted } from '@prosevet/core/text';
import type { Detail, Piece } from '../judgement/outline.ts';

export function listOutline(suggestions: readonly Suggestion[]): Piece[] {
  const entries = suggestions.map((it): Piece => {
    const label = [
      it.status,
      describePlace(it),
      it.level,
      it.category,
      `severity ${it.severity}`,
      it.provenance.kind,
    ];
    return { kind: 'entry', place: it.id, label: label.join(', '), details: detailsOf(it) };
  });
  return [...entries, { kind: 'line', text: `${counted(suggestions.length, 'suggestion')}.` }];
}

export function describePlace(suggestion: Suggestion): string {
  if (isAdrift(suggestion)) return 'an earlier text';
  return suggestion.para === undefined ? 'whole text' : `P${suggestion.para}`;
}

export function describeRisk(risks: readonly string[]): string {
  return `risk to the meaning: ${risks.join('; ')}`;
}

function detailsOf({
  problem,
  quote,
  change,
  why,
  options,
  ai_words,
  marked_ai_text,
  meaning_risk,
  applied,
}: Suggestion): Detail[] {
  const details: [string, Detail[1] | undefined][] = [
    ['problem', problem],
    change ? ['change', diffWords(quote ?? '', change.replace)] : ['quote', quote],
    ['AI', ai_words > 0 ? `${counted(ai_words, 'word')}: ${marked_ai_text}` : undefined],
    ['check', meaning_risk && describeRisk(meaning_risk)],
    ['why', why],
    ['options', options?.join('; ')],
    ['author', applied?.author_text ? applied.text : undefined],
  ];
  return details.filter((detail): detail is Detail => Boolean(detail[1]));
}
