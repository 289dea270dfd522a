import { BrokerError } from '@ackord/core/transport';
import { type ClientConfig, PubSub, v1 } from '@google-cloud/pubsub';
import type { Settings } from './options.ts';

/** A call or stream under way. */
export interface Cancellable {
  cancel(): void;
}

function configure({ project, emulator, endpoint, client }: Settings): Promise<ClientConfig> {
  const target: ClientConfig = emulator
    ? // Without a universe, the client looks for credentials to learn it, and so probes the metadata address.
      { apiEndpoint: emulator, emulatorMode: true, clientOptions: { universeDomain: 'googleapis.com' } }
    : { apiEndpoint: endpoint ?? client?.apiEndpoint, emulatorMode: false };
  return new PubSub({ ...client, ...target, projectId: project }).getClientConfig();
}

const CHANNEL = {
  // A shared pool would hand a new connection the dead socket of the one that it replaces.
  'grpc.use_local_subchannel_pool': 1,
  'grpc.max_reconnect_backoff_ms': 2000,
  'grpc.enable_channelz': 0,
  'grpc.enable_retries': 0,
  // The default lets only 64 KB through per round trip.
  'grpc-node.flow_control_window': 16 * 1024 * 1024,
  // Refused ack ids come back in the trailers.
  'grpc.max_metadata_size': 4 * 1024 * 1024,
};

/** Google's two low-level clients, and the calls under way on them. */
export class Connection {
  readonly publisher: v1.PublisherClient;
  readonly subscriber: v1.SubscriberClient;
  /** When the server last answered, by `performance.now()`. */
  answeredAt = 0;
  readonly #calls = new Map<Cancellable, 'unary' | 'stream'>();
  #retired = false;

  private constructor(config: object) {
    this.subscriber = new v1.SubscriberClient({ ...config });
    this.publisher = new v1.PublisherClient({ ...config, auth: this.subscriber.auth });
  }

  /** Finds the credentials. The socket is opened by the first call. */
  static async open(settings: Settings): Promise<Connection> {
    try {
      const connection = new Connection({ ...(await configure(settings)), ...CHANNEL });
      await Promise.all([connection.subscriber.initialize(), connection.publisher.initialize()]);
      return connection;
    } catch (error) {
      // A parser's message would quote the key file.
      const cause = error instanceof SyntaxError ? 'The key file is not JSON.' : (error as Error).message;
      throw new BrokerError(
        'fatal',
        `Pub/Sub has no usable credentials. Set GOOGLE_APPLICATION_CREDENTIALS, run "gcloud auth application-default login", or name an emulator in PUBSUB_EMULATOR_HOST. ${cause}`,
      );
    }
  }

  get retired(): boolean {
    return this.#retired;
  }

  get idle(): boolean {
    return this.#calls.size === 0;
  }

  begin(call: Cancellable, kind: 'unary' | 'stream'): void {
    this.#calls.set(call, kind);
  }

  end(call: Cancellable): void {
    if (this.#calls.delete(call) && this.#retired) this.retire();
  }

  /** Stops new calls from using this connection, which may be dead, and closes it after the last one. */
  retire(): void {
    this.#retired = true;
    if (this.idle) void Promise.allSettled([this.publisher.close(), this.subscriber.close()]);
  }

  /** Retires. If nothing at all has answered `since`, other calls need not wait for their own deadlines. */
  wentSilent(since: number): void {
    this.retire();
    if (this.answeredAt > since) return;
    // Streams have a watchdog, which a blocked event loop cannot mislead.
    for (const [call, kind] of this.#calls) if (kind === 'unary') call.cancel();
  }

  abort(): void {
    for (const call of this.#calls.keys()) call.cancel();
    this.#calls.clear();
    this.retire();
  }
}
