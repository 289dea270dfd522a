/** Turns the limit on held bytes into a count of messages, which is all that most brokers understand. */
export class ByteWindow {
  /** Infinite until the limit has been passed. */
  count: number = Number.POSITIVE_INFINITY;
  readonly #limit: number;
  #typicalSize = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** Learns from a message that has just joined those held. Returns whether `count` changed. */
  observe(size: number, heldBytes: number, heldCount: number): boolean {
    const before = this.count;
    if (heldBytes > this.#limit) {
      this.#typicalSize = heldBytes / heldCount;
      this.count = Math.min(before, this.#fitting());
    } else if (before !== Number.POSITIVE_INFINITY) {
      this.#typicalSize += (size - this.#typicalSize) / 8;
      // Each change can cost a new subscription, so it widens only in large steps.
      if (this.#fitting() >= 4 * before) this.count = this.#fitting();
    }
    return this.count !== before;
  }

  // Half, since what is held when a window changes does not count against the new one.
  #fitting(): number {
    return Math.max(1, Math.floor(this.#limit / 2 / this.#typicalSize));
  }
}
