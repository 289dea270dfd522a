import type { Address } from '@ackord/core/transport';
import { type DeadLetterRoute, RouteFinder } from './dead-letter-route.ts';
import { declaredArguments } from './declare.ts';
import type { Link } from './link.ts';
import type { Management } from './management.ts';
import { deadName, suspectName, waitName } from './names.ts';
import type { QueuePlan } from './plan.ts';
import { type QueueSettings, settingsFrom } from './queue-settings.ts';

/** A work queue as far as it can be seen. */
export interface Sighting {
  readonly settings: QueueSettings;
  /** Known through the management API only. */
  readonly route?: DeadLetterRoute | undefined;
}

/** Finds out what exists at the broker, and changes nothing. */
export class Survey {
  readonly link: Link;
  readonly management: Management | undefined;
  // Kept for good, so that an outage of the management API cannot move or hold up dead letters.
  readonly #deadQueues = new Map<string, string>();

  constructor(link: Link, management: Management | undefined) {
    this.link = link;
    this.management = management;
  }

  async release(): Promise<number> {
    return (await this.link.connection()).release;
  }

  /** The settings of a queue that exists: all of them through the management API, else its arguments if allowed. */
  async settingsOf(likely: QueuePlan): Promise<QueueSettings | undefined> {
    const release = await this.release();
    if (this.management) return this.management.queueSettings(likely.name, release);
    const args = await declaredArguments(this.link, likely);
    return args && settingsFrom(args, undefined, release);
  }

  /** As `settingsOf`, with the way that its dead letters take. */
  async sight(likely: QueuePlan): Promise<Sighting | undefined> {
    const settings = await this.settingsOf(likely);
    return settings && { settings, route: await this.#routeOf(likely.name, settings) };
  }

  /** A queue's own dead-letter queue if it plainly has one, else the one that Ackord makes. */
  async deadQueueOf(queue: string): Promise<string> {
    if (!this.management) return deadName(queue);
    const known = this.#deadQueues.get(queue);
    if (known !== undefined) return known;
    const settings = await this.management.queueSettings(queue, await this.release());
    const [only, ...others] = (settings && (await this.#routeOf(queue, settings)))?.terminals ?? [];
    const found = only && others.length === 0 ? only.name : deadName(queue);
    this.#deadQueues.set(queue, found);
    return found;
  }

  /** The broker's name for an address. */
  async nameOf(address: Address): Promise<string> {
    if (address.kind === 'wait') return waitName(address.name, address.delay);
    if (address.kind === 'dead') return this.deadQueueOf(address.name);
    return address.kind === 'suspect' ? suspectName(address.name) : address.name;
  }

  /** How many messages are ready in a queue. Fails as `not-found` if there is no such queue. */
  async ready(queue: string): Promise<number> {
    return (await this.link.withChannel((channel) => channel.checkQueue(queue))).messageCount;
  }

  async #routeOf(name: string, settings: QueueSettings): Promise<DeadLetterRoute | undefined> {
    return this.management && new RouteFinder(this.management, await this.release()).from({ name, settings });
  }
}
