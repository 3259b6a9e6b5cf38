import { activeRules, type Settings } from '@prosevet/core/config';
import { counted, framed, printable } from '@prosevet/core/text';

const REQUIREMENTS = [
  { text: 'use no idioms', repeated: true },
  { text: 'name the subject instead of opening on a bare reference such as "this" or "it"', repeated: true },
  { text: 'explain each project term at first use', repeated: true },
  { text: 'spell out each abbreviation at first use', repeated: true },
  { text: 'put one idea in each sentence', repeated: false },
  { text: 'keep to one term for each concept', repeated: true },
];

const EXEMPTIONS = 'Research logs, worker task text and your own instruction file are exempt.';
const MOST_LISTED = 25;

/** The instruction files of the common hosts. */
export const INSTRUCTION_FILE = /^(?:AGENTS|CLAUDE|CLAUDE\.local|GEMINI)\.md$/;

export const WORKER_GUIDANCE = `In prose for people, ${REQUIREMENTS.map(({ text }) => text).join(', ')}.`;

export const REMINDER = [
  'A reminder for the prose that you write for people. It needs no reply.',
  ...listed(REQUIREMENTS.filter(({ repeated }) => repeated)),
  EXEMPTIONS,
].join('\n');

/** The requirements, and then what this project fails on or has added. */
export function standingGuidance(settings: Settings): string {
  const { checked, judgement } = activeRules(settings);
  const own = [...checked, ...judgement].filter(({ origin }) => origin === 'user');
  const errors = checked.filter(({ origin, severity }) => origin === 'shipped' && severity === 'error');
  const rules = own.map(({ id, fix, examples: [example] }) =>
    [`- ${id}:`, printable(fix), example && `Write ${framed(example.good)}, not ${framed(example.bad)}`]
      .filter(Boolean)
      .join(' '),
  );
  const words = settings.blocklist.map(
    ({ word, pos, replacement }) =>
      `- Do not use ${framed(word)} (${pos}).${replacement ? ` Write ${framed(replacement)}.` : ''}`,
  );
  return [
    'When you write prose for people, in a file or in a message:',
    ...listed(REQUIREMENTS),
    EXEMPTIONS,
    '',
    `prosevet checks each prose file that you write against ${counted(checked.length, 'rule')} (profile ${settings.profile}). Mend what it reports.`,
    ...(settings.gates.max_unicode_dashes === 0 ? ['- An em dash or an en dash fails a file.'] : []),
    ...(errors.length > 0 ? [`- These are errors: ${errors.map(({ id }) => id).join(', ')}.`] : []),
    ...capped(rules),
    ...capped(words),
  ].join('\n');
}

function listed(requirements: readonly { text: string }[]): string[] {
  return requirements.map(({ text }) => `- ${text.charAt(0).toUpperCase()}${text.slice(1)}.`);
}

function capped(lines: string[]): string[] {
  const more = lines.length - MOST_LISTED;
  return more > 0 ? [...lines.slice(0, MOST_LISTED), `- And ${more} more like these.`] : lines;
}
