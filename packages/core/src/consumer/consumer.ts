import { systemClock, within } from '../clock.ts';
import type { GateContext } from '../gates/gate.ts';
import { GateSet } from '../gates/gate-set.ts';
import type { PauseGate } from '../gates/pause.ts';
import type { BatchHandler, Handler, Middleware } from '../message.ts';
import type { Runtime } from '../runtime.ts';
import { Background } from './background.ts';
import { Collector } from './collector.ts';
import { compose } from './compose.ts';
import { Dispatcher } from './dispatcher.ts';
import { Feeds } from './feeds.ts';
import type { ConsumerHealth, ConsumerState } from './health.ts';
import type { Plan } from './plan.ts';
import { Runner } from './runner.ts';
import type { Scope } from './scope.ts';
import { Settler } from './settler.ts';
import { Sweep } from './sweep.ts';
import { Vitals } from './vitals.ts';

/** After the deadline of `stop`: how long aborted handlers get to end before their messages pass to other workers. */
const ABORT_GRACE = 1000;
/** How long `stop` waits for the broker once handlers are done. It outlasts the longest long poll. */
const CLOSE_LIMIT = 22_000;
/** The same, for a broker that is already failing. */
const FAILING_CLOSE_LIMIT = 2000;

/** One running consumer: it puts the parts together, starts and stops them, and says how they are doing. */
export class Consumer implements Scope {
  readonly runtime: Runtime;
  readonly plan: Plan;
  readonly vitals: Vitals;
  readonly background: Background;
  readonly sweep: Sweep;
  readonly gates: GateSet;
  readonly dispatcher: Dispatcher;
  readonly runner: Runner;
  readonly settler: Settler;
  readonly feeds: Feeds;
  handover: Promise<unknown> | undefined;
  readonly #collector: Collector | undefined;
  /** How long past its timeout a handler is stuck: one sweep aborts it, and it has until the next to end. */
  readonly #stuckAfter: number;
  #phase: 'starting' | 'consuming' | 'stopping' | 'stopped' = 'starting';

  constructor(
    runtime: Runtime,
    plan: Plan,
    handler: Handler | BatchHandler,
    middleware: readonly Middleware[],
    pause: PauseGate,
  ) {
    const { clock, logger, solitude, settings } = runtime;
    const { queue, concurrency, timeout, lease, ordered, slots } = plan;
    const changed = (): void => {
      // A gate may call this while it is being made, when nothing has asked it yet.
      this.feeds?.resize();
      this.dispatcher?.pump();
    };
    const waitUntil = (work: Promise<unknown>): void => this.background.add('Work passed to waitUntil failed', work);
    const stopped = runtime.closing;
    const context: GateContext = {
      queue,
      concurrency,
      timeout,
      ordered,
      slots,
      clock,
      logger,
      stopped,
      waitUntil,
      changed,
    };
    const collector = plan.batch && new Collector(plan, runtime, handler as BatchHandler, () => this.dispatcher.pump());
    const builtIn = [pause.attach(changed), solitude, ...(collector ? [collector] : [])].map((gate) => () => gate);
    const period = Math.max(1, Math.min(lease / 6, timeout / 10));
    const last: Handler = collector ? (message) => collector.collect(message) : (handler as Handler);

    this.runtime = runtime;
    this.plan = plan;
    this.#collector = collector;
    this.#stuckAfter = 2 * period;
    this.vitals = new Vitals(queue, clock, logger);
    this.background = new Background(this.vitals);
    this.sweep = new Sweep(clock, period, (now) => this.#visit(now));
    this.runner = new Runner(this, compose([...middleware, ...plan.use], last, context));
    this.gates = new GateSet([...builtIn, ...settings.gates, ...plan.gates], context, this.vitals);
    this.dispatcher = new Dispatcher(this);
    this.settler = new Settler(this);
    this.feeds = new Feeds(this);
    solitude.listen(() => this.dispatcher.pump());
  }

  async start(): Promise<void> {
    await this.feeds.start();
    if (this.#phase === 'starting') this.#phase = 'consuming';
  }

  /** Ends intake, lets handlers finish until `deadline`, flushes acks, and hands back the rest. */
  async stop(deadline: Promise<unknown>): Promise<void> {
    const { logger } = this.runtime;
    let unfinished = 'the broker answered; it will deliver again what was held';
    this.#phase = 'stopping';
    const drained = this.#drain(deadline);
    this.handover = this.plan.ordered ? drained : Promise.resolve();
    const closed = Promise.all([this.feeds.stop(), drained]).then(() => {
      unfinished = 'onDeadLetter, or work passed to waitUntil, had ended';
      return this.background.flushed();
    });
    this.#collector?.hurry();
    await drained;

    // These bound the end of a process, which happens in real time whatever the app's clock is.
    const closeBy = systemClock.now() + CLOSE_LIMIT;
    let done = false;
    do done = await within(systemClock, FAILING_CLOSE_LIMIT, closed);
    while (!done && !this.vitals.problem && systemClock.now() < closeBy);
    if (!done) logger.warn({ queue: this.plan.queue }, `Stopped before ${unfinished}`);
    this.feeds.abort();
    this.sweep.stop();
    this.gates.stop();
    this.#phase = 'stopped';
  }

  health(): ConsumerHealth {
    const now = this.runtime.clock.now();
    const { lastContact, lastError } = this.vitals;
    const { inFlight, oldestStart } = this.runner;
    const [state, detail] = this.#state(now);
    return {
      queue: this.plan.queue,
      ok: state === 'consuming' || state === 'paused',
      state,
      detail,
      inFlight,
      held: this.feeds.lines.reduce((sum, line) => sum + line.held, 0),
      oldestInFlightAge: oldestStart === undefined ? undefined : now - oldestStart,
      lastBrokerContact: lastContact === undefined ? undefined : new Date(lastContact),
      lastError: lastError && { message: lastError.message, at: new Date(lastError.at) },
    };
  }

  #state(now: number): [ConsumerState, string?] {
    if (this.#phase !== 'consuming') return [this.#phase];
    const stuck = this.#whatIsStuck(now);
    if (stuck) return ['stuck', stuck];
    if (this.vitals.problem) return ['recovering', this.vitals.problem];
    const status = this.gates.status();
    return status ? ['paused', status] : ['consuming'];
  }

  #whatIsStuck(now: number): string | undefined {
    const { slots, concurrency, ordered } = this.plan;
    const handlers = this.runner.stuck(now - this.#stuckAfter);
    if (handlers === 0) return undefined;
    if (handlers >= slots || (this.#collector?.stuck(now - this.#stuckAfter) ?? 0) >= concurrency)
      return 'Every slot is taken by a handler that has outlived its timeout';
    return ordered ? 'An ordering key is locked by a handler that has outlived its timeout' : undefined;
  }

  async #drain(deadline: Promise<unknown>): Promise<void> {
    const { logger } = this.runtime;
    if (await Promise.race([this.runner.drained(this.plan.ordered).then(() => true), deadline.then(() => false)]))
      return;
    logger.warn(
      { queue: this.plan.queue, handlers: this.runner.inFlight },
      'Aborting handlers that outlasted the deadline of stop',
    );
    this.runner.abandonAll();
    await within(systemClock, ABORT_GRACE, this.runner.drained(true));
  }

  #visit(now: number): boolean {
    const { lines } = this.feeds;
    for (const line of lines) line.sweep(now);
    this.runner.sweep(now);
    const stuck = this.#whatIsStuck(now);
    if (stuck) this.vitals.note('error', stuck, 'handlers must end when message.signal aborts');
    return this.runner.inFlight > 0 || lines.some((line) => line.held > 0);
  }
}
