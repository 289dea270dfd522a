import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { sleep } from '../clock.ts';
import { CONTENT_ENCODING } from '../codec/decode.ts';
import { copyOf, fingerprintOf } from '../copy.ts';
import { writeCause, writeProgress } from '../marks.ts';
import { refuseUnderInspection } from '../operations/inspection.ts';
import { callback, parseOptions } from '../parse-options.ts';
import type { Runtime } from '../runtime.ts';
import { BrokerError } from '../transport/broker-error.ts';
import type { Address, Delivery, Envelope, Marks } from '../transport/envelope.ts';
import { type DeadLetter, envelopeOf } from './dead-letter.ts';
import { compileFilter, type DeadLetterFilter } from './filter.ts';
import { type Match, type Pass, type PassOptions, pass, type Step } from './pass.ts';

/** Options of `redrive`. */
export interface RedriveOptions extends PassOptions {
  /** Counts what would be sent back, and changes nothing. */
  readonly dryRun?: boolean | undefined;
  /** The most messages to send back per second. */
  readonly rate?: number | undefined;
  /** Gives the bytes to send in place of the dead letter's. They are taken to be uncompressed. */
  readonly edit?: ((letter: DeadLetter) => Uint8Array) | undefined;
}

const passEntries = {
  signal: v.optional(v.instance(AbortSignal)),
  onProgress: v.optional(callback<PassOptions['onProgress']>()),
};
const passSchema = v.strictObject(passEntries);
const redriveSchema = v.strictObject({
  ...passEntries,
  dryRun: v.optional(v.boolean()),
  rate: v.optional(v.pipe(v.number(), v.gtValue(0))),
  edit: v.optional(callback<RedriveOptions['edit']>()),
});

const importSchema = v.strictObject({ dryRun: v.optional(v.boolean()) });

const IMPORT_BATCH = 500;
/** What a transport may keep free in its limit for marks. Another producer's message can have filled it. */
const BOOKKEEPING_ROOM = 4096;

/** The dead letters of one queue. Interrupting any of these calls loses nothing. */
export class DeadLetters {
  readonly #queue: string;
  readonly #address: Address;
  readonly #runtime: () => Promise<Runtime>;

  /** Made by `app.deadLetters`. */
  constructor(queue: string, deadLetterQueue: string | undefined, runtime: () => Promise<Runtime>) {
    this.#queue = queue;
    this.#address =
      deadLetterQueue === undefined ? { kind: 'dead', name: queue } : { kind: 'queue', name: deadLetterQueue };
    this.#runtime = runtime;
  }

  /** Streams the dead letters and leaves them in place. On most brokers, other passes cannot see them until it ends. */
  async *list(filter: DeadLetterFilter = {}, options: PassOptions = {}): AsyncGenerator<DeadLetter, void> {
    for await (const { matches } of this.#pass('list', filter, parseOptions(passSchema, options, 'list'))) {
      for (const { letter } of matches) {
        if (options.signal?.aborted) return;
        yield letter;
      }
    }
  }

  /** Deletes dead letters for good, and resolves with how many. */
  async purge(filter: DeadLetterFilter = {}, options: PassOptions = {}): Promise<number> {
    refuseUnderInspection('purge');
    let count = 0;
    for await (const { matches, remove } of this.#pass('purge', filter, parseOptions(passSchema, options, 'purge'))) {
      await remove(matches.map(({ delivery }) => delivery));
      count += matches.length;
    }
    return count;
  }

  /** Sends dead letters back to the queue that failed, and to no other, with fresh attempts. Resolves with how many. */
  async redrive(filter: DeadLetterFilter = {}, options: RedriveOptions = {}): Promise<number> {
    refuseUnderInspection('redrive');
    const { dryRun, rate, edit, ...passOptions } = parseOptions(redriveSchema, options, 'redrive');
    const runtime = await this.#runtime();
    // Those that die again during this pass carry its mark, or, with no room for one, are known by their content.
    const marks = writeProgress(this.#queue, { redrive: randomUUID().slice(0, 8) });
    const sentBare = new Set<string>();
    const isBack = (delivery: Delivery): boolean =>
      delivery.marks?.redrive === marks.redrive ||
      (sentBare.size > 0 && sentBare.has(fingerprintOf({ ...delivery, id: undefined })));
    const messageOf = ({ delivery, letter }: Match): Envelope =>
      edit
        ? {
            ...delivery,
            ...uncompressed(delivery),
            body: parseOptions(v.instance(Uint8Array), edit(letter), 'redrive: edit'),
          }
        : delivery;
    const sendBack = (message: Envelope, id: string): Promise<BrokerError | undefined> =>
      this.#put(runtime, { kind: 'queue', name: this.#queue }, message, id, [marks], () =>
        sentBare.add(fingerprintOf({ ...message, id: undefined })),
      );

    let count = 0;
    let nextAt = 0;
    for await (const { matches, remove } of this.#pass('redrive', filter, passOptions, isBack)) {
      const step = rate && !dryRun ? Math.ceil(rate / 10) : matches.length;
      for (let from = 0; from < matches.length; from += step) {
        const chunk = matches.slice(from, from + step);
        if (rate && !dryRun) {
          await sleep(runtime.clock, Math.max(0, nextAt - runtime.clock.now()), passOptions.signal);
          if (passOptions.signal?.aborted) break;
          nextAt = runtime.clock.now() + (chunk.length * 1000) / rate;
        }
        if (!dryRun) {
          // An edit that throws must do so before any copy is sent, or those would be in both queues.
          const copies = chunk.map((match) => [messageOf(match), match.letter.id] as const);
          const errors = await Promise.all(copies.map((copy) => sendBack(...copy)));
          await remove(chunk.filter((_, index) => !errors[index]).map(({ delivery }) => delivery));
          throwFirst(errors);
        }
        count += chunk.length;
      }
    }
    return count;
  }

  /**
   * Adds dead letters, such as those of an export, with their causes and times. Resolves with how many. `dryRun` only
   * checks that each body fits this broker.
   */
  async import(
    letters: Iterable<DeadLetter> | AsyncIterable<DeadLetter>,
    options: { readonly dryRun?: boolean | undefined } = {},
  ): Promise<number> {
    refuseUnderInspection('import');
    const { dryRun } = parseOptions(importSchema, options, 'import');
    const runtime = await this.#runtime();
    const pending: Promise<BrokerError | undefined>[] = [];
    let count = 0;
    let bytes = 0;
    try {
      for await (const letter of letters) {
        count++;
        checkSize(runtime, letter);
        if (dryRun) continue;
        const marks = writeCause(
          writeProgress(this.#queue, { attempt: letter.attempts }),
          letter,
          runtime.transport.limits.maxMarkBytes,
        );
        const warn = (): void =>
          runtime.logger.warn(
            { id: letter.id },
            'An imported dead letter has no room for its cause, and is stored without',
          );
        pending.push(this.#put(runtime, this.#address, envelopeOf(letter), letter.id, marks, warn));
        bytes += letter.raw.length;
        if (pending.length < IMPORT_BATCH && bytes < runtime.settings.maxPendingBytes / 8) continue;
        bytes = 0;
        throwFirst(await Promise.all(pending.splice(0)));
      }
    } finally {
      throwFirst(await Promise.all(pending));
    }
    return count;
  }

  /** Publishes a copy with the first of `marks` that fits, or else bare. */
  async #put(
    { outbox, clock, settings }: Runtime,
    to: Address,
    message: Envelope,
    id: string,
    marks: Marks[],
    onBare?: () => void,
  ): Promise<BrokerError | undefined> {
    const deadline = clock.now() + settings.sendTimeout;
    for (const each of marks) {
      const error = await outbox.deliver(to, copyOf(message, id, each), deadline);
      if (error?.kind !== 'too-large') return error;
    }
    onBare?.();
    return outbox.deliver(to, copyOf(message, message.id, undefined), deadline);
  }

  async *#pass(
    name: string,
    filter: DeadLetterFilter,
    options: PassOptions,
    isBack?: Pass['isBack'],
  ): AsyncGenerator<Step, void> {
    const runtime = await this.#runtime();
    const selection = compileFilter(filter, runtime.clock.now(), name);
    yield* pass(runtime, { ...options, queue: this.#queue, address: this.#address, selection, isBack });
  }
}

function uncompressed({ headers }: Envelope): Partial<Envelope> {
  const kept = Object.entries(headers).filter(([name]) => !CONTENT_ENCODING.test(name));
  return { contentEncoding: undefined, headers: Object.fromEntries(kept) };
}

function checkSize({ transport }: Runtime, { id, raw }: DeadLetter): void {
  const { maxBytes } = transport.limits.queueMessage;
  if (raw.length <= maxBytes + BOOKKEEPING_ROOM) return;
  throw new BrokerError(
    'too-large',
    `import: the body of ${id} has ${raw.length} bytes, and ${transport.name} takes ${maxBytes}`,
  );
}

function throwFirst(errors: readonly (BrokerError | undefined)[]): void {
  const error = errors.find(Boolean);
  if (error) throw error;
}
