import { browse, type Page } from '../broker/browse.ts';
import { isSameQueue } from '../marks.ts';
import type { Runtime } from '../runtime.ts';
import type { BrokerError } from '../transport/broker-error.ts';
import type { Address, Delivery } from '../transport/envelope.ts';
import type { Depths } from '../transport/topology.ts';
import { type DeadLetter, readDeadLetter } from './dead-letter.ts';
import type { Selection } from './filter.ts';

/** How far a pass over a dead-letter queue has come. */
export interface PassProgress {
  readonly seen: number;
  readonly matched: number;
  /** How many have been purged, or sent back. */
  readonly removed: number;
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

export interface Pass extends PassOptions {
  readonly queue: string;
  readonly address: Address;
  readonly selection: Selection;
  /** Recognises a letter that this pass sent back, and that has died again. */
  readonly isBack?: ((delivery: Delivery) => boolean) | undefined;
}

export interface Match {
  readonly delivery: Delivery;
  readonly letter: DeadLetter;
}

export interface Step {
  readonly matches: Match[];
  readonly remove: Page['remove'];
}

/** How many letters in a row must have died since a pass began for it to end before the queue does. */
const NEWER_TO_END = 1000;

async function count(
  { link, transport, clock, settings, closing }: Runtime,
  { queue, address }: Pass,
): Promise<Depths> {
  const hints = { waits: [], deadLetterQueue: address.kind === 'queue' ? address.name : undefined };
  try {
    return await link.persist(() => transport.depths(queue, hints), clock.now() + settings.sendTimeout, closing);
  } catch (error) {
    // Counting needs permissions, and a work queue, that a pass can do without.
    if ((error as BrokerError).kind === 'transient') throw error;
    return {};
  }
}

/** Goes once through a dead-letter queue, and gives the selected letters of each page. */
export async function* pass(runtime: Runtime, terms: Pass): AsyncGenerator<Step, void> {
  const { transport, clock, logger } = runtime;
  const { queue, selection, signal, onProgress } = terms;
  if (selection.limit === 0 || signal?.aborted) return;
  const startedAt = clock.now();
  const { dead: total, approximate } = await count(runtime, terms);
  const progress = { seen: 0, matched: 0, removed: 0, total };
  let newerInARow = 0;

  for await (const page of browse(runtime, terms.address)) {
    if (signal?.aborted) return;
    const matches: Match[] = [];
    for (const delivery of page.deliveries) {
      const letter = readDeadLetter(transport, delivery, queue, startedAt);
      const back = terms.isBack?.(delivery) ?? false;
      newerInARow = back || letter.failedAt.getTime() > startedAt ? newerInARow + 1 : 0;
      // A dead-letter queue can serve several queues.
      const wanted = !back && isSameQueue(transport, letter.queue, queue);
      if (wanted && progress.matched + matches.length < selection.limit && selection.fits(letter))
        matches.push({ delivery, letter });
    }
    progress.seen += page.deliveries.length;
    progress.matched += matches.length;
    const remove: Page['remove'] = async (deliveries) => {
      await page.remove(deliveries);
      progress.removed += deliveries.length;
      // A redrive at a low rate spends minutes on one page.
      onProgress?.({ ...progress });
    };
    onProgress?.({ ...progress });
    yield { matches, remove };
    if (progress.matched >= selection.limit || signal?.aborted) return;
    if (newerInARow >= NEWER_TO_END && progress.seen >= (total ?? 0)) break;
  }

  const unseen = total === undefined ? undefined : Math.max(0, total - progress.seen);
  onProgress?.({ ...progress, unseen });
  if (unseen && !onProgress) {
    const why = approximate ? 'Its count is an estimate, or it hides the rest' : 'Another pass may be holding the rest';
    logger.warn({ queue, seen: progress.seen, total }, `The broker showed fewer dead letters than it counts. ${why}.`);
  }
}
