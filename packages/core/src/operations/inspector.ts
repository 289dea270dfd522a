import type { ConsumerSettings } from '../consumer/options.ts';
import { specOf } from '../consumer/plan.ts';
import { type Duration, toMilliseconds } from '../duration.ts';
import { LADDER } from '../retry/hop.ts';
import { compilePolicy, type RetryOptions } from '../retry/policy.ts';
import type { Runtime } from '../runtime.ts';
import type { Depths, Finding, Resource, Topology } from '../transport/topology.ts';
import { type Departure, departuresOf } from './departures.ts';
import { diagnose, diagnoseTarget } from './diagnose.ts';

/** What an app needs of its broker, in that broker's terms. */
export interface TopologyDescription {
  /** The transport's name. */
  readonly transport: string;
  readonly topology: Topology;
  readonly resources: readonly Resource[];
  /** The broker's own formats, by name. */
  readonly exporters: Readonly<Record<string, () => string>>;
}

/** Where `depths` should look, for a queue that this app does not consume. */
export interface DepthsOptions {
  readonly deadLetterQueue?: string | undefined;
  /** Further intervals, for a broker that cannot list a queue's waits. */
  readonly waits?: readonly Duration[] | undefined;
}

/** Looks at an app and its broker, and changes nothing. None of it needs the app to be started. */
export class Inspector {
  readonly #runtime: () => Promise<Runtime>;
  readonly #consumers: () => readonly ConsumerSettings[];

  /** Made by `app.inspect`. */
  constructor(runtime: () => Promise<Runtime>, consumers: () => readonly ConsumerSettings[]) {
    this.#runtime = runtime;
    this.#consumers = consumers;
  }

  /** The checked options of the app's consumers. */
  consumers(): readonly ConsumerSettings[] {
    return this.#consumers();
  }

  /** The description that provisioning uses. It needs no connection. */
  async topology(): Promise<TopologyDescription> {
    const { transport, settings } = await this.#runtime();
    const queues = this.#consumers().map((consumer) => specOf(consumer, transport));
    const subscribed = queues.flatMap(({ subscriptions }) =>
      subscriptions.map(({ topic }) => [topic.name, topic] as const),
    );
    const topics = [...new Map([...subscribed, ...settings.topics]).values()];
    const topology = {
      topics,
      queues,
      publishes: [...settings.topics.keys()],
      targets: settings.queues.filter((name) => !queues.some((queue) => queue.name === name)),
    };
    const exporters = Object.entries(transport.exporters ?? {}).map(([name, write]) => [name, () => write(topology)]);
    return {
      transport: transport.name,
      topology,
      resources: transport.describe(topology),
      exporters: Object.fromEntries(exporters),
    };
  }

  /** The names of the broker's work queues, or nothing if it will not tell. */
  queues(): Promise<string[] | undefined> {
    return this.#ask(async ({ transport }) => transport.listQueues?.());
  }

  /** How many messages a queue has, where. A count that the broker cannot give is absent. */
  depths(queue: string, options: DepthsOptions = {}): Promise<Depths> {
    return this.#ask(({ transport, settings }) => {
      const consumer = this.#consumers().find((each) => each.queue === queue);
      const waits = new Set([...(consumer ? specOf(consumer, transport).waits : settings.policy.delays), ...LADDER]);
      for (const wait of options.waits ?? []) waits.add(toMilliseconds(wait, 'depths: waits'));
      const deadLetterQueue = options.deadLetterQueue ?? consumer?.deadLetterQueue;
      return transport.depths(queue, { waits: [...waits].sort((a, b) => a - b), deadLetterQueue });
    });
  }

  /** Whether `depths` finds every wait of a queue. If not, it finds those of the intervals that it knows or is given. */
  findsAllWaits(queue: string): Promise<boolean> {
    return this.#ask(
      async ({ transport }) =>
        transport.limits.waits.kind === 'exact' || (await transport.listWaits?.(queue)) !== undefined,
    );
  }

  /** Rejects with a `BrokerError` of kind `not-found` unless the queue exists. */
  checkQueue(queue: string): Promise<void> {
    return this.#ask(({ transport }) => transport.checkQueue(queue));
  }

  /** The same for a topic. */
  checkTopic(topic: string): Promise<void> {
    return this.#ask(({ transport, settings }) =>
      transport.prepareTopic(settings.topics.get(topic) ?? { name: topic, ordered: false }, 'verify'),
    );
  }

  /** Settings at the broker that lose or loop the messages of this app's consumers, each with its fix. */
  async diagnose(): Promise<Finding[]> {
    const findings: Finding[] = [];
    for (const consumer of this.#consumers())
      findings.push(...(await this.#ask(({ transport }) => diagnose(transport, consumer))));
    for (const target of (await this.topology()).topology.targets)
      findings.push(...(await this.#ask(({ transport }) => diagnoseTarget(transport, target))));
    return findings;
  }

  /** Where the retry policies of this app's consumers differ from a shared one. It needs no connection. */
  departures(shared: RetryOptions): Departure[] {
    const policy = compilePolicy(shared, 'departures');
    return this.#consumers().flatMap((consumer) => departuresOf(consumer, policy));
  }

  async #ask<Result>(question: (runtime: Runtime) => Promise<Result>): Promise<Result> {
    const runtime = await this.#runtime();
    return runtime.link.persist(
      () => question(runtime),
      runtime.clock.now() + runtime.settings.sendTimeout,
      runtime.closing,
    );
  }
}
