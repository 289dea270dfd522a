import type { Message } from '../message.ts';
import type { Action } from '../retry/action.ts';
import type { Gate } from './gate.ts';

/** A consumer's gates, asked as one. */
export class GateSet {
  readonly #gates: readonly Gate[];

  constructor(gates: readonly Gate[]) {
    this.#gates = gates;
  }

  capacity(): number {
    return Math.min(...this.#gates.map((gate) => Math.floor(gate.capacity?.() ?? Number.POSITIVE_INFINITY)));
  }

  admits(): boolean {
    for (const gate of this.#gates) if (gate.admits?.() === false) return false;
    return true;
  }

  started(message: Message): void {
    for (const gate of this.#gates) gate.started?.(message);
  }

  /** Tells every gate, and gives the action that stands after their waivers. */
  observe(message: Message, action: Action): Action {
    const failed = action.type === 'retry' || (action.type === 'dead-letter' && action.reason === 'exhausted');
    let result = action;
    for (const gate of this.#gates) {
      const delay = gate.observe?.(message, action, failed);
      if (failed && delay !== undefined) result = { type: 'release', delay, error: action.error };
    }
    return result;
  }

  status(): string | undefined {
    return this.#gates.map((gate) => gate.status?.()).find(Boolean);
  }

  stop(): void {
    for (const gate of this.#gates) gate.stop?.();
  }
}
