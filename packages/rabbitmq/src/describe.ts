import { ConfigError, type Resource, type Topology } from '@ackord/core/transport';
import { type BindingPlan, type ExchangePlan, planQueue, planTopic, planWait, type QueuePlan } from './plan.ts';

type Owned<Item> = Item & { readonly queue?: string };

function unique<Item>(items: readonly Item[], identify: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [identify(item), item])).values()];
}

function planAll(topology: Topology): {
  exchanges: Owned<ExchangePlan>[];
  queues: Owned<QueuePlan>[];
  bindings: BindingPlan[];
} {
  const plans = topology.queues.map((spec) => ({ ...planQueue(spec), spec }));
  const topics = [
    ...topology.queues.flatMap((queue) => queue.subscriptions.map(({ topic }) => topic)),
    ...topology.topics,
  ];
  const exchanges = plans.flatMap(({ exchanges, spec }) => exchanges.map((plan) => ({ ...plan, queue: spec.name })));
  const terminals = new Set(plans.flatMap((plan) => plan.terminals.map(({ name }) => name)));
  const queues = plans.flatMap(({ work, waits, suspect, terminals: own, spec }) => {
    const rungs = spec.rungs.map((delay) => planWait(spec.name, delay));
    // A dead-letter queue that the app also consumes must still survive being browsed.
    const first = terminals.has(work.name) ? [] : [work];
    return [...first, ...waits, ...rungs, suspect, ...own].map((plan) => ({ ...plan, queue: spec.name }));
  });
  return {
    exchanges: unique([...topics.map(planTopic), ...exchanges], ({ name }) => name),
    queues: unique(queues, ({ name }) => name),
    bindings: unique(
      plans.flatMap(({ bindings }) => bindings),
      (binding) => JSON.stringify(binding),
    ),
  };
}

const labelOf = ({ key, arguments: headers }: BindingPlan): string | undefined =>
  'x-match' in headers ? JSON.stringify(headers) : key || undefined;

/** What provisioning makes. A binding is a flow out of its exchange. */
export function describe(topology: Topology): Resource[] {
  const { exchanges, queues, bindings } = planAll(topology);
  return [
    ...exchanges.map(({ name, type, internal, queue }): Resource => {
      const own = bindings.filter(({ source }) => source === name);
      const flowsTo = own.map((binding) => ({ name: binding.destination, label: labelOf(binding) }));
      return { type: 'exchange', name, role: internal ? 'routing' : 'topic', queue, settings: { type }, flowsTo };
    }),
    ...queues.map(({ name, role, queue, arguments: settings }): Resource => {
      const target = settings['x-dead-letter-routing-key'] as string | undefined;
      const label = role === 'wait' ? 'when due' : 'dead-lettered';
      return { type: 'queue', name, role, queue, settings, flowsTo: target ? [{ name: target, label }] : [] };
    }),
  ];
}

function refuseInexpressible(this: Record<string, unknown>, name: string, value: unknown): unknown {
  if (value !== null && !(this[name] instanceof Uint8Array)) return value;
  throw new ConfigError(
    `A subscription tests the header '${name}' for bytes or for presence, which RabbitMQ definitions cannot express; ` +
      "test it for a value, or start the app once with provision: 'create'",
  );
}

/** The same, as a file for `rabbitmqctl import_definitions` or the management plugin. */
export function definitions(topology: Topology, vhost: string): string {
  const { exchanges, queues, bindings } = planAll(topology);
  const lasting = { vhost, durable: true, auto_delete: false };
  const file = {
    // The broker's own exchanges exist, and may not be declared.
    exchanges: exchanges
      .filter(({ name }) => !name.startsWith('amq.'))
      .map(({ name, type, internal }) => ({ name, ...lasting, type, internal, arguments: {} })),
    queues: queues.map((queue) => ({ name: queue.name, ...lasting, arguments: queue.arguments })),
    bindings: bindings.map((binding) => ({
      source: binding.source,
      vhost,
      destination: binding.destination,
      destination_type: binding.destinationType,
      routing_key: binding.key,
      arguments: binding.arguments,
    })),
  };
  return `${JSON.stringify(file, refuseInexpressible, 2)}\n`;
}
