import { isDeepStrictEqual } from 'node:util';
import { BrokerError, ConfigError, type ProvisionMode, type QueueSpec, type TopicSpec } from '@ackord/core/transport';
import { aboutQueue, readBlock } from './block.ts';
import { bind, ensureExchange, ensureQueue, readDifference } from './declare.ts';
import { hasDemands, misfitsOf } from './misfits.ts';
import { type BindingPlan, checkSubscription, planQueue, planTopic, planWait, type QueuePlan } from './plan.ts';
import type { Survey } from './survey.ts';

/** Creates or verifies what an app needs, and adopts what exists. */
export class Provisioner {
  readonly #survey: Survey;
  /** The real types of topics that the app takes as they are. */
  readonly #types = new Map<string, string>();
  /** Queues checked against their consumers. A repair skips that, and so does without the management API. */
  readonly #checked = new Set<string>();

  constructor(survey: Survey) {
    this.#survey = survey;
  }

  async topic(topic: TopicSpec, mode: ProvisionMode): Promise<void> {
    const outcome = await ensureExchange(this.#survey.link, planTopic(topic), mode);
    if (mode === 'none' || this.#types.has(topic.name)) return;
    const difference = typeof outcome === 'object' ? readDifference(outcome.difference) : undefined;
    const seen = outcome === 'as-planned' ? planTopic(topic).type : undefined;
    const type = seen ?? (difference?.name === 'type' ? String(difference.value) : await this.#lookUp(topic.name));
    if (type !== undefined && topic.type !== undefined && type !== topic.type) {
      throw new ConfigError(
        `topics.${topic.name}.type is '${topic.type}', but the exchange exists with the type '${type}'; change or remove the option`,
      );
    }
    if (type !== undefined) this.#types.set(topic.name, type);
  }

  async queue(spec: QueueSpec, mode: ProvisionMode): Promise<void> {
    const { link } = this.#survey;
    if (readBlock(spec).ackTimeout !== undefined && (await this.#survey.release()) < 312) {
      throw new ConfigError(
        `${aboutQueue(spec)}: rabbitmq.ackTimeout needs RabbitMQ 3.12; raise consumer_timeout on the server, and state it as consumerTimeout in the URL`,
      );
    }
    this.#checkSubscriptions(spec);
    const plan = planQueue(spec, spec.deadLetterQueue ?? (await this.#survey.deadQueueOf(spec.name)));
    if (mode === 'none') return;
    await Promise.all(plan.terminals.map((terminal) => ensureQueue(link, terminal, mode)));
    await ensureQueue(link, plan.work, mode);
    await Promise.all([ensureQueue(link, plan.suspect, mode), ...plan.waits.map((wait) => this.#wait(wait, mode))]);
    if (!this.#checked.has(spec.name)) await this.#checkFit(spec, plan.work);
    for (const exchange of plan.exchanges) await ensureExchange(link, exchange, mode);
    for (const binding of plan.bindings) {
      if (mode === 'create') await bind(link, binding);
      else if (!this.#checked.has(spec.name)) await this.#verifyBinding(binding);
    }
    this.#checked.add(spec.name);
  }

  async wait(queue: string, delay: number, mode: ProvisionMode): Promise<void> {
    // A wait would keep messages for a queue that is not there, in every mode.
    await this.#survey.ready(queue);
    await this.#wait(planWait(queue, delay), mode);
  }

  async #wait(plan: QueuePlan, mode: ProvisionMode): Promise<void> {
    const outcome = await ensureQueue(this.#survey.link, plan, mode);
    if (typeof outcome === 'string') return;
    const problem = `The queue '${plan.name}' has the name of a wait, but not its arguments`;
    throw new BrokerError('fatal', `${problem} (${outcome.difference}); drain and delete it`);
  }

  async #lookUp(exchange: string): Promise<string | undefined> {
    return (
      /^amq\.(direct|fanout|headers|topic)$/.exec(exchange)?.[1] ?? this.#survey.management?.exchangeType(exchange)
    );
  }

  #checkSubscriptions(spec: QueueSpec): void {
    for (const { topic, ...subscription } of spec.subscriptions) {
      const type = this.#types.get(topic.name) as TopicSpec['type'];
      checkSubscription(spec, { ...subscription, topic: { ...topic, type } });
    }
  }

  async #checkFit(spec: QueueSpec, work: QueuePlan): Promise<void> {
    const block = readBlock(spec);
    const sighting = hasDemands(spec, block) && (await this.#survey.sight(work));
    const [misfit] = sighting ? misfitsOf(spec, block, sighting) : [];
    if (misfit) throw new ConfigError(`${aboutQueue(spec)}: ${misfit.problem}. ${misfit.fix}`);
  }

  async #verifyBinding({ source, destination, destinationType, key, arguments: args }: BindingPlan): Promise<void> {
    const listed = await this.#survey.management?.bindingsFrom(source);
    const type = this.#types.get(source) ?? 'headers';
    const found = listed?.some(
      (binding) =>
        binding.destination === destination &&
        binding.destination_type === destinationType &&
        (type === 'fanout' || type === 'headers' || binding.routing_key === key) &&
        (type !== 'headers' || isDeepStrictEqual(comparable(binding.arguments), comparable(args))),
    );
    if (found !== false) return;
    const what = `The binding of '${destination}' to '${source}' with the key '${key}'`;
    throw new BrokerError('not-found', `${what} does not exist; create it, or use provision: 'create'`);
  }
}

/** The arguments of a headers binding, the same for all that route alike. The API shows a void as 'undefined'. */
function comparable({ 'x-match': match = 'all', ...headers }: Record<string, unknown>): unknown {
  const mode = Object.keys(headers).some((name) => name.startsWith('x-'))
    ? match
    : String(match).replace('-with-x', '');
  return [mode, Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, value ?? 'undefined']))];
}
