import { randomUUID } from 'node:crypto';

/** A RabbitMQ server, reached as its administrator. */
export class RabbitServer {
  readonly url: string;
  /** The management plugin, with credentials. It is not part of `url`. */
  readonly managementUrl: string;

  constructor(url: string, managementUrl: string) {
    this.url = url;
    this.managementUrl = managementUrl;
  }

  /** Calls the management API, as in `api('GET', 'queues/%2F/billing')`. */
  async api(method: string, path: string, body?: unknown) {
    const { origin, username, password } = new URL(this.managementUrl);
    const response = await fetch(`${origin}/api/${path}`, {
      method,
      headers: {
        authorization: `Basic ${btoa(decodeURIComponent(`${username}:${password}`))}`,
        'content-type': 'application/json',
      },
      body: body === undefined ? undefined : JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return text ? JSON.parse(text) : undefined;
  }

  /** Makes an empty virtual host and returns its URL. */
  async createVhost(name = `test-${randomUUID()}`) {
    const url = new URL(this.url);
    const vhost = encodeURIComponent(name);
    await this.api('PUT', `vhosts/${vhost}`);
    await this.api('PUT', `permissions/${vhost}/${url.username || 'guest'}`, {
      configure: '.*',
      write: '.*',
      read: '.*',
    });
    url.pathname = vhost;
    return url.href;
  }

  answers() {
    return this.api('GET', 'vhosts').then(
      () => true,
      () => false,
    );
  }
}
