import { BrokerError, type ProvisionMode } from '@ackord/core/transport';
import type { Channel } from 'amqplib';
import { ACCESS_REFUSED, PRECONDITION_FAILED, replyCode, unlessMissing } from './errors.ts';
import type { Table } from './field-table.ts';
import type { Link } from './link.ts';
import type { BindingPlan, ExchangePlan, QueuePlan } from './plan.ts';

/** How what exists compares with its plan: the same, different in the way that the broker names, or not compared. */
export type Outcome = 'as-planned' | 'unseen' | { readonly difference: string };

type Call = (channel: Channel) => Promise<unknown>;

async function ensure(link: Link, what: string, mode: ProvisionMode, declare: Call, check: Call): Promise<Outcome> {
  if (mode === 'none') return 'unseen';
  let refusal: BrokerError | undefined;
  if (mode === 'create') {
    try {
      await link.withChannel(declare);
      return 'as-planned';
    } catch (error) {
      refusal = error as BrokerError;
      if (/inequivalent arg/.test(refusal.message)) return { difference: refusal.message };
      // It may exist all the same, and belong to someone else.
      if (replyCode(error) !== ACCESS_REFUSED && replyCode(error) !== PRECONDITION_FAILED) throw error;
    }
  }
  if (await unlessMissing(link.withChannel(check))) return 'unseen';
  throw refusal ?? new BrokerError('not-found', `The ${what} does not exist; create it, or use provision: 'create'`);
}

/** Creates or verifies a queue. One that exists is left as it is. */
export const ensureQueue = (link: Link, { name, arguments: args }: QueuePlan, mode: ProvisionMode): Promise<Outcome> =>
  ensure(
    link,
    `queue '${name}'`,
    mode,
    (channel) => channel.assertQueue(name, { arguments: args }),
    (channel) => channel.checkQueue(name),
  );

/** Creates or verifies an exchange. One that exists is left as it is. */
export const ensureExchange = (
  link: Link,
  { name, type, internal }: ExchangePlan,
  mode: ProvisionMode,
): Promise<Outcome> =>
  ensure(
    link,
    `exchange '${name}'`,
    mode,
    (channel) => channel.assertExchange(name, type, { internal }),
    (channel) => channel.checkExchange(name),
  );

/** Makes a binding, which changes nothing if it exists. */
export async function bind(link: Link, binding: BindingPlan): Promise<void> {
  const { source, destination, destinationType, key, arguments: args } = binding;
  const method = destinationType === 'queue' ? 'bindQueue' : 'bindExchange';
  await link.withChannel((channel) => channel[method](destination, source, key, args));
}

/** The setting, and its value at the broker, that a refused declaration names. */
export function readDifference(text: string): { name: string; value: unknown } | undefined {
  const [, name, value, type] =
    /inequivalent arg '([^']+)'.* but current is (?:none|(?:the value )?'(.*?)'(?: of type '(\w+)')?)$/s.exec(text) ??
    [];
  if (name === undefined) return undefined;
  if (value === undefined || type === 'longstr' || name.startsWith('x-dead-letter')) return { name, value };
  return { name, value: /^(-?\d+|true|false)$/.test(value) ? JSON.parse(value) : value };
}

const MOST_DIFFERENCES = 24;

/**
 * The arguments of a queue that exists, learnt by declaring it until the broker has no difference left to name.
 * Nothing, without configure permission. Policies cannot be seen this way.
 */
export async function declaredArguments(link: Link, likely: QueuePlan): Promise<Table | undefined> {
  await link.withChannel((channel) => channel.checkQueue(likely.name));
  const args: Table = { ...likely.arguments };
  const flags = { durable: true, autoDelete: false };
  for (let tries = 0; tries < MOST_DIFFERENCES; tries++) {
    try {
      await link.withChannel((channel) => channel.assertQueue(likely.name, { ...flags, arguments: args }));
      return args;
    } catch (error) {
      if ((error as BrokerError).kind === 'transient') throw error;
      const difference = readDifference((error as BrokerError).message);
      if (!difference) break;
      if (difference.name === 'durable') flags.durable = false;
      else if (difference.name === 'auto_delete') flags.autoDelete = true;
      else args[difference.name] = difference.value;
    }
  }
  return undefined;
}
