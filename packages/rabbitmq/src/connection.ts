import type { Socket } from 'node:net';
import { BrokerError } from '@ackord/core/transport';
import type { Channel, ChannelModel, ConfirmChannel } from 'amqplib';
import { classify, ignore, withDeadline } from './errors.ts';
import { Outlet } from './outlet.ts';

/** What amqplib's connection holds beyond its declared type. */
interface Negotiated {
  readonly stream: Socket;
  readonly frameMax: number;
  readonly channelMax: number;
  readonly channels: readonly { readonly buffer: { write(frame: Buffer): boolean } }[];
}

const CLOSE_TIMEOUT = 2000;
const GRACE_SECONDS = 2;

/** One open AMQP connection. */
export class Connection {
  /** Called about once a second while the broker answers. */
  readonly onContact: Set<() => void> = new Set();
  /** The server's release as major * 100 + minor, such as 310. */
  readonly release: number;
  /** The largest frame that the server takes, in bytes. */
  readonly frameMax: number;
  /** The most channels that the server allows. */
  readonly channelMax: number;
  /** Why the broker has stopped reading, during a memory or disk alarm. */
  alarm: BrokerError | undefined;
  /** Why the connection ended, once it has. */
  lost: BrokerError | undefined;
  readonly #model: ChannelModel;
  readonly #socket: Socket;
  readonly #outlet: Outlet;
  #watchdog: NodeJS.Timeout | undefined;

  constructor(model: ChannelModel, heartbeat: number) {
    const { stream, frameMax, channelMax } = model.connection as unknown as Negotiated;
    const [major = 0, minor = 0] = model.connection.serverProperties.version.split('.').map(Number);
    this.release = major * 100 + minor;
    this.frameMax = frameMax;
    this.channelMax = channelMax;
    this.#model = model;
    this.#socket = stream;
    this.#outlet = new Outlet(stream);
    model.on('blocked', (reason) => {
      this.alarm = new BrokerError('transient', `RabbitMQ takes no messages while it is ${reason}`);
    });
    model.on('unblocked', () => (this.alarm = undefined));
    model.on('error', (error) => this.#end(error));
    model.on('close', (error) => this.#end(error));
    if (heartbeat > 0) this.#watch(heartbeat + GRACE_SECONDS);
  }

  /** Opens a channel. Its failures surface in its calls, and in `onClosed`. */
  async channel(): Promise<Channel> {
    return this.#adopt(await this.#model.createChannel());
  }

  /** As `channel`, with publisher confirms. */
  async confirmChannel(): Promise<ConfirmChannel> {
    return this.#adopt(await this.#model.createConfirmChannel());
  }

  /** Writes what the channels have sent, without waiting for the end of the tick. */
  flush(): void {
    this.#outlet.flush();
  }

  /** Tells why a channel closed, whoever closed it. */
  onClosed(channel: Channel, listener: (why: BrokerError) => void): void {
    let cause: Error | undefined;
    channel.on('error', (error) => (cause = error));
    // amqplib closes the channels first, and then says what happened to their connection.
    channel.on('close', () => queueMicrotask(() => listener(classify(cause ?? this.lost ?? 'the channel closed'))));
  }

  /** Drops the connection at once, so that the broker takes back all that it holds. */
  destroy(reason: string): void {
    this.#socket.destroy(new Error(reason));
  }

  async close(): Promise<void> {
    await withDeadline(CLOSE_TIMEOUT, this.#model.close()).catch(ignore);
    this.destroy('closed');
  }

  #adopt<Opened extends Channel>(channel: Opened): Opened {
    const { channels } = this.#model.connection as unknown as Negotiated;
    // The connection may have ended since the channel opened.
    const slot = channels[(channel as unknown as { ch: number }).ch];
    if (slot) slot.buffer.write = this.#outlet.write;
    return channel.on('error', ignore);
  }

  #end(error: Error | undefined): void {
    if (this.lost) return;
    const why = error?.message ?? 'closed';
    this.lost = new BrokerError('transient', `The connection to RabbitMQ was lost: ${why}`, { cause: error });
    clearInterval(this.#watchdog);
    // amqplib only half-closes the socket, which would stay open for good if the peer is gone.
    setImmediate(() => this.destroy(why));
  }

  /**
   * Asks the broker something every second. A dead peer is then noticed sooner than by heartbeats, and the broker's own
   * patience starts afresh just before a handler blocks. Silence is counted in ticks, not in time: a blocked event loop
   * adds one tick, however long it lasts.
   */
  #watch(patience: number): void {
    const probe = this.channel();
    probe.catch(ignore);
    let asking = false;
    let heard = 0;
    let silence = 0;
    this.#watchdog = setInterval(() => {
      silence = this.#socket.bytesRead === heard ? silence + 1 : 0;
      heard = this.#socket.bytesRead;
      if (silence === 0) for (const listener of this.onContact) listener();
      if (silence >= patience) return this.destroy(`the broker was silent for ${patience} seconds`);
      if (asking) return;
      asking = true;
      probe.then((channel) => channel.prefetch(1)).then(() => (asking = false), ignore);
    }, 1000);
  }
}
