import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { Refusal } from './refusal.ts';

/** Any port, since a tunnel may change it. Only the name tells a rebound domain from this machine. */
const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?$/i;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
];

/** Sent with every answer. */
export const SECURITY_HEADERS: ReadonlyMap<string, string> = new Map([
  ['content-security-policy', POLICY.join('; ')],
  ['cross-origin-opener-policy', 'same-origin'],
  ['cross-origin-resource-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['referrer-policy', 'same-origin'],
  ['cache-control', 'no-store'],
]);

/** Refuses a request that was addressed to another name, or made by another site. */
export function checkSite({ host = '', origin }: IncomingHttpHeaders): void {
  if (!LOOPBACK.test(host)) throw new Refusal(403, 'The Host must be 127.0.0.1 or localhost.');
  if (origin !== undefined && origin.toLowerCase() !== `http://${host.toLowerCase()}`) {
    throw new Refusal(403, 'The Origin must be the dashboard itself.');
  }
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Refuses a request without this run's token. It is no cookie, as those reach every port of a host. */
export function checkToken({ authorization = '' }: IncomingHttpHeaders, token: string): void {
  if (!timingSafeEqual(digest(authorization), digest(`Bearer ${token}`))) {
    throw new Refusal(401, 'The token is missing or belongs to another run. Open the link that `ackord ui` printed.');
  }
}
