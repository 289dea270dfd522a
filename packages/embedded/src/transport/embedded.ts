import { existsSync } from 'node:fs';
import {
  type Address,
  BrokerError,
  type Browser,
  type Depths,
  type Limits,
  type Outgoing,
  type ProvisionMode,
  parseOptions,
  type QueueFacts,
  type QueueSpec,
  type Receiver,
  type ReceiverOptions,
  type Resource,
  type Results,
  type TopicSpec,
  type Topology,
  type Transport,
  type TransportContext,
} from '@ackord/core/transport';
import * as v from 'valibot';
import { type Broker, openBroker } from '../broker/broker.ts';
import type { Receipt } from '../broker/message.ts';
import type { QueueCounts } from '../broker/settings.ts';
import { pathOf } from '../store/location.ts';
import { deadName, describe, suspectName } from './layout.ts';
import { limits } from './limits.ts';
import { Line } from './line.ts';
import { existingQueue, inspect, prepareQueue, prepareTopic } from './provision.ts';
import { faultOf, toError, toNewMessage } from './wire.ts';

/** `memory:` or `file:PATH`; or an open broker, which several apps can share and which stays open after them. */
export type EmbeddedOptions =
  { readonly url: string; readonly broker?: undefined } | { readonly broker: Broker; readonly url?: undefined };

const embeddedOptions = v.pipe(
  v.strictObject({
    url: v.optional(v.string()),
    broker: v.optional(
      v.custom<Broker>((value) => typeof Object(value).sendBatch === 'function', 'must come from await openBroker()'),
    ),
  }),
  v.check(({ url, broker }) => (url === undefined) !== (broker === undefined), 'must have either url or broker'),
);

/** The transport for the embedded broker. */
export function embedded(options: EmbeddedOptions): Transport<Receipt> {
  const { url, broker } = parseOptions(embeddedOptions, options, 'embedded');
  if (url !== undefined) pathOf(url);
  return new EmbeddedTransport(url, broker);
}

const total = ({ ready, inFlight, waiting }: QueueCounts): number =>
  waiting.reduce((sum, { count }) => sum + count, ready + inFlight);

class EmbeddedTransport implements Transport<Receipt> {
  readonly name = 'embedded';
  readonly system = 'ackord_embedded';
  readonly limits: Limits = limits;
  readonly #url: string | undefined;
  readonly #shared: Broker | undefined;
  readonly #lines = new Set<Line>();
  #opening: Promise<Broker> | undefined;
  #connected: Broker | undefined;

  constructor(url: string | undefined, shared: Broker | undefined) {
    this.#url = url;
    this.#shared = shared;
  }

  get #broker(): Broker {
    if (!this.#connected) throw new BrokerError('fatal', 'The embedded transport is not connected');
    return this.#connected;
  }

  async connect({ clock, provision }: TransportContext): Promise<void> {
    const path = this.#url === undefined ? undefined : pathOf(this.#url);
    if (path && provision !== 'create' && !existsSync(path)) {
      const fix = "Check the path, or start its app once with provision: 'create'.";
      throw new BrokerError('not-found', `There is no embedded broker at ${path}. ${fix}`);
    }
    this.#opening ??= this.#shared ? Promise.resolve(this.#shared) : openBroker({ url: this.#url, clock });
    const opening = this.#opening;
    try {
      const broker = await opening;
      if (this.#opening === opening) this.#connected = broker;
    } catch (error) {
      if (this.#opening === opening) this.#opening = undefined;
      throw error;
    }
  }

  async close(): Promise<void> {
    const opening = this.#opening;
    this.#opening = this.#connected = undefined;
    const released = [...this.#lines].map((line) => line.close());
    if (!this.#shared) await (await opening?.catch(() => undefined))?.close();
    await Promise.all(released);
  }

  async prepareTopic(topic: TopicSpec, mode: ProvisionMode): Promise<void> {
    await prepareTopic(this.#broker, topic, mode);
  }

  async prepareQueue(queue: QueueSpec, mode: ProvisionMode): Promise<{ widened: boolean }> {
    await prepareQueue(this.#broker, queue, mode);
    return { widened: false };
  }

  async checkQueue(queue: string): Promise<void> {
    await existingQueue(this.#broker, queue);
  }

  async publish(to: Address, outgoing: readonly Outgoing[]): Promise<Results> {
    const broker = this.#broker;
    const messages = outgoing.map((message) => toNewMessage(message, to));
    try {
      const results = await (to.kind === 'topic'
        ? broker.publishBatch(to.name, messages)
        : broker.sendBatch(await this.#queueAt(to), messages));
      const errors = results.map((result) => toError(result, to));
      return errors.some(Boolean) ? errors : [];
    } catch (thrown) {
      // One message that the broker cannot take fails its whole batch, so the others go again without it.
      const faults = messages.map(faultOf);
      if (!faults.some(Boolean)) throw thrown;
      const others = [
        ...(await this.publish(
          to,
          outgoing.filter((_, index) => !faults[index]),
        )),
      ];
      return faults.map((fault) => fault ?? others.shift());
    }
  }

  sizeOf(_to: Address, message: Outgoing): number {
    return message.body.length;
  }

  async open(from: Address, { queue: spec, ordered }: ReceiverOptions<Receipt>): Promise<Receiver<Receipt>> {
    const queue = await this.#queueAt(from);
    const settings = await existingQueue(this.#broker, queue);
    // This only starts an index by key: receivers that are not ordered go on as before.
    if (ordered && !settings.ordered && !settings.fifo) await this.#broker.updateQueue(queue, { ordered });
    const terms = { queue, lease: spec.lease, ordered: ordered || settings.fifo === true };
    return new Line(this.#broker, { ...terms, lines: this.#lines });
  }

  async browse(from: Address, lease: number): Promise<Browser<Receipt>> {
    const queue = await this.#queueAt(from);
    await existingQueue(this.#broker, queue);
    return new Line(this.#broker, { queue, lease, lines: this.#lines });
  }

  async inspect(queue: QueueSpec): Promise<QueueFacts> {
    return inspect(this.#broker, queue);
  }

  async depths(queue: string, hints: { waits: readonly number[]; deadLetterQueue?: string }): Promise<Depths> {
    const broker = this.#broker;
    const dead = hints.deadLetterQueue ?? deadName(queue, await existingQueue(broker, queue));
    const totalOf = (name: string): Promise<number> =>
      broker.counts(name).then(total, (error) => (error.kind === 'not-found' ? 0 : Promise.reject(error)));
    const [counts, suspect, deadCount] = await Promise.all([
      broker.counts(queue),
      totalOf(suspectName(queue)),
      totalOf(dead),
    ]);
    const empty = [...new Set(hints.waits)].filter((delay) => !counts.waiting.some((wait) => wait.delay === delay));
    const waiting = [...counts.waiting, ...empty.map((delay) => ({ delay, count: 0 }))];
    return { ...counts, waiting: waiting.sort((a, b) => a.delay - b.delay), suspect, dead: deadCount };
  }

  async listQueues(): Promise<string[]> {
    const queues = [...(await this.#broker.listQueues())];
    return queues.flatMap(([name, { tags }]) => (tags?.role === 'dead' || tags?.role === 'suspect' ? [] : name)).sort();
  }

  describe(topology: Topology): Resource[] {
    return describe(topology);
  }

  async #queueAt({ kind, name }: Address): Promise<string> {
    if (kind === 'dead') return deadName(name, await this.#broker.getQueue(name));
    return kind === 'suspect' ? suspectName(name) : name;
  }
}
