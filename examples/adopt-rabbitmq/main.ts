// Takes over a RabbitMQ queue and its backlog. Neither the queue nor its producer changes.
import { EventEmitter, once } from 'node:events';
import { createApp } from 'ackord';
import { runLegacyProducer } from './legacy.ts';

const url = process.env.ACKORD_URL;
if (!url?.startsWith('amqp')) throw new Error('Set ACKORD_URL to a RabbitMQ server to try this on: amqp://localhost');
await runLegacyProducer(url);

const app = createApp({ url, retry: { immediate: 0, delays: ['1s'] } });
const progress = new EventEmitter();
app.consume<{ number: number }>(
  'invoices',
  // With `managementUrl` in the URL, Ackord finds the queue's own dead-letter queue by itself.
  { deadLetterQueue: 'invoices.failed', onDeadLetter: () => progress.emit('dead') },
  ({ body, headers, attempt }) => {
    if (body.number === 3 && attempt === 1) throw new Error('the archive is busy');
    console.log(`filed invoice ${body.number} of ${headers.tenant} on attempt ${attempt}`);
    progress.emit(`filed ${body.number}`);
  },
);
await Promise.all([once(progress, 'filed 3'), once(progress, 'dead'), app.start()]);

for await (const { raw, reason } of app.deadLetters('invoices').list())
  console.log(`in invoices.failed, ${reason}: ${Buffer.from(raw)}`);
await app.stop();
