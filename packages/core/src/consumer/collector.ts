import type { Cancel } from '../clock.ts';
import type { Gate } from '../gates/gate.ts';
import type { BatchHandler, Message } from '../message.ts';
import { observed } from '../observer.ts';
import { decide } from '../retry/decide.ts';
import type { Runtime } from '../runtime.ts';
import type { Plan } from './plan.ts';

interface Entry {
  readonly message: Message;
  readonly tries: number;
  resolve(): void;
  reject(error: unknown): void;
}

/**
 * The last step of a batch consumer's per-message pipeline. As a gate, it keeps messages buffered, with their timeouts
 * not yet running, while every batch slot is taken.
 *
 * A throw cannot say which message caused it. So in-process tries go one message at a time, and so does a batch whose
 * failure would dead-letter or discard its messages.
 */
export class Collector implements Gate {
  readonly #plan: Plan;
  readonly #runtime: Runtime;
  readonly #handler: BatchHandler;
  readonly #changed: () => void;
  readonly #tries = new WeakMap<Message, number>();
  readonly #queued: Entry[][] = [];
  /** When each running batch began. */
  readonly #running = new Map<Entry[], number>();
  #forming: Entry[] = [];
  #cancelWait: Cancel | undefined;
  #hurried = false;

  constructor(plan: Plan, runtime: Runtime, handler: BatchHandler, changed: () => void) {
    this.#plan = plan;
    this.#runtime = runtime;
    this.#handler = handler;
    this.#changed = changed;
  }

  admits(): boolean {
    return this.#running.size < this.#plan.concurrency;
  }

  /** How many batches are still running past the timeout. */
  stuck(now: number): number {
    return [...this.#running.values()].filter((startedAt) => now - startedAt >= this.#plan.timeout).length;
  }

  /** Resolves or rejects as the message's batch does. */
  collect(message: Message): Promise<void> {
    return new Promise((resolve, reject) => {
      const { size = 1, wait = 0 } = this.#plan.batch ?? {};
      const entry = { message, tries: (this.#tries.get(message) ?? 0) + 1, resolve, reject };
      if (entry.tries > 1) return this.#enqueue([entry]);
      this.#forming.push(entry);
      if (this.#forming.length >= size || this.#hurried) this.#close();
      else this.#cancelWait ??= this.#runtime.clock.setTimer(wait, () => this.#close());
    });
  }

  /** Has no batch wait for more messages from now on. */
  hurry(): void {
    this.#hurried = true;
    this.#close();
  }

  #close(): void {
    const batch = this.#forming;
    this.#forming = [];
    this.#cancelWait?.();
    this.#cancelWait = undefined;
    if (batch.length > 0) this.#enqueue(batch);
  }

  #enqueue(batch: Entry[]): void {
    this.#queued.push(batch);
    this.#pump();
  }

  #pump(): void {
    while (this.#queued.length > 0 && this.admits()) void this.#run(this.#queued.shift() as Entry[]);
  }

  async #run(batch: Entry[]): Promise<void> {
    const live = batch.filter(({ message }) => !message.outcome);
    const failed = new Set<Entry>();
    this.#running.set(batch, this.#runtime.clock.now());
    try {
      await this.#call(live.map(({ message }) => message));
    } catch (error) {
      for (const entry of live) if (!entry.message.outcome) failed.add(entry);
      for (const entry of failed) this.#fail(entry, error, failed.size > 1);
    }
    for (const entry of batch) if (!failed.has(entry)) entry.resolve();
    this.#running.delete(batch);
    this.#pump();
    this.#changed();
  }

  async #call(messages: Message[]): Promise<void> {
    const call = async (): Promise<void> => void (await this.#handler(messages));
    if (messages.length > 0)
      await observed(this.#runtime.observers, (observer, next) => observer.batch?.(messages, next), call);
  }

  #fail(entry: Entry, error: unknown, hadCompany: boolean): void {
    const { message, tries } = entry;
    const { type } = decide(this.#plan.policy, { error, attempt: message.attempt, tries });
    this.#tries.set(message, tries);
    if (hadCompany && (type === 'dead-letter' || type === 'discard')) this.#queued.push([entry]);
    else entry.reject(error);
  }
}
