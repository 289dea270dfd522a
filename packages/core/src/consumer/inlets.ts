import type { MergingReceiver, Room } from '../transport/receiver.ts';
import type { Line } from './line.ts';
import type { Scope } from './scope.ts';
import { Tap } from './tap.ts';

/** Gives the several inlets of a receiver one window. */
export class Inlets {
  readonly #scope: Scope;
  readonly #line: Line;
  readonly #receiver: MergingReceiver;
  #taps: Tap[] = [];

  constructor(scope: Scope, line: Line, receiver: MergingReceiver) {
    this.#scope = scope;
    this.#line = line;
    this.#receiver = receiver;
  }

  /** As `StreamingReceiver.flow`. Nobody knows which inlet will be busy, so each may fill the whole room. */
  async flow(room: Room): Promise<void> {
    await this.close();
    if (room.count === 0 || this.#line.closed) return;
    this.#taps = this.#receiver.inlets(room).map((inlet) => new Tap(this.#scope, this.#line, inlet));
    await Promise.all(this.#taps.map((tap) => tap.open()));
  }

  /** Resolves once nothing more can arrive. */
  async close(): Promise<void> {
    await Promise.all(this.#taps.map((tap) => tap.close()));
  }
}
