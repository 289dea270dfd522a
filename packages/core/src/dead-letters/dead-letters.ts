import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { browse, type Page } from '../broker/browse.ts';
import { sleep } from '../clock.ts';
import { CONTENT_ENCODING } from '../codec/decode.ts';
import { copyOf, fingerprintOf } from '../copy.ts';
import { stampOf, writeCause, writeProgress } from '../marks.ts';
import { callback, parseOptions } from '../parse-options.ts';
import type { Runtime } from '../runtime.ts';
import type { BrokerError } from '../transport/broker-error.ts';
import type { Address, Delivery, Envelope, Marks } from '../transport/envelope.ts';
import { type DeadLetter, envelopeOf, readDeadLetter } from './dead-letter.ts';
import { compileFilter, type DeadLetterFilter } from './filter.ts';

/** How far a pass over a dead-letter queue has come. */
export interface PassProgress {
  readonly seen: number;
  readonly matched: number;
  /** The broker's count of the queue when the pass began, if it has one. */
  readonly total: number | undefined;
  /** Set on the last report of a pass that ran to its end: how many the broker counted but did not show. */
  readonly unseen?: number | undefined;
}

/** Options of `list`, `purge` and `redrive`. */
export interface PassOptions {
  /** Ends the pass early and without error. What is under way is finished first. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: PassProgress) => void) | undefined;
}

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

/** How many letters in a row must have died since a pass began for it to end before the queue does. */
const NEWER_TO_END = 1000;
const IMPORT_BATCH = 500;

interface Match {
  readonly delivery: Delivery;
  readonly letter: DeadLetter;
}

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
      for (const { letter } of matches) yield letter;
    }
  }

  /** Deletes dead letters for good, and resolves with how many. */
  async purge(filter: DeadLetterFilter = {}, options: PassOptions = {}): Promise<number> {
    let count = 0;
    for await (const { matches, remove } of this.#pass('purge', filter, parseOptions(passSchema, options, 'purge'))) {
      await remove(matches.map(({ delivery }) => delivery));
      count += matches.length;
    }
    return count;
  }

  /** Sends dead letters back to the queue that failed, and to no other, with fresh attempts. Resolves with how many. */
  async redrive(filter: DeadLetterFilter = {}, options: RedriveOptions = {}): Promise<number> {
    const { dryRun, rate, edit, ...pass } = parseOptions(redriveSchema, options, 'redrive');
    const runtime = await this.#runtime();
    // Those that die again during this pass carry its mark, or, with no room for one, are known by their content.
    const marks = writeProgress(stampOf(runtime.transport, this.#queue), { redrive: randomUUID().slice(0, 8) });
    const sentBare = new Set<string>();
    const isBack = (delivery: Delivery): boolean =>
      delivery.marks?.redrive === marks.redrive ||
      (sentBare.size > 0 && sentBare.has(fingerprintOf({ ...delivery, id: undefined })));
    const sendBack = async ({ delivery, letter }: Match): Promise<BrokerError | undefined> => {
      const message = edit ? { ...delivery, ...uncompressed(delivery), body: edit(letter) } : delivery;
      return this.#put(runtime, { kind: 'queue', name: this.#queue }, message, letter.id, [marks], () =>
        sentBare.add(fingerprintOf({ ...message, id: undefined })),
      );
    };

    let count = 0;
    let nextAt = 0;
    for await (const { matches, remove } of this.#pass('redrive', filter, pass, isBack)) {
      const step = rate && !dryRun ? Math.ceil(rate / 10) : matches.length;
      for (let from = 0; from < matches.length; from += step) {
        const chunk = matches.slice(from, from + step);
        if (rate && !dryRun) {
          await sleep(runtime.clock, Math.max(0, nextAt - runtime.clock.now()), pass.signal);
          if (pass.signal?.aborted) break;
          nextAt = runtime.clock.now() + (chunk.length * 1000) / rate;
        }
        if (!dryRun) {
          const errors = await Promise.all(chunk.map(sendBack));
          await remove(chunk.filter((_, index) => !errors[index]).map(({ delivery }) => delivery));
          throwFirst(errors);
        }
        count += chunk.length;
      }
    }
    return count;
  }

  /** Adds dead letters, such as those of an export, with their causes and times. Resolves with how many. */
  async import(letters: Iterable<DeadLetter> | AsyncIterable<DeadLetter>): Promise<number> {
    const runtime = await this.#runtime();
    const pending: Promise<BrokerError | undefined>[] = [];
    let count = 0;
    let bytes = 0;
    try {
      for await (const letter of letters) {
        const marks = writeCause(
          writeProgress(stampOf(runtime.transport, this.#queue), { attempt: letter.attempts }),
          letter,
          runtime.transport.limits.maxMarkBytes,
        );
        pending.push(this.#put(runtime, this.#address, envelopeOf(letter), letter.id, marks));
        count++;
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
    { signal, onProgress }: PassOptions,
    isBack?: (delivery: Delivery) => boolean,
  ): AsyncGenerator<{ matches: Match[]; remove: Page['remove'] }, void> {
    const runtime = await this.#runtime();
    const startedAt = runtime.clock.now();
    const { limit, fits } = compileFilter(filter, startedAt, name);
    if (limit === 0 || signal?.aborted) return;
    const { total, approximate } = await this.#count(runtime);
    const stamp = stampOf(runtime.transport, this.#queue);
    let seen = 0;
    let matched = 0;
    let newerInARow = 0;
    for await (const { deliveries, remove } of browse(runtime, this.#address)) {
      const matches: Match[] = [];
      for (const delivery of deliveries) {
        const letter = readDeadLetter(delivery, stamp, startedAt);
        const back = isBack?.(delivery) ?? false;
        newerInARow = back || letter.failedAt.getTime() > startedAt ? newerInARow + 1 : 0;
        // A dead-letter queue can serve several queues.
        if (
          !back &&
          stampOf(runtime.transport, letter.queue) === stamp &&
          matched + matches.length < limit &&
          fits(letter)
        )
          matches.push({ delivery, letter });
      }
      seen += deliveries.length;
      matched += matches.length;
      yield { matches, remove };
      onProgress?.({ seen, matched, total });
      if (matched >= limit || signal?.aborted) return;
      if (newerInARow >= NEWER_TO_END && seen >= (total ?? 0)) break;
    }
    const unseen = total === undefined ? undefined : Math.max(0, total - seen);
    onProgress?.({ seen, matched, total, unseen });
    if (unseen && !onProgress) {
      const why = approximate
        ? 'Its count is an estimate, or it hides the rest'
        : 'Another pass may be holding the rest';
      runtime.logger.warn(
        { queue: this.#queue, seen, total },
        `The broker showed fewer dead letters than it counts. ${why}.`,
      );
    }
  }

  async #count({
    link,
    transport,
    clock,
    settings,
    closing,
  }: Runtime): Promise<{ total?: number | undefined; approximate?: boolean | undefined }> {
    const hints = { waits: [], deadLetterQueue: this.#address.kind === 'queue' ? this.#address.name : undefined };
    try {
      const { dead, approximate } = await link.persist(
        () => transport.depths(this.#queue, hints),
        clock.now() + settings.sendTimeout,
        closing,
      );
      return { total: dead, approximate };
    } catch (error) {
      // Counting needs permissions, and a work queue, that a pass can do without.
      if ((error as BrokerError).kind === 'transient') throw error;
      return {};
    }
  }
}

function uncompressed({ headers }: Envelope): Partial<Envelope> {
  const kept = Object.entries(headers).filter(([name]) => !CONTENT_ENCODING.test(name));
  return { contentEncoding: undefined, headers: Object.fromEntries(kept) };
}

function throwFirst(errors: readonly (BrokerError | undefined)[]): void {
  const error = errors.find(Boolean);
  if (error) throw error;
}
