import type { Finding, QueueFacts, QueueSpec } from '@ackord/core/transport';
import type { SubscriptionSettings } from './client.ts';
import { DELETED_TOPIC, type Directory, ifPermitted, type Source } from './directory.ts';
import { Code, unless } from './errors.ts';
import { limits } from './limits.ts';
import { parseSubscription } from './names.ts';
import { toMilliseconds } from './wire.ts';

const DAY = 86_400_000;
type Report = (severity: Finding['severity'], problem: string, fix: string) => void;

// The service's defaults stand in for settings that an emulator leaves out.
const retentionOf = ({ messageRetentionDuration }: SubscriptionSettings): number =>
  messageRetentionDuration ? toMilliseconds(messageRetentionDuration) : 7 * DAY;

function expiryOf({ expirationPolicy }: SubscriptionSettings): number {
  if (!expirationPolicy) return 31 * DAY;
  return (expirationPolicy.ttl && toMilliseconds(expirationPolicy.ttl)) || Number.POSITIVE_INFINITY;
}

const deliveryLimitOf = ({ deadLetterPolicy }: SubscriptionSettings): number =>
  deadLetterPolicy ? deadLetterPolicy.maxDeliveryAttempts || 5 : Number.POSITIVE_INFINITY;

function checkSource({ subscription, settings, topic }: Source, queue: QueueSpec, report: Report): void {
  if (!settings) {
    report(
      'unverified',
      `${subscription} is missing, or its settings may not be read.`,
      'Create it, or grant pubsub.subscriptions.get.',
    );
  } else if (settings.topic === DELETED_TOPIC || settings.detached) {
    report(
      'warning',
      `${subscription} has lost its topic, and gets no new messages.`,
      'Drain it, delete it and create it again.',
    );
  } else if (
    settings.filter &&
    !parseSubscription(subscription) &&
    queue.subscriptions.some((each) => each.topic.name === topic)
  ) {
    report(
      'warning',
      `${subscription} stands for the subscription to ${topic}, but gets only what its own filter passes: ${settings.filter}`,
      'Check that the filter passes all that the consumer subscribes to.',
    );
  }
}

/** Whether anything keeps what a dead-letter policy forwards to `topic`, if that may be known. */
const isKept = ({ client }: Directory, topic: string): Promise<boolean | undefined> =>
  client.hasSubscriptions(topic).catch(unless(Code.NOT_FOUND)).then(Boolean, ifPermitted);

/** The facts of a queue are those of its weakest subscription. */
export async function inspect(directory: Directory, queue: QueueSpec): Promise<QueueFacts> {
  const { names } = directory;
  const findings: Finding[] = [];
  const report: Report = (severity, problem, fix) => void findings.push({ severity, queue: queue.name, problem, fix });
  const sources = await directory.sources(queue);
  for (const source of sources) checkSource(source, queue, report);
  const read = sources.flatMap(({ settings }) => settings ?? []);
  if (read.length === 0) return { findings };

  const waits = await Promise.all(
    queue.waits.map((delay) => directory.peek(names.subscription({ kind: 'wait', name: queue.name, delay }))),
  );
  for (const [index, wait] of waits.entries()) {
    if (!wait || retentionOf(wait) > (queue.waits[index] as number)) continue;
    report('loss', `${wait.name} deletes a message before its wait is over.`, 'Raise its message retention duration.');
  }
  const dead = await directory.peek(
    queue.deadLetterQueue === undefined
      ? (await directory.deadLetters(queue.name)).subscription
      : names.subscription({ kind: 'queue', name: queue.deadLetterQueue }),
  );
  if (dead && Number.isFinite(expiryOf(dead))) {
    const fix = `Run "gcloud pubsub subscriptions update ${dead.name} --expiration-period=never".`;
    report(
      'warning',
      `${dead.name} holds the dead letters, and is deleted with them if nobody reads it for a while.`,
      fix,
    );
  }

  const targets = [...new Set(read.flatMap(({ deadLetterPolicy }) => deadLetterPolicy?.deadLetterTopic ?? []))];
  const kept = await Promise.all(targets.map((topic) => isKept(directory, topic)));
  if (targets.length > 0 && !directory.settings.emulator) {
    report(
      'unverified',
      'Pub/Sub counts deliveries and applies a dead-letter policy only if its service agent may use the subscription and the dead-letter topic.',
      'Grant roles/pubsub.subscriber and roles/pubsub.publisher to service-PROJECT_NUMBER@gcp-sa-pubsub.iam.gserviceaccount.com. The exported Terraform does.',
    );
  }

  const all = [...read, ...waits.flatMap((wait) => wait ?? [])];
  return {
    ordered: read.some(({ enableMessageOrdering }) => enableMessageOrdering),
    maxHold: Math.min(limits.maxHold, ...read.map(retentionOf)),
    showsRedeliveries: read.every(({ deadLetterPolicy }) => deadLetterPolicy),
    deliveryLimit: Math.min(...read.map(deliveryLimitOf)),
    hasDeadLetterTarget: kept.includes(undefined) ? undefined : kept.length > 0 && kept.every(Boolean),
    retention: Math.min(...all.map(retentionOf)),
    expiresAfter: Math.min(...all.map(expiryOf)),
    findings,
  };
}
