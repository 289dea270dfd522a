import type { Clock } from '../clock.ts';
import type { Logger } from '../logger.ts';
import type { Address, Outgoing } from './envelope.ts';
import type { Limits } from './limits.ts';
import type { Browser, Receiver, ReceiverOptions, Results } from './receiver.ts';
import type {
  Depths,
  ProvisionMode,
  QueueFacts,
  QueueSpec,
  Resource,
  Subscription,
  TopicSpec,
  Topology,
} from './topology.ts';

/** What a transport shares with its app. */
export interface TransportContext {
  readonly clock: Clock;
  readonly logger: Logger;
  readonly provision: ProvisionMode;
}

/**
 * A thin driver for one broker. It holds no policy: core batches, repeats failed calls with backoff, renews leases
 * and decides what happens to a message.
 *
 * Every call ends within a deadline, even on a dead connection, and fails with a `BrokerError`, or with a
 * `ConfigError` for a wrong option. After a lost connection, the next call connects again.
 */
export interface Transport<Receipt = unknown> {
  /** Also the name of this transport's block in a consumer's options. */
  readonly name: string;
  /** The `messaging.system` of OpenTelemetry, such as `aws_sqs`. */
  readonly system: string;
  readonly limits: Limits;

  /** The one spelling of a queue's name, where a broker has several, such as a URL. Needs no connection. */
  canonicalName?(queue: string): string;

  /** Called before any other call that needs the broker, and again if it fails. */
  connect(context: TransportContext): Promise<void>;
  /** Leaves nothing that keeps the process alive, even while calls are under way. Never rejects. */
  close(): Promise<void>;

  /** Creates or verifies a topic. Like each `prepare` call it can be repeated, and changes nothing that exists. */
  prepareTopic(topic: TopicSpec, mode: ProvisionMode): Promise<void>;
  /**
   * Creates or verifies a queue with its waits, dead-letter, parking and suspect queues, and subscriptions. Its topics
   * have been prepared. Called in every mode, so that `options` is validated. `widened` says that a queue which
   * existed got more `recordedSubscriptions`.
   */
  prepareQueue(queue: QueueSpec, mode: ProvisionMode): Promise<{ readonly widened: boolean }>;
  /** Creates or verifies one wait, or fails as `not-found` if its queue is missing. Not for `exact` waits. */
  prepareWait?(queue: string, delay: number, mode: ProvisionMode): Promise<void>;
  /** Fails as `not-found` unless the queue exists. */
  checkQueue(queue: string): Promise<void>;

  /**
   * Resolves when the broker has stored each message, or has said why not. A message for a missing queue or wait must
   * fail as `not-found`. Core calls this with several addresses at once.
   */
  publish(to: Address, messages: readonly Outgoing[]): Promise<Results>;
  /** The bytes that a message adds to a call. Needed when `Limits.publish` has `maxBytes`. */
  sizeOf?(to: Address, message: Outgoing): number;

  /** Opens a `queue`, a `suspect` queue or a `held` wait. A missing one fails as `not-found`, here or on first use. */
  open(from: Address, options: ReceiverOptions<Receipt>): Promise<Receiver<Receipt>>;
  /** Starts a pass over a `dead`, `suspect` or plain queue, leasing each message for `lease` milliseconds. */
  browse(from: Address, lease: number): Promise<Browser<Receipt>>;

  /** Reads a queue's settings and changes nothing. What may not be read is left out. */
  inspect(queue: QueueSpec): Promise<QueueFacts>;
  /** Counts a queue's messages. `waits` are intervals worth a look where the broker cannot list them. */
  depths(
    queue: string,
    hints: { readonly waits: readonly number[]; readonly deadLetterQueue?: string | undefined },
  ): Promise<Depths>;
  /** The intervals of the waits that exist, or nothing if the broker will not tell. Needed for `held` waits. */
  listWaits?(queue: string): Promise<number[] | undefined>;
  /** The logical names of the work queues that exist, or nothing if the broker will not tell. */
  listQueues?(): Promise<string[] | undefined>;
  /**
   * For a broker that filters only roughly: every subscription that any worker has recorded for the queue. Core drops
   * a first delivery from one of their topics that fits none of them. Nothing, if they cannot be read.
   */
  recordedSubscriptions?(queue: string): Promise<Subscription[] | undefined>;

  /** What provisioning would create, rungs included. Needs no connection. */
  describe(topology: Topology): Resource[];
  /** That description in the broker's own formats, by name: `definitions`, `terraform`. Needs no connection. */
  readonly exporters?: Readonly<Record<string, (topology: Topology) => string>>;
}
