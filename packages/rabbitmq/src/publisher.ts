import type { Results } from '@ackord/core/transport';
import { ConfirmLine, type Parcel } from './confirm-line.ts';
import { withDeadline } from './errors.ts';
import type { Link } from './link.ts';

// Well below the 2,047 channels that a connection may have.
const MOST_IDLE_LINES = 100;

/** Sends confirmed messages on a connection that nothing else uses, so that an alarm holds up no acks. */
export class Publisher {
  readonly #link: Link;
  readonly #timeout: number;
  readonly #lines = new Map<string, ConfirmLine>();
  readonly #opening = new Map<string, Promise<ConfirmLine>>();

  constructor(link: Link, timeout: number) {
    this.#link = link;
    this.#timeout = timeout;
  }

  async send(exchange: string, parcels: readonly Parcel[]): Promise<Results> {
    const line = this.#lines.get(exchange);
    if (line?.usable) return line.send(parcels, this.#timeout);
    const opening = this.#opening.get(exchange) ?? this.#open(exchange).finally(() => this.#opening.delete(exchange));
    this.#opening.set(exchange, opening);
    return (await opening).send(parcels, this.#timeout);
  }

  async #open(exchange: string): Promise<ConfirmLine> {
    for (const [name, line] of this.#lines) {
      if (this.#lines.size < MOST_IDLE_LINES) break;
      if (line.idle && this.#lines.delete(name)) line.close();
    }
    const connection = await this.#link.connection();
    const opened = connection.confirmChannel().then((channel) => {
      const line = new ConfirmLine(connection, channel, exchange);
      this.#lines.set(exchange, line);
      return line;
    });
    return withDeadline(this.#timeout, opened);
  }
}
