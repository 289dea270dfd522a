import { BrokerError, ConfigError, type ProvisionMode, type QueueSpec } from '@ackord/core/transport';
import type { SubscriptionSettings } from './client.ts';
import { DELETED_TOPIC, type Directory, isPushed, type Source } from './directory.ts';
import { complementOf, covers } from './filter.ts';
import { type Feed, layoutOf, type NewSubscription, partFor } from './layout.ts';
import { readBlock } from './options.ts';
import { type Entry, fromLabels, toLabels } from './records.ts';

const missing = (what: string): BrokerError =>
  new BrokerError(
    'not-found',
    `${what} does not exist. Create it from the Terraform of "ackord topology", or start once with provision: 'create'.`,
  );

/** Refuses a subscription that cannot give what the consumer asks for. Neither setting is ever changed for it. */
function checkGuarantees(found: SubscriptionSettings, wanted: Partial<NewSubscription>): void {
  if (wanted.enableMessageOrdering && !found.enableMessageOrdering) {
    throw new ConfigError(
      `${found.name} was created without message ordering, which cannot be turned on later. Drain and delete it, or remove ordered: true.`,
    );
  }
  if (wanted.enableExactlyOnceDelivery && !found.enableExactlyOnceDelivery) {
    throw new ConfigError(
      `${found.name} lacks exactly-once delivery. Run "gcloud pubsub subscriptions update ${found.name} --enable-exactly-once-delivery", or remove exactlyOnce.`,
    );
  }
}

/** Why a subscription does not get what is published to `topic`, if it does not. */
export function disconnection(found: SubscriptionSettings, topic: string): BrokerError | undefined {
  if (found.topic === topic && !found.detached) return undefined;
  const state =
    found.detached || found.topic === DELETED_TOPIC ? 'has lost its topic' : `is attached to ${found.topic}`;
  return new BrokerError(
    'fatal',
    `${found.name} ${state}, so it gets nothing from ${topic}. Pub/Sub cannot attach it again: save what it holds and delete it, so that it can be made anew.`,
  );
}

/** Creates what is missing, or in `verify` mode fails for it. It changes nothing that exists. */
export class Provisioner {
  readonly #directory: Directory;
  readonly #creates: boolean;

  constructor(directory: Directory, mode: Exclude<ProvisionMode, 'none'>) {
    this.#directory = directory;
    this.#creates = mode === 'create';
  }

  async topic(name: string): Promise<void> {
    const { client } = this.#directory;
    if (await client.findTopic(name)) return;
    if (!this.#creates) throw missing(`Topic ${name}`);
    await client.create('createTopic', { name });
  }

  async queue(queue: QueueSpec): Promise<{ widened: boolean }> {
    const { names, settings, client } = this.#directory;
    const adopted = await this.#directory.adopted(queue);
    const existing = adopted && (await this.#adopt(adopted, queue));
    const ownTarget = existing?.deadLetterPolicy?.deadLetterTopic ?? undefined;
    const dead = await client.findSubscription(names.subscription({ kind: 'dead', name: queue.name }));
    // Dead letters stay where they have been going, even if the adopted subscription's policy has changed since.
    const target = dead?.topic && dead.topic !== DELETED_TOPIC ? dead.topic : ownTarget;
    const layout = layoutOf(names, settings, queue, target);
    const hasReader = !dead && ownTarget !== undefined && (await this.#directory.soleReaderOf(ownTarget));
    const parking = layout.parking.filter((part) => !(hasReader && part.settings.topic === ownTarget));
    await Promise.all(parking.map((part) => this.#subscription(part.settings)));

    // Recorded first, so that no message can reach a worker before the pattern that asked for it.
    const existed = Boolean(await client.findSubscription(names.subscription({ kind: 'queue', name: queue.name })));
    const recorded = await this.#record(queue.name, layout.entries);
    const feeds = layout.feeds.filter((feed) => feed.settings.topic !== existing?.topic);
    await Promise.all([
      ...layout.work.map((part) => this.#subscription(part.settings)),
      ...feeds.map((feed) => this.#feed(feed)),
    ]);
    return { widened: existed && recorded };
  }

  /** A wait takes its backstop and its guarantees from its queue, since a mere sender knows neither. */
  async wait(name: string, delay: number): Promise<void> {
    const { names, settings, client } = this.#directory;
    const inbox = await client.findSubscription(names.subscription({ kind: 'queue', name }));
    if (!inbox) throw missing(`Queue ${name}`);
    const deadLetterPolicy = (inbox.deadLetterPolicy ?? undefined) as NewSubscription['deadLetterPolicy'];
    const inherited = { deadLetterPolicy, enableExactlyOnceDelivery: Boolean(inbox.enableExactlyOnceDelivery) };
    await this.#subscription(partFor(names, settings, { kind: 'wait', name, delay }, inherited).settings, {});
  }

  async #adopt({ subscription, settings }: Source, queue: QueueSpec): Promise<SubscriptionSettings> {
    const found = settings ?? (await this.#directory.client.findSubscription(subscription));
    if (!found)
      throw new BrokerError('not-found', `${subscription}, which queue ${queue.name} is to adopt, does not exist.`);
    if (isPushed(found)) {
      throw new ConfigError(
        `${subscription} is a push or export subscription, so queue ${queue.name} cannot pull from it. Make it a pull subscription, or rename the queue.`,
      );
    }
    checkGuarantees(found, {
      enableMessageOrdering: queue.ordered,
      enableExactlyOnceDelivery: readBlock(queue).exactlyOnce,
    });
    return found;
  }

  async #subscription(
    wanted: NewSubscription,
    guarantees: Partial<NewSubscription> = wanted,
  ): Promise<SubscriptionSettings> {
    const { client } = this.#directory;
    let found = await client.findSubscription(wanted.name);
    if (!found && this.#creates) {
      await this.topic(wanted.topic);
      found = (await client.create('createSubscription', wanted)) ?? (await client.findSubscription(wanted.name));
    }
    if (!found) throw missing(`Subscription ${wanted.name}${wanted.filter ? ` with the filter ${wanted.filter}` : ''}`);
    const error = disconnection(found, wanted.topic);
    if (error) throw error;
    checkGuarantees(found, guarantees);
    return found;
  }

  // A filter cannot be edited. A second subscription for all that the first leaves out widens it with no duplicates.
  async #feed({ queue, topic, subscriptions, settings }: Feed): Promise<void> {
    const filter = (await this.#subscription(settings)).filter ?? '';
    if (covers(filter, subscriptions, this.#directory.settings.keyAttribute)) return;
    await this.#subscription({
      ...settings,
      name: this.#directory.names.feed(queue, 'rest', topic),
      filter: complementOf(filter),
    });
  }

  /** Resolves with whether any of the entries was new. */
  async #record(queue: string, entries: readonly Entry[]): Promise<boolean> {
    const { client, names } = this.#directory;
    const records = await this.#directory.records(queue);
    const before = records.length;
    for (;;) {
      const known = new Set(records.flat());
      const unknown = entries.filter((entry) => !known.has(entry));
      const [labels] = toLabels(unknown);
      if (!labels) return records.length > before;
      if (!this.#creates) throw missing(`The record of ${unknown[0]} for queue ${queue}`);
      const name = names.record(queue, records.length + 1);
      const created = await client.create('createTopic', { name, labels });
      // If another worker was first, its record may hold other entries, and ours go in the next.
      const written = created ? labels : (await client.findTopic(name))?.labels;
      if (!written) throw new BrokerError('transient', `${name} was just created, and cannot be read yet.`);
      records.push(fromLabels(written));
    }
  }
}
