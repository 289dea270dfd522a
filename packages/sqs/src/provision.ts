import { type Address, ConfigError, type ProvisionMode, type QueueSpec } from '@ackord/core/transport';
import type { Aws } from './aws.ts';
import { BACKSTOP, consumerBlueprint, type QueueBlueprint, sameType } from './blueprint.ts';
import { isMissing, unlessMissing } from './errors.ts';
import { parseReference } from './names.ts';
import type { Queue, QueueAttributes, Queues } from './queues.ts';
import { Subscriber } from './subscriber.ts';
import type { Topics } from './topics.ts';

function checkRequested(spec: QueueSpec, queue: Queue, requested: QueueAttributes, actual: QueueAttributes): void {
  for (const [name, value] of Object.entries(requested)) {
    const found = actual[name as keyof QueueAttributes];
    if (found?.toLowerCase() === value.toLowerCase()) continue;
    throw new ConfigError(
      `The sqs options of consumer '${spec.name}' ask for ${name}=${value}, but ${queue.name} has ${found ?? 'none'}. Ackord changes no existing queue: change the queue or the option`,
    );
  }
}

/** Creates or verifies a consumer's queues and subscriptions. */
export async function prepareQueue(
  aws: Aws,
  queues: Queues,
  topics: Topics,
  spec: QueueSpec,
  mode: ProvisionMode,
): Promise<{ widened: boolean }> {
  // This refuses wrong options before any call, and in every mode.
  consumerBlueprint(spec);
  queues.specs.set(spec.name, spec);
  if (mode === 'none') return { widened: false };

  const ensure = async (address: Address, { name, attributes, tags }: QueueBlueprint): Promise<Queue> => {
    try {
      return await queues.fresh(address);
    } catch (error) {
      if (!isMissing(error) || mode === 'verify' || (address.kind === 'queue' && parseReference(address.name).account))
        throw error;
    }
    const input = { QueueName: name, Attributes: attributes, tags: Object.keys(tags).length > 0 ? tags : undefined };
    // Another worker may have just created it with other settings.
    const refusal = await aws.sqs.call('CreateQueue', name, input).then(
      () => undefined,
      (error) => error,
    );
    return queues.fresh(address).catch((error) => Promise.reject(refusal ?? error));
  };

  const address = { kind: 'queue', name: spec.name } as const;
  const mayCreate = mode === 'create' && !parseReference(spec.name).account;
  const existing = await queues.fresh(address).catch(mayCreate ? unlessMissing : undefined);
  if (existing) checkOrdered(spec, existing);
  const blueprint = consumerBlueprint(spec, existing?.fifo);
  if (existing && Object.keys(blueprint.requested).length > 0)
    checkRequested(spec, existing, blueprint.requested, await queues.attributes(existing));

  const [dead] = await Promise.all([
    ensure(
      spec.deadLetterQueue === undefined
        ? { kind: 'dead', name: spec.name }
        : { kind: 'queue', name: spec.deadLetterQueue },
      blueprint.dead,
    ),
    ensure({ kind: 'suspect', name: spec.name }, blueprint.suspect),
    ...[...blueprint.parking].map(([name, parking]) => ensure({ kind: 'queue', name }, parking)),
  ]);

  let work = existing;
  if (!work) {
    const attributes = { ...blueprint.work.attributes };
    if (sameType(blueprint.work.name, dead.name)) {
      const deadLetterTargetArn = (await queues.attributes(dead)).QueueArn;
      attributes.RedrivePolicy = JSON.stringify({ deadLetterTargetArn, maxReceiveCount: BACKSTOP });
    }
    work = await ensure(address, { ...blueprint.work, attributes });
  }
  if (spec.subscriptions.length === 0) return { widened: false };
  const recordedMore = await new Subscriber(aws, queues, { spec, work, dead, mode }).prepare(topics);
  return { widened: recordedMore && existing !== undefined };
}

/** Refuses to promise order on a standard queue. */
export function checkOrdered(spec: QueueSpec, queue: Queue): void {
  if (!spec.ordered || queue.fifo) return;
  throw new ConfigError(
    `Consumer '${spec.name}' is ordered, but the SQS queue ${queue.name} is a standard one, which keeps no order. Use another name, such as '${queue.name}.fifo'`,
  );
}
