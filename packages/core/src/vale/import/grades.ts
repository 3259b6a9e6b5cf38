const GRADES = new Map([
  ['Automated Readability', '4.71 * characters / words + 0.5 * words / sentences - 21.43'],
  ['Coleman-Liau', '5.88 * characters / words - 29.6 * sentences / words - 15.8'],
  ['Flesch-Kincaid', '0.39 * words / sentences + 11.8 * syllables / words - 15.59'],
  ['Gunning Fog', '0.4 * (words / sentences + 100 * complex_words / words)'],
  ['SMOG', '1.043 * math.sqrt(30 * polysyllabic_words / sentences) + 3.1291'],
]);

/** The formula of a reading grade that a `readability` rule names. */
export function gradeFormula(metric: string): string {
  const grade = GRADES.get(metric);
  if (!grade) throw new SyntaxError(`there is no readability measure "${metric}"`);
  return grade;
}
