import { Chain } from '../chain.ts';
import { isSameQueue, NO_PROGRESS, readProgress } from '../marks.ts';
import { BrokerError } from '../transport/broker-error.ts';
import type { Address, Delivery } from '../transport/envelope.ts';
import type { Receiver } from '../transport/receiver.ts';
import type { ByteWindow } from './byte-window.ts';
import { Inlets } from './inlets.ts';
import type { Intake } from './intake.ts';
import { Job } from './job.ts';
import { Polling } from './polling.ts';
import { Receipts, type Settlement } from './receipts.ts';
import type { Scope } from './scope.ts';
import { Streaming } from './streaming.ts';

/** What a line reads, and who takes what arrives. */
export interface Source {
  readonly address: Address;
  /** The most messages to hold now. */
  capacity(): number;
  arrive(job: Job): void;
  /** Hands a message back in another way than the broker's release. */
  handBack?(job: Job): void;
}

/**
 * One open receiver and the messages held on it. An ordered line never hands back a single message, which could
 * reorder its key: it retires, and its feed opens another.
 */
export class Line {
  readonly source: Address;
  /** Resolves once the receiver is closed, with the error if it failed. */
  readonly ended: Promise<BrokerError | undefined>;
  capacity = 0;
  /** Nothing on this line starts any more. */
  frozen = false;
  closed = false;
  readonly #scope: Scope;
  readonly #owner: Source;
  readonly #receiver: Receiver;
  readonly #intake: Intake;
  readonly #inlets: Inlets | undefined;
  /** Whether ordered messages go back by the closing of the receiver, and not by a release. */
  readonly #returnsByClosing: boolean;
  readonly #receipts: Receipts;
  readonly #window: ByteWindow;
  readonly #lease: number;
  readonly #held = new Chain<Job>();
  /** What several inlets brought beyond the capacity. It is leased like the rest, and passed on in order. */
  readonly #reserve = new Chain<Job>();
  #heldBytes = 0;
  #settling = 0;
  #returning = 0;
  #end!: (error: BrokerError | undefined) => void;
  #onQuiet: (() => void) | undefined;
  #retiring = false;

  constructor(scope: Scope, owner: Source, receiver: Receiver, window: ByteWindow) {
    const { plan, runtime } = scope;
    this.source = owner.address;
    this.ended = new Promise((resolve) => {
      this.#end = resolve;
    });
    this.#scope = scope;
    this.#owner = owner;
    this.#receiver = receiver;
    this.#window = window;
    this.#lease = runtime.transport.limits.lease ? plan.lease : Number.POSITIVE_INFINITY;
    if ('inlets' in receiver) {
      this.#inlets = new Inlets(scope, this, receiver);
      this.#intake = new Streaming(scope, this, this.#inlets);
    } else {
      this.#intake = 'receive' in receiver ? new Polling(scope, this, receiver) : new Streaming(scope, this, receiver);
    }
    this.#returnsByClosing = plan.ordered && !runtime.transport.limits.releaseKeepsOrder && !this.#inlets;
    this.#receipts = new Receipts(scope, receiver, !plan.ordered && owner.address.kind !== 'suspect', {
      acksMayWait: () => !this.frozen && this.#intake.acksMayWait(this.#settling),
      settled: (job) => this.#drop(job, true),
      lost: (job, error) => this.lose(job, error),
    });
  }

  get held(): number {
    return this.#held.size - this.#reserve.size;
  }

  /** What counts against the capacity. Acks that linger for a fuller batch must not starve it. */
  get occupied(): number {
    return this.#held.size - Math.min(this.#settling, this.#receipts.lingering);
  }

  get spareBytes(): number {
    return this.#scope.plan.prefetchBytes - this.#heldBytes;
  }

  start(): Promise<void> {
    this.capacity = this.#wantedCapacity();
    return this.#intake.start();
  }

  accept(delivery: Delivery): void {
    const { runtime, vitals, sweep, plan } = this.#scope;
    // Closing gives these back in their order, and keeping them meanwhile would only cost memory.
    if (this.closed || (this.frozen && this.#returnsByClosing)) return;
    const now = runtime.clock.now();
    const stamped = delivery.marks?.queue;
    const isOurs = stamped !== undefined && isSameQueue(runtime.transport, stamped, plan.queue);
    const job = new Job(
      this,
      delivery,
      isOurs ? readProgress(delivery.marks, stamped, now) : NO_PROGRESS,
      now,
      this.#lease,
    );
    vitals.lastContact = job.receivedAt;
    job.place = this.#held.add(job);
    this.#heldBytes += delivery.body.length;
    sweep.arm();
    if (this.#window.observe(delivery.body.length, this.#heldBytes, this.#held.size)) this.resize();
    if (job.state !== 'waiting') return;
    if (this.frozen || (this.#surplus > 0 && this.#intake.overAsked)) this.handBack(job);
    else if (this.#inlets && (this.held > this.capacity || this.#reserve.size > 0))
      job.reservePlace = this.#reserve.add(job);
    else this.#owner.arrive(job);
  }

  /** Follows a change of capacity, and hands back the newest messages that no longer fit. */
  resize(): void {
    const before = this.capacity;
    this.capacity = this.#wantedCapacity();
    if (this.frozen || this.capacity === before) return;
    this.#intake.resize();
    if (this.capacity > before) return this.#drawOnReserve();
    const waiting = [...this.#held].filter((job) => job.state === 'waiting' && !this.#isEarly(job));
    for (const job of waiting.slice(Math.max(0, waiting.length - this.#surplus))) this.handBack(job);
  }

  /** Hears that a handler has nothing to do. */
  refill(): void {
    this.#intake.refill();
  }

  /** Sends lingering acks now. */
  hurry(): void {
    this.#receipts.hurry();
  }

  /** Resolves when a crash can no longer undo the acks made so far, or when that cannot be known. */
  acksRead(): Promise<void> {
    return this.#receipts.read();
  }

  settle(job: Job, how: Settlement): void {
    if (job.state === 'gone') return;
    if (job.state === 'returning') this.#returning--;
    job.state = 'settling';
    job.unpark();
    this.#settling++;
    this.#receipts.settle(job, how);
    if (this.#receipts.lingering > 0) this.#intake.refill();
    this.#scope.dispatcher.review(job);
  }

  /** Gives a message back to the broker with no attempt spent. */
  handBack(job: Job): void {
    if (job.state !== 'waiting') return;
    this.#reserve.remove(job.reservePlace);
    job.unpark();
    job.attemptOver(undefined);
    if (this.#owner.handBack) this.#owner.handBack(job);
    else if (!this.#scope.plan.ordered) this.settle(job, 'release');
    else {
      job.state = 'returning';
      this.#returning++;
      void this.retire();
      this.#scope.dispatcher.review(job);
      this.#checkQuiet();
    }
  }

  /** Lets go of a message that the broker will deliver again. It is neither copied nor settled. */
  lose(job: Job, error: BrokerError): void {
    if (job.state === 'gone') return;
    const { runtime, vitals, plan } = this.#scope;
    if (!this.closed) vitals.note('warn', 'Lost the lease of a message, which will be delivered again', error);
    for (const observer of runtime.observers) observer.leaseLost?.(plan.queue);
    if (plan.ordered) this.frozen = true;
    this.#drop(job, false);
    if (plan.ordered) void this.retire();
  }

  /** Renews leases, and hands back what could no longer be handled within the broker's hold. */
  sweep(now: number): void {
    const { maxIdle } = this.#scope.plan;
    const renewAt = now + (this.#lease * 2) / 3;
    for (const job of this.#held) {
      if (job.state === 'settling') continue;
      if (job.leaseEnd <= now) this.expire(job);
      else if (job.state === 'waiting' && now - job.receivedAt > maxIdle) this.handBack(job);
      else if (job.leaseEnd < renewAt && !job.renewing) this.#receipts.renew(job);
    }
  }

  expire(job: Job): void {
    this.lose(
      job,
      new BrokerError('lease-lost', 'It ran out before a heartbeat got through. Was the event loop blocked?'),
    );
  }

  /** Ends intake and admission, and hands back what is waiting. Running handlers keep their leases. */
  freeze(): void {
    this.frozen = true;
    if (!this.#scope.plan.ordered || this.#intake instanceof Polling) void this.#intake.stop();
    for (const job of this.#held) this.handBack(job);
    this.#receipts.hurry();
  }

  /** Freezes, waits for what is running and for its acks, and closes. */
  async retire(): Promise<void> {
    if (this.#retiring || this.closed) return;
    this.#retiring = true;
    this.freeze();
    await this.#quiet();
    await this.#scope.handover;
    if (!this.#returnsByClosing) {
      const stopped = this.#intake.stop();
      // A poll may take long to end, and what is already here need not wait for it.
      if (this.#intake instanceof Polling) this.#releaseReturning();
      await stopped;
      this.#releaseReturning();
      await this.#quiet();
    }
    await this.#close(undefined);
  }

  /** Gives up on the receiver, whose receipts are void. */
  fail(error: BrokerError): void {
    void this.#close(error);
  }

  #wantedCapacity(): number {
    const { plan, runtime } = this.#scope;
    const capacity = Math.min(this.#owner.capacity(), this.#window.count);
    if (this.capacity === 0 && [...this.#held].filter((job) => this.#isEarly(job)).length >= capacity) return 0;
    // Such a broker puts returned messages behind those returned earlier, so a narrower window would reorder them.
    return capacity > 0 && plan.ordered && !runtime.transport.limits.releaseKeepsOrder ? plan.prefetch : capacity;
  }

  /** Such a message stays when a gate shuts, or each shutting would spend one of its deliveries. */
  #isEarly(job: Job): boolean {
    return this.source.kind === 'wait' && job.parked;
  }

  get #surplus(): number {
    return this.#held.size - this.#settling - this.capacity;
  }

  #drawOnReserve(): void {
    while (this.#reserve.first && this.held < this.capacity && !this.frozen) {
      const job = this.#reserve.first;
      this.#reserve.remove(job.reservePlace);
      this.#owner.arrive(job);
    }
  }

  #releaseReturning(): void {
    for (const job of this.#held) if (job.state === 'returning') this.settle(job, 'release');
  }

  #drop(job: Job, ok: boolean): void {
    if (!this.#held.remove(job.place)) return;
    this.#reserve.remove(job.reservePlace);
    if (job.state === 'settling') this.#settling--;
    if (job.state === 'returning') this.#returning--;
    this.#heldBytes -= job.delivery.body.length;
    job.state = 'gone';
    if (!ok) {
      job.unpark();
      if (job.open) job.open.abandon('lease-lost');
      else if (!job.calling) job.attemptOver(undefined);
    }
    job.settled(ok);
    this.#scope.dispatcher.review(job);
    this.#drawOnReserve();
    this.#intake.refill();
    this.#checkQuiet();
  }

  #quiet(): Promise<void> {
    return new Promise((resolve) => {
      this.#onQuiet = resolve;
      this.#checkQuiet();
    });
  }

  #checkQuiet(): void {
    if (this.#held.size === this.#returning) this.#onQuiet?.();
  }

  async #close(error: BrokerError | undefined): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    this.frozen = true;
    void this.#intake.stop();
    for (const job of this.#held) {
      if (error && job.state !== 'returning') this.lose(job, error);
      else this.#drop(job, true);
    }
    this.#receipts.close(error ?? new BrokerError('lease-lost', 'The receiver is closed'));
    this.#scope.vitals.recover(this);
    await this.#inlets?.close();
    await this.#receiver.close();
    this.#end(error);
  }
}
