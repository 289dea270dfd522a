import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { allBrokers, describeBroker } from '../brokers/index.ts';
import { activeTrace, eventually, inNewTrace, operationsOf, quietApp, registerTracing, spansOf } from './sdk.ts';

registerTracing();

const hex = (bytes: number) => randomBytes(bytes).toString('hex');

/** Sends as a program without Ackord does, with the broker's own client and its way of writing the header. */
const foreignProducers: Record<string, (url: URL, queue: string, traceparent: string) => Promise<unknown>> = {
  async 'amqp:'(url, queue, traceparent) {
    const connection = await (await import('amqplib')).connect(url.href);
    const channel = await connection.createConfirmChannel();
    channel.sendToQueue(queue, Buffer.from('{}'), { headers: { TraceParent: Buffer.from(traceparent) } });
    await channel.waitForConfirms();
    await connection.close();
  },
  async 'sqs:'(url, queue, traceparent) {
    const { SQS } = await import('@aws-sdk/client-sqs');
    const client = new SQS({ region: url.hostname, endpoint: url.searchParams.get('endpoint') ?? undefined });
    const { QueueUrl } = await client.getQueueUrl({ QueueName: queue });
    const MessageAttributes = { traceparent: { DataType: 'String', StringValue: traceparent } };
    await client.sendMessage({ QueueUrl, MessageBody: '{}', MessageAttributes });
    client.destroy();
  },
  async 'pubsub:'(url, queue, traceparent) {
    const { PubSub } = await import('@google-cloud/pubsub');
    const client = new PubSub({ projectId: url.hostname, apiEndpoint: url.searchParams.get('emulator') ?? undefined });
    const attributes = { googclient_traceparent: traceparent };
    await client.topic(`${queue}-topic`).publishMessage({ json: {}, attributes });
    await client.close();
  },
};

for (const broker of allBrokers) {
  describeBroker(broker, (running) => {
    /** A consumer that fails twice, dead-letters, and succeeds after a redrive. */
    async function story(t: Parameters<typeof quietApp>[0]) {
      const queue = `traced-${hex(4)}`;
      const app = quietApp(t, { url: running().url, retry: { immediate: 0, delays: ['1s'] } });
      const traces: unknown[] = [];
      app.consume(queue, { subscribe: [{ topic: `${queue}-topic` }] }, () => {
        if (traces.push(activeTrace()) < 3) throw new Error('down');
      });
      await app.start();
      const finish = async (traceId: string) => {
        await eventually(() => expect(operationsOf(queue)['dead-letter']).toBe(1));
        await inNewTrace(() => app.deadLetters(queue).redrive());
        await eventually(() => expect(operationsOf(queue).ack).toBe(1));
        expect(traces).toEqual([traceId, traceId, traceId]);
        expect(operationsOf(traceId)).toMatchObject({ process: 3, retry: 1, 'dead-letter': 1, ack: 1 });
      };
      return { app, queue, finish };
    }

    test.concurrent("every attempt and a redrive are in the producer's trace", async (t) => {
      const { app, queue, finish } = await story(t);
      // More headers than SQS has attributes.
      const headers = Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`h${index}`, 'x']));
      const traceId = await inNewTrace(() => app.publish(`${queue}-topic`, {}, { headers }));
      await finish(traceId);
      const [send] = spansOf(`${queue}-topic`);
      const attempts = spansOf(traceId).filter(({ name }) => name === `process ${queue}`);
      expect(attempts.map((span) => [span.attributes['ackord.attempt'], span.parentSpanContext?.spanId])).toEqual(
        [1, 2, 1].map((attempt) => [attempt, send?.spanContext().spanId]),
      );
      expect(send?.attributes['messaging.system.name']).toMatch(/^(ackord_embedded|rabbitmq|aws\.sqs|gcp\.pubsub)$/);
    });

    test.concurrent('so they are when the producer does not use Ackord', async (t) => {
      const { app, queue, finish } = await story(t);
      const [url, traceId] = [new URL(running().url), hex(16)];
      const traceparent = `00-${traceId}-${hex(8)}-01`;
      const produce = foreignProducers[url.protocol];
      await (produce ? produce(url, queue, traceparent) : app.send(queue, {}, { headers: { traceparent } }));
      await finish(traceId);
    });
  });
}
