import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { unescape as percentDecode } from 'node:querystring';
import { json } from 'node:stream/consumers';
import { BrokerError } from '@ackord/core/transport';
import { unlessMissing } from './errors.ts';
import type { Table } from './field-table.ts';
import type { Settings } from './options.ts';
import { effectivePolicy, type Policy } from './policies.ts';
import { type QueueSettings, settingsFrom } from './queue-settings.ts';

/** A binding, as the management API lists it. */
export interface ListedBinding {
  readonly destination: string;
  readonly destination_type: 'queue' | 'exchange';
  readonly routing_key: string;
  readonly arguments: Table;
}

interface ListedQueue {
  readonly type: string;
  readonly arguments: Table;
  readonly messages_unacknowledged?: number;
}

/** Reads the management API, for what AMQP does not show. It changes nothing. */
export class Management {
  readonly #base: string;
  readonly #auth: string;
  readonly #settings: Settings;
  readonly #requests = new Set<http.ClientRequest>();

  constructor(managementUrl: string, settings: Settings) {
    const { origin, pathname, username, password } = new URL(managementUrl);
    this.#base = origin + pathname.replace(/(\/api)?\/*$/, '');
    this.#auth = username ? percentDecode(`${username}:${password}`) : `${settings.username}:${settings.password}`;
    this.#settings = settings;
  }

  /** A queue's arguments and policies together, or nothing if it does not exist. */
  async queueSettings(name: string, release: number): Promise<QueueSettings | undefined> {
    const queue = await unlessMissing(this.#get<ListedQueue>('queues', name));
    if (!queue) return undefined;
    // A queue reports its own policy only with its statistics, which come late or, if turned off, never.
    const [policies, operatorPolicies] = await Promise.all([
      this.#get<Policy[]>('policies'),
      this.#get<Policy[]>('operator-policies'),
    ]);
    const definitions = [policies, operatorPolicies].map((list) => effectivePolicy(list, name, queue.type));
    return settingsFrom({ ...queue.arguments, 'x-queue-type': queue.type }, definitions, release);
  }

  /** The messages that consumers hold, as of the broker's last statistics. */
  async unacknowledged(queue: string): Promise<number | undefined> {
    return (await this.#get<ListedQueue>('queues', queue)).messages_unacknowledged;
  }

  async queueNames(): Promise<string[]> {
    const queues = await this.#request<{ name: string }[]>(`${this.#path('queues')}?columns=name&disable_stats=true`);
    return queues.map(({ name }) => name);
  }

  async exchangeType(name: string): Promise<string | undefined> {
    return (await unlessMissing(this.#get<{ type: string }>('exchanges', name)))?.type;
  }

  async bindingsFrom(exchange: string): Promise<ListedBinding[]> {
    return (await unlessMissing(this.#get<ListedBinding[]>('exchanges', exchange, 'bindings', 'source'))) ?? [];
  }

  /** Fails unless the API answers for this virtual host, so that a later 404 means a missing queue. */
  async check(): Promise<void> {
    if (await unlessMissing(this.#get('policies'))) return;
    throw new BrokerError(
      'fatal',
      `${this.#base} has no management API for '${this.#settings.vhost}'; check managementUrl`,
    );
  }

  /** Ends the requests under way. */
  close(): void {
    for (const request of this.#requests) request.destroy(new Error('the transport was closed'));
  }

  #path(kind: string, ...names: string[]): string {
    return [kind, this.#settings.vhost, ...names].map(encodeURIComponent).join('/');
  }

  #get<Body>(kind: string, ...names: string[]): Promise<Body> {
    return this.#request(this.#path(kind, ...names));
  }

  // Not `fetch`, which takes no certificate authority.
  async #request<Body>(path: string): Promise<Body> {
    const { tls, callTimeout } = this.#settings;
    const about = `The RabbitMQ management API at ${this.#base}`;
    const options = {
      ca: tls.ca,
      cert: tls.cert,
      key: tls.key,
      auth: this.#auth,
      signal: AbortSignal.timeout(callTimeout),
    };
    const request = (this.#base.startsWith('https:') ? https : http).get(`${this.#base}/api/${path}`, options);
    this.#requests.add(request);
    let status: number | undefined;
    try {
      const [response] = (await once(request, 'response')) as [IncomingMessage];
      request.on('error', (error) => response.destroy(error));
      status = response.statusCode;
      if (status === 200) return (await json(response)) as Body;
      response.resume();
    } catch (cause) {
      throw new BrokerError('transient', `${about} cannot be read: ${(cause as Error).message}`, { cause });
    } finally {
      this.#requests.delete(request);
    }
    if (status === 401 || status === 403) {
      throw new BrokerError(
        'fatal',
        `${about} refused the login; check the password, and that the user has the management tag`,
      );
    }
    throw new BrokerError(status === 404 ? 'not-found' : 'transient', `${about} answered ${status} for ${path}`);
  }
}
