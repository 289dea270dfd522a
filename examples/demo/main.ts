// An order service. Set ACKORD_URL to run it on another broker; nothing else changes.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createApp, type Message, PermanentError, retryPolicy } from 'ackord';
import { chapter, Progress, say } from './story.ts';

interface Order {
  item: string;
  currency: string;
}

const currencies = new Set(['EUR']);
const policy = retryPolicy({ immediate: 0, delays: ['1s', '2s'] });
const app = createApp({ retry: policy });

// Ids are unique to this run, so that what an interrupted run left behind does not join the story.
const run = randomUUID().slice(0, 8);
const progress = new Progress();

async function charge({ body: order, attempt, signal }: Message<Order>) {
  if (!currencies.has(order.currency)) throw new PermanentError(`no exchange rate for ${order.currency}`);
  if (order.item === 'lamp' && attempt < 3) throw new Error('the payment gateway is busy');
  if (order.item === 'piano') await sleep(5000, undefined, { signal });
}

app.use((next) => async (message) => {
  if (!message.id.startsWith(run)) return;
  const { item } = message.body as Order;
  try {
    await next(message);
    say(`${item}: charged on attempt ${message.attempt}`);
    progress.reached(`${item} charged`);
  } catch (error) {
    say(`${item}: attempt ${message.attempt} failed: ${(error as Error).message}`);
    throw error;
  }
});

app.consume<Order>(
  'demo-billing',
  {
    subscribe: [{ topic: 'demo-orders', key: 'order.*' }],
    lease: '3s',
    onDeadLetter: ({ id }) => progress.reached(`${id} dead`),
  },
  charge,
);

async function order(item: string, currency = 'EUR') {
  const id = `${run}-${item}`;
  say(`${item}: ordered in ${currency}`);
  await app.publish('demo-orders', { item, currency }, { id, key: 'order.created' });
  return id;
}

await app.start();
console.log(`Billing is consuming orders. Its retry policy: ${policy.describe()}.`);

chapter('A success');
await order('book');
await progress.until('book charged');

chapter('A retry that recovers. The broker holds each wait, so other orders flow meanwhile.');
await Promise.all([order('lamp'), sleep(1500).then(() => order('pen'))]);
await progress.until('pen charged');
await progress.until('lamp charged');

chapter('A 5s handler with a 3s lease. Where a lease would run out, heartbeats renew it, so the order comes once.');
await order('piano');
await progress.until('piano charged');

chapter('A poison message goes to the dead-letter queue, with its cause.');
const id = await order('clock', 'CHF');
await progress.until(`${id} dead`);
const deadLetters = app.deadLetters('demo-billing');
for await (const { raw, reason, attempts, error } of deadLetters.list({ id })) {
  say(`dead letter: ${Buffer.from(raw)}`);
  say(`  reason ${reason}, attempts ${attempts}, ${error.name}: ${error.message}`);
}

chapter('Once the fault is fixed, a redrive sends it back.');
currencies.add('CHF');
say('added an exchange rate for CHF; redriving');
await deadLetters.redrive({ id });
await progress.until('clock charged');

await app.stop();
console.log('\nAll five orders were charged, and the app has stopped.');
