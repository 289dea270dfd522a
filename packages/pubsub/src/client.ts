import { BrokerError } from '@ackord/core/transport';
import type { protos } from '@google-cloud/pubsub';
import { type Cancellable, Connection } from './connection.ts';
import { CallError, Code, type Method, type Status, unless } from './errors.ts';
import { lateSend } from './late-send.ts';
import type { Settings } from './options.ts';

export type SubscriptionSettings = protos.google.pubsub.v1.ISubscription;
export type TopicSettings = protos.google.pubsub.v1.ITopic;
export type ReceivedMessage = protos.google.pubsub.v1.IReceivedMessage;

interface Page<Item> {
  subscriptions: Item[];
  nextPageToken: string;
}

interface Responses {
  createTopic: TopicSettings;
  getTopic: TopicSettings;
  listTopicSubscriptions: Page<string>;
  publish: unknown;
  createSubscription: SubscriptionSettings;
  getSubscription: SubscriptionSettings;
  listSubscriptions: Page<SubscriptionSettings>;
  pull: { receivedMessages: ReceivedMessage[] };
  acknowledge: unknown;
  modifyAckDeadline: unknown;
}

/** The field that names the resource comes first, since requests are routed by it. */
type Request = Record<string, unknown>;

/** Short, because a call on a connection that died silently only ends at its deadline. */
export const CALL_DEADLINE = 5000;
const SLOW_CALL_DEADLINE = 30_000;
const PUBLISHER_METHODS: readonly Method[] = ['createTopic', 'getTopic', 'listTopicSubscriptions', 'publish'];

/** Makes single calls to Pub/Sub, each with a deadline and none repeated. */
export class Client {
  /** The server has shown that it answers a stream's pings, as the service does and older emulators do not. */
  answersPings = false;
  readonly #settings: Settings;
  readonly #connections = new Set<Connection>();
  #current: Connection | undefined;
  #opening: Promise<Connection> | undefined;
  #closed = false;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  async connection(): Promise<Connection> {
    if (this.#closed) throw new BrokerError('fatal', 'The Pub/Sub transport is closed');
    if (this.#current && !this.#current.retired) return this.#current;
    this.#opening ??= this.#open().finally(() => {
      this.#opening = undefined;
    });
    await this.#opening;
    return this.connection();
  }

  async call<Name extends keyof Responses>(
    method: Name,
    request: Request,
    timeout: number = CALL_DEADLINE,
  ): Promise<Responses[Name]> {
    const connection = await this.connection();
    const [field, resource] = Object.entries(request)[0] as [string, string];
    const headers = { 'x-goog-request-params': `${field}=${encodeURIComponent(resource)}` };
    const otherArgs = { headers, options: { interceptors: [lateSend] } };
    // Without bundling the client does no paging either, and gives each response as it came.
    const options = { timeout, retry: null, isBundling: false, otherArgs };
    // The clients' named methods wrap these in promises that cannot be cancelled.
    const { innerApiCalls } = PUBLISHER_METHODS.includes(method) ? connection.publisher : connection.subscriber;
    const call: Promise<[Responses[Name]]> & Cancellable = innerApiCalls[method]?.(request, options);
    const startedAt = performance.now();
    connection.begin(call, 'unary');
    try {
      const [response] = await call;
      connection.answeredAt = performance.now();
      return response;
    } catch (status) {
      // An empty subscription lets a pull run into its deadline, which says nothing about the connection.
      if ((status as Status).code === Code.DEADLINE_EXCEEDED && method !== 'pull') connection.wentSilent(startedAt);
      throw new CallError(status as Status, method, resource);
    } finally {
      connection.end(call);
    }
  }

  /** Every page of a listing. */
  async list<Name extends 'listSubscriptions' | 'listTopicSubscriptions'>(
    method: Name,
    request: Request,
  ): Promise<Responses[Name]['subscriptions'][number][]> {
    const items: Responses[Name]['subscriptions'][number][] = [];
    let pageToken = '';
    do {
      const page = await this.call(method, { ...request, pageSize: 1000, pageToken }, 2 * CALL_DEADLINE);
      items.push(...page.subscriptions);
      pageToken = page.nextPageToken;
    } while (pageToken);
    return items;
  }

  /** A subscription, or nothing if it does not exist. */
  findSubscription(subscription: string): Promise<SubscriptionSettings | undefined> {
    return this.call('getSubscription', { subscription }).catch(unless(Code.NOT_FOUND));
  }

  findTopic(topic: string): Promise<TopicSettings | undefined> {
    return this.call('getTopic', { topic }).catch(unless(Code.NOT_FOUND));
  }

  /** Fails as `not-found` for a missing topic. */
  async hasSubscriptions(topic: string): Promise<boolean> {
    const { subscriptions, nextPageToken } = await this.call('listTopicSubscriptions', { topic, pageSize: 1 });
    return subscriptions.length > 0 || nextPageToken !== '';
  }

  /** Creates a resource, or gives nothing if someone else was first. */
  create<Name extends 'createTopic' | 'createSubscription'>(
    method: Name,
    settings: Request,
  ): Promise<Responses[Name] | undefined> {
    return this.call(method, settings, SLOW_CALL_DEADLINE).catch(unless(Code.ALREADY_EXISTS));
  }

  close(): void {
    this.#closed = true;
    for (const connection of this.#connections) connection.abort();
  }

  async #open(): Promise<Connection> {
    const connection = await Connection.open(this.#settings);
    for (const old of this.#connections) if (old.idle) this.#connections.delete(old);
    this.#connections.add(connection);
    this.#current = connection;
    if (this.#closed) connection.abort();
    return connection;
  }
}
