// Takes a census before and after a load, and prints both. Arguments: the load, a URL and a count.
import { randomUUID } from 'node:crypto';
import { createApp, type Message } from 'ackord';
import { silent } from '../silent.ts';
import { census } from './census.ts';
import { until } from './worker-process.ts';

const [load, url, count] = [process.argv[2], process.argv[3], Number(process.argv[4])];
const quiet = () => {};
const app = createApp({ url, logger: silent, sendTimeout: load === 'away' ? '3s' : '2m' });
const padding = 'x'.repeat(1000);
const queue = `q${randomUUID()}`;

const sendAll = (to: string, length: number, bodyOf: (n: number) => unknown, keyOf = (): string => undefined) =>
  Promise.all(Array.from({ length }, (_, n) => app.send(to, bodyOf(n), { orderingKey: keyOf() })));

/** Acks, retries and dead letters, unordered and with ever new ordering keys. */
async function steady(sideEffect: (message: Message) => void = quiet) {
  let [sent, finished] = [0, 0];
  const options = { concurrency: 50, retry: { immediate: 1, delays: [10] }, onDeadLetter: () => finished++ };
  const handler = (message: Message<number>) => {
    sideEffect(message);
    if (message.body % 10 === 0) message.signal.addEventListener('abort', quiet);
    if (message.body === 0 || (message.body % 50 === 0 && message.attempt === 1)) throw new Error('Failing as told');
    finished++;
  };
  app.consume(queue, options, handler);
  app.consume(`${queue}-ordered`, { ...options, ordered: true }, handler);
  await app.start();
  const pass = async (total: number) => {
    for (; sent < total; sent += 1000) {
      await Promise.all([sendAll(queue, 800, Number), sendAll(`${queue}-ordered`, 200, Number, randomUUID)]);
      await until('the consumers to catch up', () => finished >= sent - 2000);
    }
    await until('the last message', () => finished >= sent && app.health().consumers.every(({ held }) => held === 0));
    return census();
  };
  return { before: await pass(count / 5), after: await pass(count) };
}

/** A consumer that is held up, before a backlog and then before one ten times as long. */
async function backlog() {
  app.consume(queue, () => new Promise(quiet));
  await app.start();
  const grow = async (by: number) => {
    for (let sent = 0; sent < by; sent += 500) await sendAll(queue, 500, () => padding);
    await until('a full prefetch', () => app.health().consumers[0].held >= 20);
    return census();
  };
  return { before: await grow(count / 10), after: await grow(count * 0.9), held: app.health().consumers[0].held };
}

/** A producer that awaits nothing, with no broker to answer. */
async function away() {
  const refusals: Record<string, { count: number; message: string }> = {};
  let open = 0;
  const refused = ({ name, message }: Error) => {
    refusals[name] = { count: (refusals[name]?.count ?? 0) + 1, message };
  };
  const flood = async (length: number) => {
    open += length;
    for (let n = 0; n < length; n++)
      void app
        .send(queue, n)
        .catch(refused)
        .then(() => open--);
    await until('every send to be answered', () => open === 0);
    return census();
  };
  return { before: await flood(1), after: await flood(count), refusals };
}

const leaking = () =>
  steady((message) => {
    if (Number(message.body) % 20 === 1) process.on('exit', () => message).setMaxListeners(0);
    if (Number(message.body) % 20 === 2) setTimeout(quiet, 1e9, padding.split(''));
  });

console.log(JSON.stringify(await { steady, backlog, away, leaking }[load]()));
process.exit();
