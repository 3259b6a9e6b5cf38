import type { Definition } from './definition.ts';
import { inExactCase } from './dialect.ts';

/** What takes the place of each match of `find` inside a finding. */
interface Edit {
  find: string;
  with: string;
}

const ALL = '^[^]+$';

/** The fix of an existence rule. Undefined if it has none, offers a choice, or needs a script or a dictionary. */
export function editOf({ name, params }: Definition['action']): Edit | undefined {
  const [first = '', second = '', third = ''] = params;
  if (name === 'remove') return { find: ALL, with: '' };
  if (name === 'replace' && params.length === 1) return { find: ALL, with: first.replaceAll('$', '$$$$') };
  if (name === 'convert' && first === 'simple') return { find: '[-_]+', with: ' ' };
  if (name !== 'edit') return undefined;
  const literal = second.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const run = `[${literal.replaceAll('-', '\\-')}]+`;
  switch (first) {
    case 'regex':
      return { find: inExactCase(second), with: third.replace(/\$\{(\d)\}/g, '$$$1') };
    case 'replace':
      return { find: literal, with: third.replaceAll('$', '$$$$') };
    case 'trim':
      return { find: `^${run}|${run}$`, with: '' };
    case 'trim_left':
      return { find: `^${run}`, with: '' };
    case 'trim_right':
    case 'remove':
      return { find: `${run}$`, with: '' };
    case 'truncate':
      return { find: `${literal}[^]*`, with: '' };
    case 'split':
      return { find: `^(?:[^]*?${literal}){${Number(third)}}([^]*?)(?:${literal}[^]*)?$`, with: '$1' };
    default:
      return undefined;
  }
}
