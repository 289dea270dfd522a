import type { ConsumerSettings } from '../consumer/options.ts';
import { specOf } from '../consumer/plan.ts';
import { formatDuration } from '../duration.ts';
import { LADDER } from '../retry/hop.ts';
import type { Runtime } from '../runtime.ts';
import { BrokerError } from '../transport/broker-error.ts';
import type { Depths, Finding, QueueSpec, Resource, Topology } from '../transport/topology.ts';
import { findingsOf } from './findings.ts';

/** What an app needs of its broker, in that broker's terms. */
export interface TopologyDescription {
  /** The transport's name. */
  readonly transport: string;
  readonly topology: Topology;
  readonly resources: readonly Resource[];
  /** The broker's own formats, by name. */
  readonly exporters: Readonly<Record<string, () => string>>;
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
  depths(queue: string, options: { readonly deadLetterQueue?: string | undefined } = {}): Promise<Depths> {
    return this.#ask(({ transport, settings }) => {
      const consumer = this.#consumers().find((each) => each.queue === queue);
      const waits = new Set([...(consumer ? specOf(consumer, transport).waits : settings.policy.delays), ...LADDER]);
      const deadLetterQueue = options.deadLetterQueue ?? consumer?.deadLetterQueue;
      return transport.depths(queue, { waits: [...waits].sort((a, b) => a - b), deadLetterQueue });
    });
  }

  /** Settings at the broker that lose or loop the messages of this app's consumers, each with its fix. */
  async diagnose(): Promise<Finding[]> {
    const findings = this.#consumers().map((consumer) =>
      this.#ask(async (runtime) => {
        const { transport } = runtime;
        const spec = specOf(consumer, transport);
        try {
          await transport.checkQueue(spec.name);
          return [
            ...findingsOf(consumer, await transport.inspect(spec), transport),
            ...(await orphanedWaits(runtime, spec)),
          ];
        } catch (error) {
          if (!(error instanceof BrokerError) || error.kind !== 'not-found') throw error;
          const fix = "start the app once with provision: 'create', or apply its exported topology";
          return [{ severity: 'unverified', queue: spec.name, problem: error.message, fix } satisfies Finding];
        }
      }),
    );
    return (await Promise.all(findings)).flat();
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

async function orphanedWaits({ transport }: Runtime, spec: QueueSpec): Promise<Finding[]> {
  const delays = (await transport.listWaits?.(spec.name)) ?? [];
  return delays
    .filter((delay) => !spec.waits.includes(delay) && !spec.rungs.includes(delay))
    .map((delay) => ({
      severity: 'warning',
      queue: spec.name,
      problem: `its wait of ${formatDuration(delay)} belongs to no current policy`,
      fix: 'messages in it still return; delete it once it is empty and no worker has the old policy',
    }));
}
