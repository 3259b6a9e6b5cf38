import { messageOf } from '@prosevet/core/errors';
import * as z from 'zod';
import type { Reply } from './provider.ts';

/** `passing` is worth another attempt, `call` dooms this call alone, and `run` dooms every call. */
type Reach = 'passing' | 'too-long' | 'call' | 'run';

interface Facts {
  status?: number;
  retryAfterMs?: number | undefined;
  /** The request may have been carried out, and billed, though no answer came. */
  mayHaveRun?: boolean;
}

export class CallFailure extends Error {
  constructor(
    readonly reach: Reach,
    message: string,
    readonly facts: Facts = {},
  ) {
    super(message);
  }

  /** The failure as the last word on its call. */
  get reply(): Reply {
    return { kind: this.reach === 'too-long' ? 'too-long' : 'unanswered', reason: this.message };
  }
}

const errorBody = z.object({
  error: z.union([z.string(), z.object({ message: z.string() }).transform((error) => error.message)]),
});

// A spent account answers 400 or 429, like a bad call or a busy minute. Only the body tells them apart.
const SPENT =
  /spend[_ ]limit|billing_(?:error|hard_limit)|insufficient_quota|credit balance|API usage limits/i;
const TOO_LONG = /context[_ ](?:length|size|window)|prompt is too long|request_too_large/i;

/** `body` is the parsed JSON of the response, or else its text. */
export function httpFailure(status: number, body: unknown, headers = new Headers()): CallFailure {
  const whole = typeof body === 'string' ? body : JSON.stringify(body ?? '');
  const said = `HTTP ${status}: ${errorBody.safeParse(body).data?.error ?? whole}`;
  const failure = (reach: Reach, message: string, facts?: Facts): CallFailure =>
    new CallFailure(reach, message, { status, ...facts });
  if (status < 400) {
    return failure(
      'run',
      `the server redirects (HTTP ${status}), and no redirect is followed. Check --base-url`,
    );
  }
  if (status === 402 || SPENT.test(whole)) return failure('run', `the account can spend no more (${said})`);
  if (status === 401 || status === 403) return failure('run', `the API key is missing or refused (${said})`);
  if (status === 404) return failure('run', `not found: check --model and --base-url (${said})`);
  if (status === 413 || (status !== 429 && TOO_LONG.test(whole))) return failure('too-long', said);
  if (status < 500 && ![408, 409, 429].includes(status)) return failure('call', said);
  const mayHaveRun = [500, 502, 504].includes(status);
  return failure('passing', said, { retryAfterMs: retryAfter(headers), mayHaveRun });
}

function retryAfter(headers: Headers): number | undefined {
  const value = headers.get('retry-after');
  if (!value) return undefined;
  const wait = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isNaN(wait) ? undefined : wait;
}

const NEVER_SENT = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH/;

/** Anything else that an attempt throws is a connection that broke, or a body that is not the API's. */
export function asFailure(error: unknown): CallFailure {
  if (error instanceof CallFailure) return error;
  if (error instanceof z.ZodError) {
    const message = "the server's reply is not in this provider's format. Check --provider and --base-url";
    return new CallFailure('call', message, { mayHaveRun: true });
  }
  if (error instanceof Error && error.cause) return asFailure(error.cause);
  // A host with several addresses fails with a code and no message.
  const cause = messageOf(error) || String((error as NodeJS.ErrnoException).code);
  return new CallFailure('passing', `the connection failed (${cause})`, {
    mayHaveRun: !NEVER_SENT.test(cause),
  });
}
