import { circuitBreaker, createApp, PermanentError, RetryAfterError, rateLimit } from 'ackord';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordingLogger, virtualKit } from './support.ts';
import {
  heldWaits,
  leaseless,
  merging,
  outage,
  override,
  streaming,
  withLimits,
  withReceivers,
} from './support-brokers.ts';

// Random consumers meet random events on the virtual clock. ACKORD_TEST_RUNS and ACKORD_TEST_SEED search further.
const RUNS = Number(process.env.ACKORD_TEST_RUNS ?? 10);
const SEED = Number(process.env.ACKORD_TEST_SEED ?? 1);
const TIMEOUT = 20_000;

const brokers = {
  'polling, exact waits, lingering acks': (transport) =>
    withLimits(transport, {
      settle: { maxCount: 3, maxParallel: 2, linger: 50 },
      poll: { maxCount: 3, maxParallel: 3 },
      publish: { maxCount: 3, maxParallel: 2 },
      waits: { kind: 'exact', max: 2000 },
    }),
  'streaming, tiers, no leases': (transport) =>
    withLimits(streaming(leaseless(transport)), { waits: { kind: 'tiers', max: 1e9 }, maxHold: 40_000 }),
  'streaming, held waits, leases': (transport, kit) => streaming(heldWaits(transport, kit.broker)),
  'merging, one key a call': (transport, kit) =>
    withLimits(merging(heldWaits(transport, kit.broker), kit.clock), {
      publish: { maxCount: 3, maxParallel: 2, inOrder: true, maxKeys: 2 },
    }),
};

const some = (...values) => fc.constantFrom(...values);
const call = fc.record({
  takes: some(0, 0, 0, 30, 900, 7000, TIMEOUT + 5000),
  ends: some('return', 'return', 'throw', 'throw', 'permanent', 'retry-after', 'retry', 'release', 'ack'),
  heedsSignal: fc.boolean(),
});
const scenario = fc.record({
  options: fc.record({
    ordered: fc.boolean(),
    concurrency: some(1, 2, 5),
    prefetch: some(undefined, 3, 7),
    prefetchBytes: some(undefined, undefined, 8),
    ack: some('auto', 'auto', 'manual'),
    retry: fc.record({ immediate: some(0, 1), immediateDelay: some(0, 200), delays: some([], [500], [500, 3000]) }),
  }),
  isBatch: some(false, false, true),
  gate: some(undefined, undefined, 'breaker', 'fast rate', 'slow rate'),
  messages: fc.array(
    fc.record({ key: some('a', 'b', 'c'), delay: some(0, 0, 0, 2500), calls: fc.array(call, { maxLength: 4 }) }),
    { minLength: 6, maxLength: 14 },
  ),
  events: fc.array(
    fc.record({
      after: some(0, 20, 600, 4000),
      worker: some(0, 1),
      what: some('pause', 'restart', 'hurried restart', 'outage', 'no confirms', 'slow broker', 'cut'),
      lasts: some(0, 300, 3000, 15_000),
    }),
    { maxLength: 6 },
  ),
});

/** Events after which a message may rightly be handled again, although its attempt ended. */
const DUPLICATING = ['outage', 'no confirms', 'cut'];

/** `clock`, keeping in `timers` those that would keep a process alive. */
const recordingTimers = (clock, timers) => ({
  now: () => clock.now(),
  setTimer(delay, callback) {
    const timer = { delay };
    const cancel = clock.setTimer(delay, () => timers.delete(timer) && callback());
    timers.add(timer);
    return () => timers.delete(timer) && cancel();
  },
});

class World {
  faults = [];
  attempts = [];
  /** What the broker has stored, per message: copies, less acks. */
  #copies = new Map();
  #succeeded = new Set();
  #calls = new Map();
  #workers = [];
  #troubles = [{}, {}];

  constructor(kit, broker, plan) {
    Object.assign(this, { kit, broker, plan });
  }

  async run() {
    const { kit, plan } = this;
    await Promise.all([this.#start(0), this.#start(1)]);
    const sends = plan.messages.map(({ key, delay }, index) => {
      this.#copies.set(`${index}`, 1);
      return kit.send('work', index, { id: `${index}`, orderingKey: key, delay: plan.options.ordered ? 0 : delay });
    });
    await Promise.all(sends);
    const events = [];
    for (const event of plan.events) {
      await kit.advance(event.after);
      events.push(this.#befall(event));
    }
    await kit.runUntil(Promise.all(events));
    for (let rounds = 0; rounds < 100 && this.#unfinished().length > 0; rounds++) await kit.advance(10_000);
    this.#check(this.#unfinished().length === 0, `stranded: ${this.#unfinished()}`);
    await kit.runUntil(Promise.all(this.#workers.map(({ app }) => app.stop())));
  }

  #unfinished() {
    return [...this.#copies].filter(([, count]) => count > 0).map(([id]) => id);
  }

  #check(holds, fault) {
    if (!holds) this.faults.push(`${this.kit.elapsed}: ${fault}`);
  }

  async #befall({ worker, what, lasts }) {
    const { app, receivers, timers } = this.#workers[worker];
    const trouble = this.#troubles[worker];
    if (what.endsWith('restart')) {
      await app.stop({ timeout: what === 'restart' ? '1m' : 0 });
      await this.kit.sleep(0);
      this.#check(timers.size === 0, `timers outlive stop: ${[...timers].map(({ delay }) => delay)}`);
      if (this.#workers[worker].app === app) await this.#start(worker);
    } else if (what === 'cut') for (const { fail } of receivers.splice(0)) fail(outage());
    else {
      if (what === 'pause') app.pause();
      trouble[what] = true;
      await this.kit.sleep(lasts);
      trouble[what] = false;
      app.resume();
    }
  }

  #start(index) {
    const { kit, plan } = this;
    const worker = { receivers: [], running: new Set(), timers: new Set() };
    const gates = {
      breaker: [circuitBreaker({ failures: 2, probeAfter: 1500 })],
      'fast rate': [rateLimit({ limit: 3 })],
      'slow rate': [rateLimit({ limit: 1, per: 1500 })],
    }[plan.gate];
    const base = kit.appOptions({ logger: recordingLogger(), observers: [this.#observer(worker)] });
    const transport = this.broker(this.#troubled(base.transport, worker, this.#troubles[index]), kit);
    const options = { ...plan.options, gates, timeout: TIMEOUT, lease: 6000 };
    worker.app = createApp({ ...base, transport, clock: recordingTimers(kit.clock, worker.timers) });
    if (plan.isBatch) worker.app.consumeBatch('work', { ...options, size: 3 }, (all) => this.#handle(worker, all));
    else worker.app.consume('work', options, (message) => this.#handle(worker, [message]));
    this.#workers[index] = worker;
    return worker.app.start().catch((error) => this.#check(/stopped while/.test(error.message), error.message));
  }

  async #handle(worker, messages) {
    const { ordered, concurrency, ack } = this.plan.options;
    const keys = [...worker.running].flat().concat(messages);
    worker.running.add(messages);
    this.#check(worker.running.size <= concurrency, 'too many handlers');
    this.#check(!ordered || new Set(keys.map((each) => each.orderingKey)).size === keys.length, 'a key ran twice');
    const scripts = messages.map(({ id, body }) => {
      this.#calls.set(id, (this.#calls.get(id) ?? 0) + 1);
      return this.plan.messages[body].calls[this.#calls.get(id) - 1] ?? { takes: 0, ends: 'return' };
    });
    try {
      const [{ takes, heedsSignal }] = scripts;
      if (takes) await this.kit.sleep(takes, heedsSignal ? messages[0].signal : undefined);
      messages.forEach((message, index) => {
        const { ends } = scripts[index];
        if (ends === 'throw') throw new Error('Failed');
        if (ends === 'permanent') throw new PermanentError('Never');
        if (ends === 'retry-after') throw new RetryAfterError(2300);
        if (ends === 'retry') void message.retry();
        else if (ends === 'release') void message.release(1200);
        else this.#succeeded.add(message.id);
        if (ends === 'ack' || (ends === 'return' && ack === 'manual')) void message.ack();
      });
    } finally {
      worker.running.delete(messages);
    }
  }

  #observer(worker) {
    const entries = new Map();
    return {
      attempt: (message, next) => {
        const { id, attempt, orderingKey: key } = message;
        const entry = { id, attempt, key, worker, startedAt: this.kit.elapsed };
        entries.set(message, entry);
        this.attempts.push(entry);
        return next();
      },
      concluded: (message, action) => Object.assign(entries.get(message) ?? {}, { action, endedAt: this.kit.elapsed }),
    };
  }

  /** `transport` in the worker's troubles, with a count of what the broker holds. */
  #troubled(transport, worker, trouble) {
    const copied = new Set();
    const reaching =
      (work) =>
      async (...args) => {
        if (trouble['slow broker']) await this.kit.sleep(400);
        if (trouble.outage) throw outage();
        return work(...args);
      };
    const publish = async (to, messages) => {
      const results = await transport.publish(to, messages);
      messages.forEach(({ id }, index) => {
        if (id === undefined || results[index]) return;
        if (to.kind !== 'dead') this.#copies.set(id, this.#copies.get(id) + 1);
        if (!trouble['no confirms']) copied.add(id);
      });
      if (trouble['no confirms']) throw outage();
      return results;
    };
    const tapped = withReceivers(transport, (receiver, _from, options) => {
      const ids = new Map();
      worker.receivers.push(options);
      return {
        receive: async (room, signal) => {
          const deliveries = await receiver.receive(room, signal);
          for (const { receipt, id } of deliveries) ids.set(receipt, id);
          return deliveries;
        },
        ack: reaching(async (receipts) => {
          const results = await receiver.ack(receipts);
          for (const id of receipts.filter((_, index) => !results[index]).map((receipt) => ids.get(receipt))) {
            this.#check(this.#succeeded.has(id) || copied.has(id), `${id} was acked with no success or copy`);
            this.#copies.set(id, this.#copies.get(id) - 1);
          }
          return results;
        }),
        release: reaching((receipts) => receiver.release(receipts)),
        extend: reaching((receipts, lease) => receiver.extend(receipts, lease)),
      };
    });
    return override(tapped, { publish: reaching(publish), open: reaching(tapped.open) });
  }
}

const isFinal = ({ action }) => action?.type === 'ack' || action?.type === 'dead-letter';

function faultsOf({ attempts, plan }) {
  const { ordered } = plan.options;
  const mayDuplicate = plan.events.some(({ what }) => DUPLICATING.includes(what));
  return attempts.flatMap((entry, index) => {
    const { id, key, attempt, startedAt, worker } = entry;
    const earlier = attempts.slice(0, index);
    const last = mayDuplicate ? undefined : earlier.findLast((each) => each.id === id);
    const explains = (each) =>
      each.id === id &&
      each.attempt === attempt - 1 &&
      each.action?.type === 'retry' &&
      each.endedAt + each.action.delay <= startedAt;
    const faults = [];
    if (!ordered && startedAt < plan.messages[id].delay) faults.push('came before its delay');
    if (attempt > 1 && !earlier.some(explains)) faults.push('is a retry that was not due');
    if (last && isFinal(last)) faults.push('was handled twice');
    if (last && !(last.endedAt <= startedAt)) faults.push('ran beside itself');
    // An ordered consumer counts and waits in memory, which another worker does not share.
    if (last?.action && (!ordered || earlier.every((each) => each.id !== id || each.worker === worker))) {
      if (startedAt < last.endedAt + (last.action.delay ?? 0)) faults.push('was retried early');
      if (attempt !== last.attempt + (last.action.type === 'retry' ? 1 : 0)) faults.push('was miscounted');
    }
    const overtakes = (other, before) =>
      before < Number(id) && other.key === key && !earlier.some((each) => each.id === `${before}` && isFinal(each));
    if (ordered && plan.messages.some(overtakes)) faults.push('overtook another of its key');
    return faults.map((fault) => `${startedAt}: ${id} ${fault}`);
  });
}

test.each(Object.keys(brokers))('the promises hold for random consumers and events: %s', async (name) => {
  for (const [run, plan] of fc.sample(scenario, { seed: SEED, numRuns: RUNS }).entries()) {
    const kit = await virtualKit({ patience: 0 });
    const world = new World(kit, brokers[name], plan);
    await world.run();
    const faults = [...world.faults, ...faultsOf(world)];
    expect.soft(faults, `run ${run}: ${JSON.stringify({ ...plan, messages: undefined })}`).toEqual([]);
  }
});
