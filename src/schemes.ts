import { ConfigError, type Schemes } from '@ackord/core';

/** Imports an adapter, and turns a missing client library into the command that installs it. */
async function withClient<Adapter>(client: string, load: () => Promise<Adapter>): Promise<Adapter> {
  try {
    return await load();
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (!code?.endsWith('MODULE_NOT_FOUND') || !message.includes(`'${client}`)) throw cause;
    throw new ConfigError(`This broker needs its client library. Run: npm install ${client}`, { cause });
  }
}

const embedded: Schemes[string] = async (url) => (await import('@ackord/embedded')).embedded({ url });
const rabbitmq: Schemes[string] = async (url) =>
  (await withClient('amqplib', () => import('@ackord/rabbitmq'))).rabbitmq({ url });

/** Each adapter is imported only when its URL is used. */
export const schemes: Schemes = {
  file: embedded,
  memory: embedded,
  amqp: rabbitmq,
  amqps: rabbitmq,
  sqs: async (url) => (await import('@ackord/sqs')).sqs({ url }),
  pubsub: async (url) => (await withClient('@google-cloud/pubsub', () => import('@ackord/pubsub'))).pubsub({ url }),
};
