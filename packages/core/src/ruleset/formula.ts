import { didYouMean } from '../text/closest.ts';

export const COUNT_NAMES = [
  'words',
  'sentences',
  'paragraphs',
  'characters',
  'syllables',
  'long_words',
  'complex_words',
  'polysyllabic_words',
  'list',
  'blockquote',
  'pre',
  'heading.h1',
  'heading.h2',
  'heading.h3',
  'heading.h4',
  'heading.h5',
  'heading.h6',
] as const;

export type Counts = Record<(typeof COUNT_NAMES)[number], number>;

/** A number, a named count, or an operator or function with its operands. True is 1 and false is 0. */
export type Formula = number | string | { apply: string; to: Formula[] };

type Operation = (a: number, b: number) => number | boolean;

/** From the loosest to the tightest. */
const OPERATORS: Record<string, Operation>[] = [
  { '||': (a, b) => a || b },
  { '&&': (a, b) => a && b },
  {
    '<': (a, b) => a < b,
    '<=': (a, b) => a <= b,
    '>': (a, b) => a > b,
    '>=': (a, b) => a >= b,
    '==': (a, b) => a === b,
    '!=': (a, b) => a !== b,
  },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': (a, b) => a / b, '%': (a, b) => a % b },
];

const FUNCTIONS: Record<string, Operation> = Object.fromEntries(
  (['abs', 'ceil', 'exp', 'floor', 'log', 'log10', 'max', 'min', 'pow', 'sqrt'] as const).map((name) => [
    `math.${name}`,
    Math[name],
  ]),
);

const OPERATIONS: Record<string, Operation> = Object.assign({}, FUNCTIONS, ...OPERATORS);
const MOST_TOKENS = 1000;

/** Throws a SyntaxError that names what it cannot read. */
export function parseFormula(text: string, names: readonly string[]): Formula {
  const tokens: string[] = text.match(/[\w.]+|[<>=!]=|&&|\|\||\S/g) ?? [];
  if (tokens.length > MOST_TOKENS) throw new SyntaxError('the formula is too long');
  const take = (token: string): boolean => tokens[0] === token && tokens.shift() !== undefined;

  function expression(rank = 0): Formula {
    const operators = OPERATORS[rank];
    if (!operators) return operand();
    let left = expression(rank + 1);
    while (Object.hasOwn(operators, tokens[0] ?? ''))
      left = { apply: tokens.shift() as string, to: [left, expression(rank + 1)] };
    return left;
  }

  function closed(inside: Formula): Formula {
    if (!take(')')) throw new SyntaxError('a bracket in the formula is not closed');
    return inside;
  }

  function operand(): Formula {
    if (take('-')) return { apply: '-', to: [0, operand()] };
    if (take('(')) return closed(expression());
    const token = tokens.shift();
    if (token === undefined) throw new SyntaxError('the formula ends too soon');
    if (Object.hasOwn(FUNCTIONS, token) && take('(')) {
      const first = expression();
      return closed({ apply: token, to: take(',') ? [first, expression()] : [first] });
    }
    if (names.includes(token)) return token;
    if (Number.isFinite(Number(token))) return Number(token);
    throw new SyntaxError(`a formula cannot use "${token}".${didYouMean(token, names)}`);
  }

  const formula = expression();
  if (tokens.length > 0) throw new SyntaxError(`the formula has a stray "${tokens[0]}"`);
  return formula;
}

export function evaluate(formula: Formula, values: Readonly<Record<string, number>>): number {
  if (typeof formula === 'number') return formula;
  if (typeof formula === 'string') return values[formula] ?? 0;
  const [a = 0, b = 0] = formula.to.map((operand) => evaluate(operand, values));
  return Number(OPERATIONS[formula.apply]?.(a, b));
}
