import { setTimeout as sleep } from 'node:timers/promises';
import { inFlight, orderOf, quantile, type Sample, type Task } from '../task.ts';
import { type Client, fail, type Handle } from './client.ts';
import { Meter } from './meter.ts';

const SENDS_IN_FLIGHT = 200;

/** A number from 0 to 1 that looks random, and is the same for every client. */
function luck(n: number) {
  const mixed = Math.imul(n ^ (n >>> 7), 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

const handlers: Record<NonNullable<Task['handler']>, (meter: Meter) => Handle> = {
  empty: (meter) => async (order) => meter.count(order.n),
  short: (meter) => (order) => sleep(1 + Math.floor(luck(order.n) * 5)).then(() => meter.count(order.n)),
  uneven: (meter) => (order) => sleep(luck(order.n) < 0.05 ? 500 : 20).then(() => meter.count(order.n)),
  failing: (meter) => async (order) => {
    meter.count(order.n);
    throw new Error('The gateway is down');
  },
};

function checkingOrder(keys: number, handle: Handle): Handle {
  const turns = new Uint32Array(keys);
  return (order) => {
    if (turns[order.n % keys]++ !== Math.floor(order.n / keys)) fail(`Message ${order.n} came out of order`);
    return handle(order);
  };
}

function percentiles(latencies: Float64Array) {
  const warm = latencies.subarray(latencies.length / 4);
  return { p50: quantile(warm, 0.5), p99: quantile(warm, 0.99) };
}

export const workloads: Record<string, (client: Client, task: Task) => Promise<Sample>> = {
  async drain(client, { count, keys, handler = 'empty' }) {
    const meter = new Meter(count);
    const handle = handlers[handler](meter);
    await client.consume(keys ? checkingOrder(keys, handle) : handle);
    return meter.finished;
  },

  async publish(client, { count, bytes }) {
    const meter = new Meter(count);
    const latencies = new Float64Array(count);
    await inFlight(SENDS_IN_FLIGHT, count, async (n) => {
      const start = performance.now();
      await client.send(orderOf(n, bytes));
      latencies[n] = performance.now() - start;
      meter.count(n);
    });
    return { ...(await meter.finished), ...percentiles(latencies) };
  },

  /** From the call of `send` to the handler, with a message every millisecond however long the last one takes. */
  async latency(client, { count }) {
    const meter = new Meter(count);
    const times = new Float64Array(count);
    await client.consume(async ({ n }) => {
      times[n] = performance.now() - times[n];
      meter.count(n);
    });
    const sends = [];
    for (const start = performance.now(); sends.length < count; await sleep(1)) {
      while (sends.length < Math.min(count, performance.now() - start)) {
        times[sends.length] = performance.now();
        sends.push(client.send(orderOf(sends.length)));
      }
    }
    await Promise.all(sends);
    return { ...(await meter.finished), ...percentiles(times) };
  },

  async sendThenConsume(client, task) {
    const sending = await workloads.publish(client, task);
    const consuming = await workloads.drain(client, task);
    return {
      rate: 1 / (1 / sending.rate + 1 / consuming.rate),
      cpu: sending.cpu + consuming.cpu,
      requests: sending.requests + consuming.requests,
    };
  },
};
