export type Failure = 'refused' | 'truncated' | 'failed' | 'unreadable';

export interface NotJudged {
  kind: 'not-judged';
  reason: Failure;
  /** In words for the user. */
  cause: string;
}

/** What one wrapping of a reply holds: the next layer, or the reason that there is none. */
export type Layer = { kind: 'inner'; value: unknown } | NotJudged;

export function notJudged(reason: Failure, cause: string): NotJudged {
  return { kind: 'not-judged', reason, cause };
}

export function unreadable(cause: string): Layer {
  return notJudged('unreadable', cause);
}
