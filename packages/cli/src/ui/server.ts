import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { type App, BrokerError, ConfigError } from '@ackord/core';
import { type ApiOptions, createApi } from './api.ts';
import { checkSite, checkToken, SECURITY_HEADERS } from './guards.ts';
import { loadPage } from './page-files.ts';
import type { Line } from './protocol.ts';
import { Refusal } from './refusal.ts';

/** Options of `startDashboard`. */
export interface DashboardOptions extends ApiOptions {
  /** Default: a free one. */
  readonly port?: number | undefined;
  /** Default: the page that was built into this package. */
  readonly pageDirectory?: string | undefined;
}

/** A running dashboard. */
export interface Dashboard {
  /** The link to open. Its fragment holds the token, which a browser therefore never sends as part of a URL. */
  readonly url: string;
  /** Stops listening, and resolves once every pass has handed back what it held. */
  close(): Promise<void>;
}

const MAX_REQUEST_BYTES = 8 * 1024 * 1024;

async function readInput(request: IncomingMessage): Promise<unknown> {
  const length = request.headers['content-length'];
  if (length === undefined) throw new Refusal(411, 'A call needs a Content-Length.');
  if (Number(length) > MAX_REQUEST_BYTES) throw new Refusal(413, 'A call may hold at most 8 MiB.');
  return json(request).catch(() => Promise.reject(new Refusal(400, 'The body of a call must be JSON.')));
}

function statusOf(error: unknown): number {
  if (error instanceof Refusal) return error.status;
  if (error instanceof ConfigError) return 400;
  if (error instanceof BrokerError) return error.kind === 'not-found' ? 404 : 502;
  return 500;
}

function writeLine(response: ServerResponse, line: Line): void {
  if (!response.headersSent) {
    response.writeHead('status' in line ? line.status : 200, { 'content-type': 'application/jsonl; charset=utf-8' });
  }
  response.write(`${JSON.stringify(line)}\n`);
}

/** Serves the dashboard for an app's broker, on loopback. */
export async function startDashboard(app: App, options: DashboardOptions = {}): Promise<Dashboard> {
  const [page, api] = await Promise.all([loadPage(options.pageDirectory), createApi(app, options)]);
  const token = randomBytes(24).toString('base64url');

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    checkSite(request.headers);
    const path = request.url?.split('?')[0] ?? '';
    if (!path.startsWith('/api/')) {
      const file = page.get(path);
      if (!file) throw new Refusal(404, 'There is no such page.');
      if (request.method !== 'GET' && request.method !== 'HEAD') throw new Refusal(405, 'A page takes only GET.');
      response.writeHead(200, { 'content-type': file.type }).write(file.content);
      return;
    }
    checkToken(request.headers, token);
    if (request.method !== 'POST') throw new Refusal(405, 'A call must be a POST.');
    const gone = new AbortController();
    response.once('close', () => gone.abort());
    const result = await api.call(path.slice('/api/'.length), await readInput(request), {
      signal: gone.signal,
      report: (progress) => response.writableNeedDrain || writeLine(response, { progress }),
    });
    writeLine(response, { result });
  }

  const server = createServer((request, response) => {
    for (const [name, value] of SECURITY_HEADERS) response.setHeader(name, value);
    serve(request, response)
      .catch((error: Error) => writeLine(response, { error: error.message, status: statusOf(error) }))
      .finally(() => response.end());
  });
  await once(server.listen(options.port ?? 0, '127.0.0.1'), 'listening').catch((cause: NodeJS.ErrnoException) => {
    const problem = cause.code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${cause.code})`;
    throw new Error(`Port ${options.port} ${problem}. Choose another, or leave out --port for a free one.`, { cause });
  });

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/#token=${token}`,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await Promise.all([closed, api.close()]);
    },
  };
}
