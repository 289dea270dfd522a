import { type Finding, intervalName, type QueueSpec } from '@ackord/core/transport';
import type { Block } from './block.ts';
import { deadName, delayOf } from './names.ts';
import { UNLIMITED } from './plan.ts';
import type { Sighting } from './survey.ts';

type Misfit = Omit<Finding, 'queue'>;

const RECREATE = 'drain and delete the queue so that it is made anew';

/** Why rejecting a message would not bring it back after `delay`, as far as can be seen. */
function brokenLoop(queue: QueueSpec, delay: number, { settings, route }: Sighting): string | undefined {
  const { deadLetterExchange, deadLetterKey = '', deliveryLimit } = settings;
  if (deadLetterExchange === undefined) return 'it has no dead-letter exchange';
  const target = deadLetterExchange === '' ? deadLetterKey : '';
  const terminal = target === (queue.deadLetterQueue ?? deadName(queue.name));
  if (route ? route.loops.length === 0 : terminal) return 'what it dead-letters does not come back';
  const waits = route?.loops.map((stop) => stop.settings.messageTtl) ?? [delayOf(target, queue.name) ?? delay];
  if (waits.includes(Infinity)) return 'its loop has no message TTL';
  // Without a dead-letter key, the loops of other queues on a shared exchange are among these.
  if (!waits.includes(delay)) return `its loop waits ${waits.map(intervalName)}, and the policy ${intervalName(delay)}`;
  if (deliveryLimit < Infinity) return `its delivery limit is ${deliveryLimit}, not ${UNLIMITED}`;
  return undefined;
}

/** Whether a consumer asks for something that a queue which already exists may lack. */
export const hasDemands = (queue: QueueSpec, block: Block): boolean =>
  queue.ordered || [block.queueType, block.ackTimeout, block.rejectDelay].some((value) => value !== undefined);

/** Where a queue that exists is not what its consumer asks for. */
export function misfitsOf(queue: QueueSpec, block: Block, sighting: Sighting): Misfit[] {
  const { type, singleActiveConsumer, ackTimeout, withPolicies } = sighting.settings;
  const orPolicy = withPolicies ? '' : '; if a policy sees to it, give managementUrl so that Ackord can tell';
  const misfits: Misfit[] = [];
  if (block.queueType !== undefined && block.queueType !== type) {
    const problem = `rabbitmq.queueType is '${block.queueType}', but the queue exists as a ${type} queue`;
    misfits.push({ severity: 'warning', problem, fix: `Remove the option, or ${RECREATE}` });
  }
  if (queue.ordered && !singleActiveConsumer) {
    const problem = 'The consumer is ordered, but the queue exists without x-single-active-consumer';
    misfits.push({ severity: 'warning', problem, fix: `Remove ordered, or ${RECREATE}` });
  }
  // The broker does not compare this argument, so only the management API shows it.
  if (withPolicies && block.ackTimeout !== undefined && (ackTimeout ?? 0) < block.ackTimeout) {
    const actual = ackTimeout === undefined ? "the server's" : intervalName(ackTimeout);
    const problem = `rabbitmq.ackTimeout is ${intervalName(block.ackTimeout)}, but the queue exists with ${actual}`;
    misfits.push({ severity: 'warning', problem, fix: `Set consumer-timeout in a policy, or ${RECREATE}` });
  }
  const broken = block.rejectDelay === undefined ? undefined : brokenLoop(queue, block.rejectDelay, sighting);
  if (broken) {
    const problem = `rabbitmq.retryBy is 'reject', but the queue exists and ${broken}`;
    misfits.push({ severity: 'loss', problem, fix: `Remove retryBy, or ${RECREATE}${orPolicy}` });
  }
  return misfits;
}
