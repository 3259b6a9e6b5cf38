import { messageOf } from '@prosevet/core/errors';
import * as z from 'zod';
import type { Reply } from './provider.ts';

/**
 * `passing` is worth another attempt, and `too-long` a smaller call. `refused` and `call` doom this call alone, and
 * `run` dooms every call.
 */
type Reach = 'passing' | 'too-long' | 'refused' | 'call' | 'run';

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
    const { reach, message: reason } = this;
    return { kind: reach === 'too-long' || reach === 'refused' ? reach : 'unanswered', reason };
  }
}

const worded = z.object({ message: z.string() }).transform((it) => it.message);
const wrapped = z.object({ error: z.union([z.string(), worded]) }).transform((it) => it.error);
// Bedrock sends the message bare, and Google sends a list.
const errorMessage = z.union([wrapped, worded, z.tuple([wrapped]).transform(([it]) => it)]);

// A spent account answers 400, 403 or 429, like a bad call or a busy minute. Only the body tells them apart.
const SPENT =
  /spend[_ ]limit|billing_(?:error|hard_limit)|insufficient_quota|credit balance|API usage limits/i;
const OVER_BUDGET = /(?:budget|key) limit exceeded|limit_source/i;
const FLAGGED = /flagged|moderation|content[_ ](?:filter|policy)|ResponsibleAIPolicy|request blocked/i;
const TOO_LONG = /context[_ ](?:length|size|window)|(?:prompt|input) (?:is )?too long|request_too_large/i;
/** OpenAI's 429 for a call that is larger than a whole minute's allowance. */
const NEVER_FITS = /request too large/i;
/** The server turned these away before any work began. */
const UNBILLED = [501, 503, 529];

/** `body` is the parsed JSON of the response, or else its text. */
export function httpFailure(status: number, body: unknown, headers = new Headers()): CallFailure {
  const whole = typeof body === 'string' ? body : JSON.stringify(body ?? '');
  const said = `HTTP ${status}: ${errorMessage.safeParse(body).data ?? whole}`;
  const failure = (reach: Reach, message: string, facts?: Facts): CallFailure =>
    new CallFailure(reach, message, { status, ...facts });
  const retryAfterMs = retryAfter(headers);
  if (status < 400) {
    return failure(
      'run',
      `the server redirects (HTTP ${status}), and no redirect is followed. Check --base-url`,
    );
  }
  // First, since such a body quotes the passage, which may hold any of the words below.
  if ([400, 403].includes(status) && FLAGGED.test(whole))
    return failure('refused', `the service's filter refused the text (${said})`);
  // OpenRouter's credit is only held by calls in flight.
  if (status === 402 && retryAfterMs !== undefined) return failure('passing', said, { retryAfterMs });
  if (status === 402 || SPENT.test(whole) || (status === 403 && OVER_BUDGET.test(whole)))
    return failure('run', `the account can spend no more (${said})`);
  if (status === 401 || status === 403) return failure('run', `the API key is missing or refused (${said})`);
  if (status === 407) return failure('run', `the proxy refused the request (${said})`);
  if (status === 404) return failure('run', `not found: check --model and --base-url (${said})`);
  if (status === 413 || (status === 429 ? NEVER_FITS : TOO_LONG).test(whole))
    return failure('too-long', said);
  if (status < 500 && ![408, 409, 429].includes(status)) return failure('call', said);
  const mayHaveRun = status === 408 || (status >= 500 && !UNBILLED.includes(status));
  return failure('passing', said, { retryAfterMs, mayHaveRun });
}

const coded = z.object({
  error: z.union([z.string().min(1), z.looseObject({ code: z.unknown().optional() })]),
});
const inChoice = z.object({ choices: z.tuple([coded], z.unknown()) }).transform((it) => it.choices[0]);
const innerError = z.union([coded, inChoice]);

/** A gateway that has already sent HTTP 200 reports the failure of the service behind it in the body. */
export function failureInside(body: unknown): CallFailure | undefined {
  const { data } = innerError.safeParse(body);
  if (!data) return undefined;
  const code = typeof data.error === 'string' ? 0 : Number(data.error.code);
  // The gateway has accepted the key and the model, so these codes are about its own dealings.
  const isOwn = code >= 400 && code < 600 && ![401, 404, 407].includes(code);
  return httpFailure(isOwn ? code : 502, data);
}

function retryAfter(headers: Headers): number | undefined {
  const value = headers.get('retry-after');
  if (!value) return undefined;
  const wait = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isNaN(wait) ? undefined : wait;
}

export function wrongFormat(): CallFailure {
  const message = "the server's reply is not in this provider's format. Check --provider and --base-url";
  return new CallFailure('call', message, { mayHaveRun: true });
}

const NEVER_SENT =
  /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH|Connect Timeout|^Proxy response/;

/** Anything else that an attempt throws is a connection that broke, or a body that is not the API's. */
export function asFailure(error: unknown): CallFailure {
  if (error instanceof CallFailure) return error;
  if (error instanceof z.ZodError) return wrongFormat();
  if (error instanceof Error && error.cause) return asFailure(error.cause);
  // A host with several addresses fails with a code and no message.
  const cause = messageOf(error) || String((error as NodeJS.ErrnoException).code);
  const refusal = /^Proxy response \((4\d\d)\)/.exec(cause)?.[1];
  if (refusal)
    return new CallFailure('run', `the proxy refused the connection (HTTP ${refusal}). Check HTTPS_PROXY`);
  if (/certificate/i.test(cause)) {
    const advice = 'If your network has a certificate of its own, name its file in NODE_EXTRA_CA_CERTS';
    return new CallFailure('run', `the server is not trusted (${cause}). ${advice}`);
  }
  return new CallFailure('passing', `the connection failed (${cause})`, {
    mayHaveRun: !NEVER_SENT.test(cause),
  });
}
