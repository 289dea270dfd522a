import { addAbortListener } from 'node:events';
import { sleep } from '../clock.ts';
import type { Runtime } from '../runtime.ts';
import { BrokerError } from '../transport/broker-error.ts';
import type { Address, Delivery } from '../transport/envelope.ts';
import type { Results } from '../transport/receiver.ts';
import { Batcher } from './batcher.ts';

/** Long enough that renewing 100,000 leases is cheap, and short enough that a killed pass soon shows its messages again. */
const LEASE = 120_000;

/** Some of a queue's messages. Those that are not removed return to it when the pass ends. */
export interface Page {
  readonly deliveries: readonly Delivery[];
  remove(deliveries: readonly Delivery[]): Promise<void>;
}

/** Makes one kind of call for many receipts, in batches, through passing failures. Resolves with the first error left. */
function callForAll(
  { transport, clock, settings, closing }: Runtime,
  receipts: readonly unknown[],
  call: (batch: unknown[]) => Promise<Results>,
): Promise<BrokerError | undefined> {
  return new Promise((resolve) => {
    let left = receipts.length;
    let failure: BrokerError | undefined;
    let progressAt = clock.now();
    const expired = (): boolean => closing.aborted || clock.now() - progressAt >= settings.sendTimeout;
    const batcher = new Batcher<unknown>({
      limits: { ...transport.limits.settle, linger: 0 },
      clock,
      call,
      repeats: (_, error) => error.kind === 'transient' && !expired(),
      expired,
      done: (_, error) => {
        if (!error) progressAt = clock.now();
        failure ??= error;
        if (--left === 0) resolve(failure);
      },
    });
    if (left === 0) resolve(undefined);
    for (const receipt of receipts) batcher.add(receipt);
  });
}

/** One pass over a queue. What it has seen stays leased, by receipt alone, so that each message is seen once. */
export async function* browse(
  runtime: Runtime,
  from: Address,
  wantedLease: number = LEASE,
): AsyncGenerator<Page, void> {
  const { transport, link, clock, settings, closing } = runtime;
  const persist = <Result>(call: () => Promise<Result>): Promise<Result> =>
    link.persist(call, clock.now() + settings.sendTimeout, closing);
  const { min = 0, max = LEASE } = transport.limits.lease ?? {};
  const lease = Math.max(min, Math.min(wantedLease, max, LEASE));
  const browser = await persist(() => transport.browse(from, lease));
  const held = new Set<unknown>();
  const ending = new AbortController();
  const endsOnClosing = addAbortListener(closing, () => ending.abort());
  let lost: BrokerError | undefined;
  let renewal: Promise<BrokerError | undefined> | undefined;

  const heartbeat = (async () => {
    const { signal } = ending;
    while (browser.extend && transport.limits.lease) {
      await sleep(clock, lease / 3, signal);
      if (signal.aborted) return;
      renewal = callForAll(runtime, [...held], (batch) => browser.extend?.(batch, lease) as Promise<Results>);
      lost ??= await renewal;
    }
  })();

  const remove = async (deliveries: readonly Delivery[]): Promise<void> => {
    const receipts = deliveries.map(({ receipt }) => receipt);
    for (const receipt of receipts) held.delete(receipt);
    await renewal;
    const error = await callForAll(runtime, receipts, (batch) => browser.ack(batch));
    if (error) throw error;
  };

  try {
    for (;;) {
      const deliveries = await persist(() => browser.next());
      for (const { receipt } of deliveries) held.add(receipt);
      // Messages would now be seen twice, and the pass might never end.
      if (lost)
        throw new BrokerError(
          lost.kind,
          `The pass over the queue lost its hold and stopped; nothing is lost. ${lost.message}`,
        );
      if (deliveries.length === 0) return;
      yield { deliveries, remove };
    }
  } finally {
    endsOnClosing[Symbol.dispose]();
    ending.abort();
    await heartbeat;
    await callForAll(runtime, [...held], (batch) => browser.release(batch));
    await browser.close();
  }
}
