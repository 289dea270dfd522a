// A strict Pub/Sub for tests. It does not model retention, expiry, retry policies, snapshots, schemas or push.
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Server, ServerCredentials, status } from '@grpc/grpc-js';
import { demand, Refusal } from './rules.ts';
import { Service } from './service.ts';
import type { Stream, Subscription } from './subscription.ts';
import { services, toStatus } from './wire.ts';

/** Something that goes wrong with the calls that it fits. Plain data, so that it can cross to another process. */
export interface Fault {
  /** A gRPC method, such as `Acknowledge`. Absent: every method. */
  method?: string;
  /** Part of the name of the call's topic or subscription. */
  resource?: string;
  /** How many calls it hits. Absent: all, until `heal`. */
  times?: number;
  /** Milliseconds to wait first. */
  delay?: number;
  /** Refuses the call. */
  code?: keyof typeof status;
  /** Refuses or hangs only after the call has taken effect, as when an answer is lost. */
  afterEffect?: boolean;
  /** Never answers. */
  hang?: boolean;
  /** Answers with an empty response, and does nothing. */
  swallow?: boolean;
  /** Refuses the first ack id of a call and every second one after it, with this reason. */
  ackIds?: 'TRANSIENT_FAILURE_INVALID_ACK_ID' | 'PERMANENT_FAILURE_INVALID_ACK_ID';
}

const refusalOf = (code: keyof typeof status) => new Refusal(status[code], `Injected ${code}.`);

export class PubsubServer {
  port = 0;
  readonly #service = new Service();
  readonly #grpc = new Server({
    'grpc.max_receive_message_length': -1,
    'grpc-node.max_session_memory': 1024,
    // The service drops a silent client after about 75 seconds. That is three default leases, and tests use leases of 10.
    'grpc.keepalive_time_ms': 10_000,
    'grpc.keepalive_timeout_ms': 20_000,
  });
  readonly #calls: Record<string, number> = {};
  readonly #answersPings: boolean;
  #faults: Fault[] = [];
  #sweep?: NodeJS.Timeout;

  /** Older emulators do not answer a stream's pings. */
  constructor({ answersPings = true } = {}) {
    this.#answersPings = answersPings;
  }

  async listen(port = 0) {
    for (const service of services) {
      const implemented = Object.keys(service).filter((method) => method in this.#service);
      const handlers = implemented.map((method) => [method, (call, done) => this.#unary(method, call.request, done)]);
      this.#grpc.addService(service, { ...Object.fromEntries(handlers), StreamingPull: (call) => this.#stream(call) });
    }
    const bind = promisify(this.#grpc.bindAsync.bind(this.#grpc));
    this.port = await bind(`127.0.0.1:${port}`, ServerCredentials.createInsecure());
    this.#sweep = setInterval(() => this.#expire('', Date.now()), 200);
    return this;
  }

  stop() {
    clearInterval(this.#sweep);
    this.#grpc.forceShutdown();
  }

  inject(fault: Fault) {
    this.#faults.push({ ...fault });
  }

  /** Removes the faults that were injected for `resource`, or all. */
  heal(resource?: string) {
    this.#faults = this.#faults.filter((fault) => resource !== undefined && fault.resource !== resource);
  }

  /** Ends open streams, as the real service does every few minutes. Here and below, `resource` is part of a name. */
  endStreams(resource = '', code: keyof typeof status = 'UNAVAILABLE') {
    for (const subscription of this.#matching(resource)) subscription.endStreams(refusalOf(code));
  }

  /** Leaves open streams open, but dead for good. */
  silenceStreams(resource = '') {
    for (const { streams } of this.#matching(resource)) for (const stream of streams) stream.silent = true;
  }

  /** Ends every lease now. */
  expireLeases(resource = '') {
    this.#expire(resource, Number.POSITIVE_INFINITY);
  }

  /** Deletes subscriptions with what they hold, and leaves their topics. */
  deleteSubscriptions(resource: string) {
    for (const { settings } of this.#matching(resource))
      this.#service.DeleteSubscription({ subscription: settings.name });
  }

  /** Totals over subscriptions. */
  stats(resource = '') {
    const totals = { received: 0, delivered: 0, acked: 0, nacked: 0, expired: 0, forwarded: 0 };
    const now = { unacked: 0, leased: 0, streams: 0, streamsOpened: 0 };
    for (const { counts, unacked, leased, streams, streamsOpened } of this.#matching(resource)) {
      for (const name of Object.keys(totals)) totals[name] += counts[name];
      now.unacked += unacked;
      now.leased += leased.size;
      now.streams += streams.length;
      now.streamsOpened += streamsOpened;
    }
    return { ...totals, ...now };
  }

  /** How often each method was called. */
  calls() {
    return { ...this.#calls };
  }

  #matching(resource: string) {
    return [...this.#service.subscriptions.values()].filter(({ settings }) => settings.name.includes(resource));
  }

  #expire(resource: string, now: number) {
    for (const subscription of this.#matching(resource)) {
      subscription.expire(now);
      subscription.wake();
    }
  }

  #faultFor(method: string, request): Fault {
    this.#calls[method] = (this.#calls[method] ?? 0) + 1;
    const name = request.subscription || request.name || request.topic || request.project;
    const fault = this.#faults.find(
      (each) => (each.method ?? method) === method && name?.includes(each.resource ?? '') && each.times !== 0,
    );
    if (fault?.times) fault.times--;
    return fault ?? {};
  }

  async #unary(method: string, request, done) {
    const { delay, code, afterEffect, hang, swallow, ackIds } = this.#faultFor(method, request);
    try {
      if (hang && !afterEffect) return;
      if (delay) await sleep(delay);
      if (code && !afterEffect) throw refusalOf(code);
      const injected = ackIds && ((index: number) => (index % 2 === 0 ? ackIds : undefined));
      const response = swallow ? {} : await this.#service[method](request, injected);
      if (code) throw refusalOf(code);
      if (!hang) done(null, response ?? {});
    } catch (error) {
      done(toStatus(error));
    }
  }

  #stream(call) {
    let subscription: Subscription | undefined;
    let stream: Stream | undefined;
    let pings = false;
    const take = (request) => {
      if (stream?.silent) return;
      if (stream) {
        const repeated = request.subscription || request.maxOutstandingMessages || request.maxOutstandingBytes;
        demand(!repeated && !request.protocolVersion, 'This field can only be set on the first request.');
        if (request.size === 0 && pings) call.write({});
      } else {
        const { code, hang } = this.#faultFor('StreamingPull', request);
        if (code) throw refusalOf(code);
        subscription = this.#service.subscription(request.subscription);
        stream = subscription.attach(call, request);
        stream.silent = Boolean(hang);
        pings = this.#answersPings && request.protocolVersion >= 1;
      }
      const { ackIds, modifyDeadlineAckIds, modifyDeadlineSeconds } = request;
      demand(modifyDeadlineAckIds.length === modifyDeadlineSeconds.length, 'Deadlines and ack ids differ in number.');
      if (ackIds.length > 0) subscription.settle(ackIds);
      for (const [index, ackId] of modifyDeadlineAckIds.entries())
        subscription.settle([ackId], modifyDeadlineSeconds[index]);
    };
    let ended = false;
    const leave = () => {
      ended = true;
      subscription?.detach(stream);
    };
    call.on('data', (request) => {
      try {
        if (!ended) take(request);
      } catch (error) {
        call.emit('error', toStatus(error));
      }
    });
    call.on('error', leave).on('cancelled', leave);
    call.on('drain', () => subscription?.wake());
    call.on('end', () => {
      leave();
      if (!stream?.silent) call.end();
    });
  }
}
