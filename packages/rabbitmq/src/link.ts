import { BrokerError } from '@ackord/core/transport';
import type { Channel } from 'amqplib';
import { Connection } from './connection.ts';
import { dial } from './dial.ts';
import { ignore, withDeadline } from './errors.ts';
import type { Settings } from './options.ts';
import type { Host } from './url.ts';

/** A connection that is opened when needed, and opened again after a loss, on the next host that answers. */
export class Link {
  readonly #settings: Settings;
  readonly #purpose: string;
  #current: Connection | undefined;
  #opening: Promise<Connection> | undefined;
  #attempt: AbortController | undefined;
  #attempts = 0;
  #closed = false;

  constructor(settings: Settings, purpose: string) {
    this.#settings = settings;
    this.#purpose = purpose;
  }

  /** The open connection. */
  async connection(): Promise<Connection> {
    if (this.#current && !this.#current.lost && !this.#closed) return this.#current;
    this.#opening ??= this.#open().finally(() => (this.#opening = undefined));
    return this.#opening;
  }

  /** Runs `work` on a channel of its own, since the broker answers a refusal by closing the channel. */
  async withChannel<Value>(work: (channel: Channel) => Promise<Value>): Promise<Value> {
    const connection = await this.connection();
    const done = connection
      .channel()
      .then((channel) => work(channel).finally(() => void channel.close().catch(ignore)));
    return withDeadline(this.#settings.callTimeout, done);
  }

  async close(): Promise<void> {
    this.#closed = true;
    if (this.#opening) this.#attempt?.abort();
    await this.#opening?.catch(ignore);
    await this.#current?.close();
  }

  async #open(): Promise<Connection> {
    const { hosts } = this.#settings;
    const failures: BrokerError[] = [];
    while (failures.length < hosts.length) {
      if (this.#closed) throw new BrokerError('transient', 'The RabbitMQ transport is closed');
      const host = hosts[this.#attempts++ % hosts.length] as Host;
      this.#attempt = new AbortController();
      try {
        const model = await dial(host, this.#settings, this.#purpose, this.#attempt);
        this.#current = new Connection(model, this.#settings.heartbeat);
        return this.#current;
      } catch (error) {
        failures.push(error as BrokerError);
      }
    }
    const kind = failures.some((failure) => failure.kind === 'fatal') ? 'fatal' : 'transient';
    throw new BrokerError(kind, failures.map(({ message }) => message).join('; '), { cause: failures[0]?.cause });
  }
}
