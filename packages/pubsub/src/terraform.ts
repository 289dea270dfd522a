import { createHash } from 'node:crypto';
import { hcl, type Topology } from '@ackord/core/transport';
import { describe } from './describe.ts';
import { layoutOf, type NewSubscription } from './layout.ts';
import { idOf, type Names } from './names.ts';
import type { Settings } from './options.ts';

const { block, Expression, Nested } = hcl;

const APP = new Expression('var.ackord_member');
const SERVICE_AGENT = new Expression('local.ackord_pubsub_agent');

/** A Terraform name that is the same in every export, and differs for each path. */
const labelOf = (path: string): string =>
  `${idOf(path).replace(/[^\w]+/g, '_')}_${createHash('sha256').update(path).digest('hex').slice(0, 8)}`;

const projectOf = (path: string): string => path.split('/')[1] as string;
const typeOf = (path: string): string => (path.split('/')[2] === 'topics' ? 'topic' : 'subscription');

function subscriptionFields(settings: NewSubscription, refer: (path: string) => unknown): object {
  const { deadLetterPolicy, filter } = settings;
  return {
    topic: refer(settings.topic),
    ack_deadline_seconds: settings.ackDeadlineSeconds,
    message_retention_duration: `${settings.messageRetentionDuration.seconds}s`,
    filter: filter || undefined,
    enable_message_ordering: settings.enableMessageOrdering || undefined,
    enable_exactly_once_delivery: settings.enableExactlyOnceDelivery || undefined,
    expiration_policy: new Nested({ ttl: '' }),
    dead_letter_policy:
      deadLetterPolicy &&
      new Nested({
        dead_letter_topic: refer(deadLetterPolicy.deadLetterTopic),
        max_delivery_attempts: deadLetterPolicy.maxDeliveryAttempts,
      }),
    // Terraform would replace a subscription to change its filter or ordering, and its messages would be gone.
    lifecycle: new Nested({ prevent_destroy: true }),
  };
}

/** The described resources, and the least that the app and Pub/Sub's own service agent need on each. */
export function terraform(names: Names, settings: Settings, topology: Topology): string {
  // A topic of another project is that project's to manage.
  const resources = describe(names, settings, topology).filter(({ name }) => name.startsWith(`${names.project}/`));
  const managed = new Set(resources.map(({ name }) => name));
  const refer = (path: string, attribute = 'id'): unknown => {
    if (managed.has(path)) return new Expression(`google_pubsub_${typeOf(path)}.${labelOf(path)}.${attribute}`);
    return attribute === 'id' ? path : idOf(path);
  };

  const blocks = new Set<string>();
  const grant = (member: hcl.Expression, path: string): void => {
    const type = typeOf(path);
    const head = `resource "google_pubsub_${type}_iam_member" "${member === APP ? 'app' : 'agent'}_${labelOf(path)}"`;
    const role = `roles/pubsub.${type === 'topic' ? 'publisher' : 'subscriber'}`;
    blocks.add(block(head, { project: projectOf(path), [type]: refer(path, 'name'), role, member }));
  };

  for (const { type, name, role, settings: own } of resources) {
    const subscription = type === 'subscription' ? (own as NewSubscription) : undefined;
    blocks.add(
      block(`resource "google_pubsub_${type}" "${labelOf(name)}"`, {
        project: projectOf(name),
        name: idOf(name),
        ...(subscription ? subscriptionFields(subscription, refer) : { labels: own.labels }),
      }),
    );
    if (role !== 'topic' && role !== 'routing') grant(APP, name);
    if (!subscription?.deadLetterPolicy) continue;
    grant(SERVICE_AGENT, name);
    grant(SERVICE_AGENT, subscription.deadLetterPolicy.deadLetterTopic);
  }
  for (const name of topology.publishes) grant(APP, names.topic({ kind: 'topic', name }));
  for (const name of topology.targets) grant(APP, names.topic({ kind: 'queue', name }));
  for (const queue of topology.queues) {
    const { adopted } = layoutOf(names, settings, queue);
    if (adopted) grant(APP, adopted);
  }

  const { project } = settings;
  const preamble = [
    block('variable "ackord_member"', {
      type: new Expression('string'),
      description: 'Who the app runs as, such as serviceAccount:NAME@PROJECT.iam.gserviceaccount.com',
    }),
    block('data "google_project" "ackord"', { project_id: project }),
    block('locals', {
      ackord_pubsub_agent: new Expression(
        `"serviceAccount:service-\${data.google_project.ackord.number}@gcp-sa-pubsub.iam.gserviceaccount.com"`,
      ),
    }),
    '# Reads settings and lists waits. It gives no access to messages.\n' +
      block('resource "google_project_iam_member" "ackord_viewer"', {
        project,
        role: 'roles/pubsub.viewer',
        member: APP,
      }),
  ];
  return [...preamble, ...blocks].join('\n');
}
