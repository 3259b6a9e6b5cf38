import { Readable } from 'node:stream';
import { UserError } from '@prosevet/core/errors';
import { Agent, type Dispatcher, EnvHttpProxyAgent, request } from 'undici';
import { asFailure } from './failure.ts';

// The one time limit is that of the attempt.
const PATIENT = { headersTimeout: 0, bodyTimeout: 0 };
const LOCAL_HTTP = /^http:\/\/(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])[:/]/;

/**
 * Stands in for `fetch`, which knows no proxy, gives up on a reply after five minutes whatever the time limit,
 * and would carry a key header to wherever a redirect points. It opens no socket until it is called.
 */
export function fetchFor(baseUrl: string): typeof fetch {
  const dispatcher = dispatcherFor(baseUrl);
  return async (url, { signal, ...init } = {}) => {
    const asked = new Request(url, init);
    const reply = await request(asked.url, {
      dispatcher,
      signal,
      method: asked.method,
      headers: Object.fromEntries(asked.headers),
      body: asked.body && Buffer.from(await asked.arrayBuffer()),
    }).catch((error) => {
      // The SDKs would take a proxy's refusal for a time-out, and drop its cause.
      throw asFailure(error);
    });
    try {
      const headers = Object.entries(reply.headers).map(([name, value]) => [name, String(value)]);
      return new Response(Readable.toWeb(reply.body), { status: reply.statusCode, headers });
    } catch (error) {
      void reply.body.dump();
      throw error;
    }
  };
}

function dispatcherFor(baseUrl: string): Dispatcher {
  // A proxy cannot reach a model on this machine, and would read its prompts in the clear.
  if (LOCAL_HTTP.test(`${baseUrl}/`)) return new Agent(PATIENT);
  const proxy = (baseUrl.startsWith('https:') && proxyIn('HTTPS_PROXY')) || proxyIn('HTTP_PROXY');
  // Most proxies allow a tunnel only to the port of HTTPS.
  return new EnvHttpProxyAgent({ ...PATIENT, httpProxy: proxy, httpsProxy: proxy, proxyTunnel: false });
}

/** The message leaves the value out, since it may hold a password. */
function proxyIn(variable: string): string {
  const written = (process.env[variable.toLowerCase()] || process.env[variable] || '').trim();
  const url = written.includes('://') ? written : `http://${written}`;
  if (written === '') return '';
  if (URL.canParse(url) && /^https?:/i.test(url)) return url;
  throw new UserError(`${variable} takes an http or https URL, such as http://proxy.example.com:3128.`);
}
