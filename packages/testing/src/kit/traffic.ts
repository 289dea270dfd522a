import type { Settling, Transport } from '@ackord/core/transport';
import { override, tapReceivers } from '../intercept.ts';

/** Knows whether the apps of a kit are talking to the broker, and which queues they consume. */
export class Traffic {
  /** Rises whenever a broker call begins or ends. */
  events = 0;
  /** Calls that await their answer. Polls do not count: they last for as long as a queue is empty. */
  pending = 0;
  /** A queue counts until its app stops, also while the consumer is between two receivers. */
  readonly #consumed = new Map<Transport, Set<string>>();

  /** Whether no queue that some app consumes has a message that is ready, held or waiting. */
  async isEmpty(): Promise<boolean> {
    const depths = await Promise.all(
      [...this.#consumed].flatMap(([transport, queues]) =>
        [...queues].map((queue) => transport.depths(queue, { waits: [] })),
      ),
    );
    return depths.every(({ ready, inFlight, suspect, waiting = [] }) =>
      [ready, inFlight, suspect, ...waiting.map(({ count }) => count)].every((count) => !count),
    );
  }

  /** `transport`, with the calls that move messages counted. */
  watch(transport: Transport): Transport {
    const queues = new Set<string>();
    this.#consumed.set(transport, queues);
    const tapped = tapReceivers(transport, (from) => ({
      delivered: () => void this.events++,
      replace: (receiver) => {
        queues.add(from.name);
        return this.#settling(receiver);
      },
    }));
    const close = (): Promise<void> => {
      this.#consumed.delete(transport);
      return transport.close();
    };
    return override(tapped, {
      publish: this.#counted(tapped.publish),
      open: this.#counted(tapped.open),
      browse: this.#counted(async (from, lease) => {
        const browser = await transport.browse(from, lease);
        return override(browser, { ...this.#settling(browser), next: this.#counted(() => browser.next()) });
      }),
      close: this.#counted(close),
    });
  }

  #settling(holder: Settling): Settling {
    return {
      ack: this.#counted((receipts) => holder.ack(receipts)),
      release: this.#counted((receipts) => holder.release(receipts)),
      extend: this.#counted(async (receipts, lease) => holder.extend?.(receipts, lease) ?? []),
      close: this.#counted(() => holder.close()),
    };
  }

  #counted<Args extends unknown[], Result>(call: (...args: Args) => Promise<Result>): typeof call {
    return (...args) => {
      this.events++;
      this.pending++;
      return call(...args).finally(() => {
        this.events++;
        this.pending--;
      });
    };
  }
}
