import type { Address, Transport } from '@ackord/core/transport';
import { BrokerError } from '@ackord/core/transport';
import { PubsubBrowser, type Shelf } from './browser.ts';
import { Client } from './client.ts';
import { describe } from './describe.ts';
import { Destinations } from './destinations.ts';
import { Directory, type Source } from './directory.ts';
import { inspect } from './inspect.ts';
import { layoutOf } from './layout.ts';
import { limits } from './limits.ts';
import { idOf, type PrivateAddress } from './names.ts';
import { type PubsubOptions, readSettings } from './options.ts';
import { Provisioner } from './provision.ts';
import { publisherOf } from './publisher.ts';
import { receiverOf } from './receiver.ts';
import type { Receipt } from './settle.ts';
import { terraform } from './terraform.ts';
import { encode, sizeOf } from './wire.ts';

function readable(address: Address): PrivateAddress {
  if (address.kind !== 'topic') return address;
  throw new BrokerError('fatal', `Topic ${address.name} cannot be read: only a queue that subscribes to it can.`);
}

async function shelfOf(directory: Directory, from: PrivateAddress): Promise<Shelf> {
  const subscription =
    from.kind === 'dead' ? (await directory.deadLetters(from.name)).subscription : directory.names.subscription(from);
  const [settings, recorded] = await Promise.all([directory.peek(subscription), directory.recorded(from.name)]);
  return { subscription, settings, adopters: new Map(recorded?.adopted ? [[idOf(recorded.adopted), from.name]] : []) };
}

/** The transport for Google Cloud Pub/Sub. */
export function pubsub(options: PubsubOptions): Transport {
  const settings = readSettings(options);
  const client = new Client(settings);
  const directory = new Directory(client, settings);
  const destinations = new Destinations(directory);
  const { names } = directory;

  const transport: Transport<Receipt> = {
    name: 'pubsub',
    system: 'gcp_pubsub',
    limits,

    connect: async () => void (await client.connection()),
    close: async () => client.close(),

    async prepareTopic({ name }, mode) {
      if (mode !== 'none') await new Provisioner(directory, mode).topic(names.topic({ kind: 'topic', name }));
    },
    async prepareQueue(queue, mode) {
      // Wrong options and names are refused before anything is created.
      layoutOf(names, settings, queue);
      return mode === 'none' ? { widened: false } : new Provisioner(directory, mode).queue(queue);
    },
    async prepareWait(queue, delay, mode) {
      if (mode !== 'none') await new Provisioner(directory, mode).wait(queue, delay);
    },
    checkQueue: (queue) => directory.checkQueue(queue),

    publish: publisherOf(directory, destinations),
    sizeOf: (_to, message) => sizeOf(encode(message, settings.keyAttribute)),

    async open(from, receiverOptions) {
      const sources: Source[] =
        from.kind === 'queue'
          ? await directory.sources(receiverOptions.queue)
          : [{ subscription: names.subscription(readable(from)) }];
      return receiverOf(directory, sources, receiverOptions, () => destinations.forget(from));
    },
    browse: async (from, lease) => new PubsubBrowser(directory, await shelfOf(directory, readable(from)), lease),

    inspect: (queue) => inspect(directory, queue),
    // Pub/Sub's API has no counts. Only Cloud Monitoring does, minutes late.
    async depths(queue, hints) {
      await directory.checkQueue(queue);
      return { waiting: ((await directory.waits(queue)) ?? hints.waits).map((delay) => ({ delay })) };
    },
    listWaits: (queue) => directory.waits(queue),
    listQueues: () => directory.queues(),
    recordedSubscriptions: async (queue) => (await directory.recorded(queue))?.subscriptions,

    describe: (topology) => describe(names, settings, topology),
    exporters: { terraform: (topology) => terraform(names, settings, topology) },
  };
  return transport;
}
