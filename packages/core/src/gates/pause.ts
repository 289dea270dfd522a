import type { Gate } from './gate.ts';

/** The gate behind `pause()` and `resume()`. It exists before its consumer runs, so a consumer can start paused. */
export class PauseGate implements Gate {
  #paused = false;
  #changed: (() => void) | undefined;

  attach(changed: () => void): this {
    this.#changed = changed;
    return this;
  }

  set(paused: boolean): void {
    this.#paused = paused;
    this.#changed?.();
  }

  capacity(): number {
    return this.#paused ? 0 : Number.POSITIVE_INFINITY;
  }

  admits(): boolean {
    return !this.#paused;
  }

  status(): string | undefined {
    return this.#paused ? 'pause() was called' : undefined;
  }
}
