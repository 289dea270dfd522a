import type { Results } from '@ackord/core/transport';
import { ConfirmLine } from './confirm-line.ts';
import type { Parcel } from './encode.ts';
import { withDeadline } from './errors.ts';
import type { Link } from './link.ts';

const MOST_IDLE_LINES = 500;

/**
 * Sends confirmed messages on a connection that nothing else uses, so that an alarm holds up no acks. Each queue and
 * topic has a channel of its own: a refusal closes a channel, and a queue without a leader stalls it.
 */
export class Publisher {
  readonly #link: Link;
  readonly #timeout: number;
  readonly #lines = new Map<string, ConfirmLine>();
  readonly #opening = new Map<string, Promise<ConfirmLine>>();

  constructor(link: Link, timeout: number) {
    this.#link = link;
    this.#timeout = timeout;
  }

  /** All the parcels must be for one queue or topic. */
  async send(parcels: readonly Parcel[]): Promise<Results> {
    if (!parcels[0]) return [];
    const { exchange, routingKey } = parcels[0].fields;
    const target = exchange === '' ? `queue:${routingKey}` : `topic:${exchange}`;
    const line = this.#lines.get(target);
    if (line?.usable) return line.send(parcels, this.#timeout);
    const opening =
      this.#opening.get(target) ?? this.#open(target, exchange).finally(() => this.#opening.delete(target));
    this.#opening.set(target, opening);
    return (await opening).send(parcels, this.#timeout);
  }

  async #open(target: string, exchange: string): Promise<ConfirmLine> {
    const connection = await this.#link.connection();
    // The broker reads nothing during an alarm, not even the request for a channel.
    if (connection.alarm) throw connection.alarm;
    for (const [name, line] of this.#lines) {
      if (this.#lines.size < Math.min(MOST_IDLE_LINES, connection.channelMax / 2)) break;
      if (line.idle && this.#lines.delete(name)) line.close();
    }
    const opened = connection.confirmChannel().then((channel) => {
      const line = new ConfirmLine(connection, channel, exchange);
      this.#lines.set(target, line);
      return line;
    });
    return withDeadline(this.#timeout, opened).catch((error) => Promise.reject(connection.alarm ?? error));
  }
}
