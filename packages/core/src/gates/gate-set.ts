import type { Cancel } from '../clock.ts';
import { ConfigError } from '../config-error.ts';
import type { Vitals } from '../consumer/vitals.ts';
import { guarded, isThenable } from '../guard.ts';
import type { Message } from '../message.ts';
import type { Action } from '../retry/action.ts';
import type { Gate, GateContext, GateFactory } from './gate.ts';

const ASK_AGAIN_AFTER = 1000;

function wrongAnswer(wanted: string, answer: unknown): Error {
  if (isThenable(answer)) answer.then(undefined, () => {});
  return new Error(`It must return ${wanted}, not ${isThenable(answer) ? 'a promise' : String(answer)}`);
}

/** A consumer's gates, asked as one. One that cannot answer is shut until it can, and no other fault has an effect. */
export class GateSet {
  readonly #gates: Gate[] = [];
  readonly #context: GateContext;
  readonly #vitals: Vitals;
  #cancelAskAgain: Cancel | undefined;
  #stopped = false;

  constructor(factories: readonly GateFactory[], context: GateContext, vitals: Vitals) {
    this.#context = context;
    this.#vitals = vitals;
    try {
      for (const create of factories) this.#add(create(context));
    } catch (error) {
      this.stop();
      throw error;
    }
  }

  capacity(): number {
    try {
      const capacities = this.#gates.map((gate) => {
        const answer = gate.capacity ? gate.capacity() : Number.POSITIVE_INFINITY;
        if (typeof answer !== 'number' || Number.isNaN(answer)) throw wrongAnswer('a number', answer);
        return answer;
      });
      return Math.max(0, Math.floor(Math.min(...capacities)));
    } catch (error) {
      this.#unanswered('capacity', error);
      return 0;
    }
  }

  admits(): boolean {
    try {
      for (const gate of this.#gates) {
        const answer = gate.admits ? gate.admits() : true;
        if (answer === false) return false;
        if (answer !== true) throw wrongAnswer('true or false', answer);
      }
      return true;
    } catch (error) {
      this.#unanswered('admits', error);
      return false;
    }
  }

  started(message: Message): void {
    for (const gate of this.#gates) if (gate.started) this.#tell(gate, 'started', message);
  }

  /** Tells every gate, and gives the action that stands after their waivers. */
  observe(message: Message, action: Action): Action {
    const failed = action.type === 'retry' || (action.type === 'dead-letter' && action.reason === 'exhausted');
    let result = action;
    for (const gate of this.#gates) {
      const delay = gate.observe && this.#tell(gate, 'observe', message, action, failed);
      if (failed && typeof delay === 'number' && delay >= 0 && Number.isFinite(delay))
        result = { type: 'release', delay: Math.ceil(delay), error: action.error };
    }
    return result;
  }

  status(): string | undefined {
    return this.#gates.map((gate) => this.#tell(gate, 'status')).find(Boolean) as string | undefined;
  }

  stop(): void {
    this.#stopped = true;
    this.#cancelAskAgain?.();
    for (const gate of this.#gates) this.#tell(gate, 'stop');
  }

  #add(gate: Gate): void {
    if (typeof gate !== 'object' || gate === null || isThenable(gate)) {
      throw new ConfigError(
        `consume('${this.#context.queue}'): each of gates must return a gate at once: (context) => ({ admits: () => true })`,
      );
    }
    this.#gates.push(gate);
  }

  #tell(gate: Gate, method: keyof Gate, ...args: unknown[]): unknown {
    return guarded(
      () => (gate[method] as ((...args: unknown[]) => unknown) | undefined)?.apply(gate, args),
      (error) => this.#vitals.note('error', `A gate's ${method} failed`, error),
    );
  }

  #unanswered(method: keyof Gate, error: unknown): void {
    if (this.#stopped) return;
    this.#vitals.fail(this, `A gate's ${method} failed`, error);
    this.#cancelAskAgain ??= this.#context.clock.setTimer(ASK_AGAIN_AFTER, () => {
      this.#cancelAskAgain = undefined;
      this.#context.changed();
      if (!this.#cancelAskAgain) this.#vitals.recover(this);
    });
  }
}
