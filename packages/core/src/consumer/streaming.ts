import { toBrokerError } from '../transport/broker-error.ts';
import type { StreamingReceiver } from '../transport/receiver.ts';
import type { Intake } from './intake.ts';
import type { Line } from './line.ts';
import type { Scope } from './scope.ts';

/** Keeps the broker's flow-control window equal to the line's capacity. */
export class Streaming implements Intake {
  readonly #scope: Scope;
  readonly #line: Line;
  readonly #receiver: Pick<StreamingReceiver, 'flow'>;
  #window = 0;
  #nextWindow = 0;
  #changing: Promise<void> | undefined;
  #stopped = false;

  constructor(scope: Scope, line: Line, receiver: Pick<StreamingReceiver, 'flow'>) {
    this.#scope = scope;
    this.#line = line;
    this.#receiver = receiver;
  }

  get overAsked(): boolean {
    return Math.max(this.#window, this.#nextWindow) > this.#line.capacity;
  }

  /** With all else settled and half the window open, it is the broker that sets the pace, and fewer acks speed it up. */
  acksMayWait(count: number): boolean {
    return count === this.#line.held && count * 2 < this.#window;
  }

  async start(): Promise<void> {
    this.#change();
    await this.#changing;
  }

  resize(): void {
    if (this.#nextWindow === this.#target) return;
    // A new window would let later messages of a key overtake those still held.
    if (this.#scope.plan.ordered && this.#nextWindow > 0) void this.#line.retire();
    else this.#change();
  }

  refill(): void {}

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#change();
    while (this.#changing) await this.#changing;
  }

  get #target(): number {
    return this.#stopped ? 0 : this.#line.capacity;
  }

  #change(): void {
    if (this.#changing || this.#window === this.#target || this.#line.closed) return;
    const count = this.#target;
    this.#nextWindow = count;
    this.#changing = this.#receiver
      .flow({ count, bytes: this.#scope.plan.prefetchBytes })
      .then(
        () => this.#scope.vitals.contact(),
        (error: unknown) => this.#line.fail(toBrokerError(error)),
      )
      .then(() => {
        this.#window = count;
        this.#changing = undefined;
        if (this.#stopped) this.#change();
        else this.resize();
      });
  }
}
