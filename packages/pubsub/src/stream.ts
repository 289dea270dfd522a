import type { Duplex } from 'node:stream';
import { BrokerError, type Inflow, type Room, toBrokerError } from '@ackord/core/transport';
import { protos } from '@google-cloud/pubsub';
import type { Client, ReceivedMessage } from './client.ts';
import type { Cancellable, Connection } from './connection.ts';
import { CallError, Code, type Status, unless } from './errors.ts';

const { StreamingPullRequest, StreamingPullResponse } = protos.google.pubsub.v1;
type Request = protos.google.pubsub.v1.IStreamingPullRequest;
type Call = Duplex & Cancellable;

/** The part of a gRPC stub that takes a codec of our choice. The default one copies every message once more. */
interface Stub {
  makeBidiStreamRequest(
    path: string,
    encode: (request: Request) => Uint8Array,
    decode: (bytes: Buffer) => unknown,
  ): Call;
}

// Silence is counted in ticks and not by the clock, so that a blocked event loop is not taken for a dead stream.
const TICK = 1000;
const PING_AFTER_TICKS = 2;
const DEAD_AFTER_TICKS = 7;
/** How long a new stream may take to answer before the subscription is asked instead. */
const GREETING_WAIT = 250;
const FAREWELL_WAIT = 1000;

export interface StreamOptions {
  readonly subscription: string;
  readonly room: Room;
  readonly leaseSeconds: number;
  /** Lets the service carry flow control and key affinity over from the stream that this one replaces. */
  readonly clientId: string;
  /** Takes the messages of each response. A response to a ping has none. */
  receive(messages: readonly ReceivedMessage[]): void;
}

/** One streaming pull, with a watchdog. */
export class Stream implements Inflow {
  /** Resolves once the server has shown that the subscription is there, or else once the stream has ended. */
  readonly attached: Promise<boolean>;
  /** Resolves with the cause. */
  readonly ended: Promise<BrokerError>;
  readonly #client: Client;
  readonly #connection: Connection;
  readonly #call: Call;
  readonly #options: StreamOptions;
  readonly #watchdog = setInterval(() => this.#tick(), TICK);
  readonly #greeting = setTimeout(() => this.#probe(), GREETING_WAIT);
  #resolveAttached!: (attached: boolean) => void;
  #resolveEnded!: (cause: BrokerError) => void;
  #silentTicks = 0;
  #pongs = 0;
  #over = false;

  static async open(client: Client, options: StreamOptions): Promise<Stream> {
    const connection = await client.connection();
    const stub = (await connection.subscriber.initialize()) as unknown as Stub;
    const call = stub.makeBidiStreamRequest(
      '/google.pubsub.v1.Subscriber/StreamingPull',
      (request) => StreamingPullRequest.encode(request).finish(),
      (bytes) => StreamingPullResponse.decode(bytes),
    );
    return new Stream(client, connection, call, options);
  }

  private constructor(client: Client, connection: Connection, call: Call, options: StreamOptions) {
    this.#client = client;
    this.#connection = connection;
    this.#call = call;
    this.#options = options;
    this.attached = new Promise((resolve) => {
      this.#resolveAttached = resolve;
    });
    this.ended = new Promise((resolve) => {
      this.#resolveEnded = resolve;
    });
    connection.begin(call, 'stream');
    const { subscription, room, leaseSeconds, clientId } = options;
    call.on('data', ({ receivedMessages }) => this.#take(receivedMessages));
    call.on('error', (status: Status) => this.#end(new CallError(status, 'streamingPull', subscription)));
    // The status can be a turn ahead of the last data.
    call.on('status', ({ code }: Status) => code === 0 && setImmediate(() => this.#interrupt('was closed')));
    call.write({
      subscription,
      clientId,
      streamAckDeadlineSeconds: leaseSeconds,
      maxOutstandingMessages: room.count,
      maxOutstandingBytes: Number.isFinite(room.bytes) ? Math.ceil(room.bytes) : 0,
      // From this version on, the service answers an empty request with an empty response.
      protocolVersion: 1,
    } satisfies Request);
    this.#ping();
  }

  /** Lets the server end the stream, so that messages on their way arrive and are not stranded for a whole lease. */
  async finish(): Promise<void> {
    if (this.#over) return;
    this.#call.end();
    const impatience = setTimeout(() => this.#interrupt('was closed'), FAREWELL_WAIT);
    await this.ended;
    clearTimeout(impatience);
  }

  #take(messages: readonly ReceivedMessage[]): void {
    // A server may greet a stream with one empty response, so only a second shows that it answers pings.
    if (messages.length === 0 && !this.#client.answersPings) {
      if (++this.#pongs === 1) this.#ping();
      else this.#client.answersPings = true;
    }
    this.#silentTicks = 0;
    this.#connection.answeredAt = performance.now();
    this.#attach();
    this.#options.receive(messages);
  }

  #attach(): void {
    clearTimeout(this.#greeting);
    this.#resolveAttached(true);
  }

  #ping(): void {
    if (this.#call.writable) this.#call.write({});
  }

  #tick(): void {
    this.#silentTicks++;
    if (this.#silentTicks === PING_AFTER_TICKS) {
      this.#ping();
      if (!this.#client.answersPings) void this.#probe();
    } else if (this.#silentTicks >= DEAD_AFTER_TICKS) {
      this.#connection.wentSilent(performance.now() - (DEAD_AFTER_TICKS - PING_AFTER_TICKS) * TICK);
      this.#interrupt('stopped answering');
    }
  }

  /** Where pings go unanswered, any answer about the subscription tells an idle server from a lost one. */
  async #probe(): Promise<void> {
    try {
      const request = { subscription: this.#options.subscription };
      await this.#client
        .call('getSubscription', request)
        .catch(unless(Code.PERMISSION_DENIED, Code.RESOURCE_EXHAUSTED));
    } catch (error) {
      return this.#end(toBrokerError(error));
    }
    // An answer that came over a newer connection says nothing for this one.
    if (this.#connection.retired) return this.#interrupt('stopped answering');
    if (!this.#client.answersPings) this.#silentTicks = 0;
    this.#attach();
    this.#options.receive([]);
  }

  #interrupt(how: string): void {
    this.#end(new BrokerError('transient', `The stream from ${this.#options.subscription} ${how}.`));
  }

  #end(cause: BrokerError): void {
    if (this.#over) return;
    this.#over = true;
    clearInterval(this.#watchdog);
    clearTimeout(this.#greeting);
    this.#call.cancel();
    this.#connection.end(this.#call);
    this.#resolveAttached(false);
    this.#resolveEnded(cause);
  }
}
