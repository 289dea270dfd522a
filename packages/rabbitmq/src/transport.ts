import type { Limits, Transport } from '@ackord/core/transport';
import { readBlock } from './block.ts';
import { openBrowser } from './browser.ts';
import { depths, listQueues, listWaits } from './depths.ts';
import { definitions, describe } from './describe.ts';
import { encode } from './encode.ts';
import { inspect } from './inspect.ts';
import { limits } from './limits.ts';
import { Link } from './link.ts';
import { Management } from './management.ts';
import { waitName } from './names.ts';
import { type RabbitmqOptions, readSettings, type Settings } from './options.ts';
import { Provisioner } from './provisioner.ts';
import { Publisher } from './publisher.ts';
import { openReceiver } from './receiver.ts';
import { spill } from './spill.ts';
import { Survey } from './survey.ts';

function limitsFor({ consumerTimeout, maxMessageBytes }: Settings): Limits {
  const message = { ...limits.queueMessage, maxBytes: maxMessageBytes };
  return { ...limits, maxHold: consumerTimeout, queueMessage: message, topicMessage: message };
}

/** All that lives from `connect` to `close`. Each connection is opened on first use. */
class Session {
  readonly main: Link;
  readonly publisher: Publisher;
  readonly survey: Survey;
  readonly provisioner: Provisioner;
  readonly #publishing: Link;
  closed = false;

  constructor(settings: Settings) {
    const { managementUrl, callTimeout } = settings;
    this.main = new Link(settings, 'consumers');
    this.#publishing = new Link(settings, 'publisher');
    this.publisher = new Publisher(this.#publishing, callTimeout);
    this.survey = new Survey(this.main, managementUrl ? new Management(managementUrl, settings) : undefined);
    this.provisioner = new Provisioner(this.survey);
  }

  async close(): Promise<void> {
    this.closed = true;
    this.survey.management?.close();
    await Promise.all([this.main.close(), this.#publishing.close()]);
  }
}

/** The transport for RabbitMQ 3.10 and later. It connects when its app starts. */
export function rabbitmq(options: RabbitmqOptions): Transport<number> {
  const settings = readSettings(options);
  const timeout = settings.callTimeout;
  let session = new Session(settings);
  let provisions = false;

  return {
    name: 'rabbitmq',
    system: 'rabbitmq',
    limits: limitsFor(settings),

    async connect({ provision }) {
      provisions = provision !== 'none';
      if (session.closed) session = new Session(settings);
      await session.main.connection();
      await session.survey.management?.check();
    },
    close: () => session.close(),

    prepareTopic: (topic, mode) => session.provisioner.topic(topic, mode),
    prepareQueue: (queue, mode) => session.provisioner.queue(queue, mode).then(() => ({ widened: false })),
    prepareWait: (queue, delay, mode) => session.provisioner.wait(queue, delay, mode),
    checkQueue: (queue) => session.survey.ready(queue).then(() => undefined),

    async publish(to, messages) {
      const name = await session.survey.nameOf(to);
      const kind = to.kind === 'topic' ? 'topic' : 'queue';
      return session.publisher.send(messages.map((each) => encode(each.copy ? spill(each) : each, kind, name)));
    },
    sizeOf: (_to, message) => message.body.length,

    async open(from, receiving) {
      const name = await session.survey.nameOf(from);
      const { rejectDelay } = readBlock(receiving.queue);
      const loop = rejectDelay !== undefined && provisions ? waitName(from.name, rejectDelay) : undefined;
      return openReceiver(await session.main.connection(), { name, loop, timeout }, receiving);
    },
    browse: (from) => openBrowser(from, { survey: session.survey, publisher: session.publisher, timeout }),

    inspect: (queue) => inspect(session.survey, queue),
    depths: (queue, hints) => depths(session.survey, queue, hints),
    listWaits: (queue) => listWaits(session.survey, queue),
    listQueues: () => listQueues(session.survey),

    describe,
    exporters: { definitions: (topology) => definitions(topology, settings.vhost) },
  };
}
