const MINIMUM_INTERVAL = 8192;

export interface ReminderState {
  /** The context size that growth is measured from. Null if it was unknown, so that the next reading sets it. */
  mark: number | null;
  /** The response round that got the last reminder. */
  round: string | null;
  /** Set by a handoff to a fresh context. */
  forced: boolean;
}

export const FIRST_REMINDER_STATE: ReminderState = { mark: 0, round: null, forced: false };

export interface ContextReading {
  tokens: number;
  /** The same for all results of the tool calls in one response. */
  round: string;
}

/** What is known when a tool result arrives. */
export interface Moment {
  check: boolean;
  remind: boolean;
  remindPercent: number;
  paused: boolean;
  budget: number;
  context: ContextReading | undefined;
}

export function reminderInterval(budget: number, percent: number): number {
  return Math.max(MINIMUM_INTERVAL, Math.floor((budget * percent) / 100));
}

export function afterHandoff(state: ReminderState): ReminderState {
  return { ...state, round: null, forced: true };
}

export function afterToolResult(
  state: ReminderState,
  moment: Moment,
): { send: boolean; state: ReminderState } {
  const { context } = moment;
  const mark = context ? Math.min(state.mark ?? context.tokens, context.tokens) : state.mark;
  const growth = context && mark !== null ? context.tokens - mark : 0;
  const isOpen = moment.check && moment.remind && !moment.paused && context?.round !== state.round;
  const isDue = state.forced || growth >= reminderInterval(moment.budget, moment.remindPercent);
  if (!isOpen || !isDue) return { send: false, state: { ...state, mark } };
  return {
    send: true,
    state: { mark: context?.tokens ?? null, round: context?.round ?? null, forced: false },
  };
}
