import { ConfigError } from '../config-error.ts';
import type { ConsumerSettings } from '../consumer/options.ts';
import { specOf } from '../consumer/plan.ts';
import { formatDuration } from '../duration.ts';
import { BrokerError } from '../transport/broker-error.ts';
import type { Finding, QueueFacts, QueueSpec } from '../transport/topology.ts';
import type { Transport } from '../transport/transport.ts';
import { findingsOf } from './findings.ts';

const PROVISION = "start the app once with provision: 'create', or apply its exported topology";
const GRANT = 'check again with an account that may read the settings of the queue';

const NEEDED_FACTS = {
  deliveryLimit: 'delivery limit',
  hasDeadLetterTarget: 'dead-letter target',
  retention: 'retention',
  expiresAfter: 'expiry',
};

/** Turns a broker's lasting refusal into a finding. `missing` is the severity of what does not exist. */
function refusal(queue: string, missing: Finding['severity']): (error: unknown) => Finding[] {
  return (error) => {
    if (error instanceof ConfigError)
      return [
        { severity: 'loss', queue, problem: error.message, fix: 'the app refuses to start until that is put right' },
      ];
    if (!(error instanceof BrokerError) || error.kind === 'transient') throw error;
    const problem = error.message;
    if (error.kind === 'not-found') return [{ severity: missing, queue, problem, fix: PROVISION }];
    return [{ severity: 'unverified', queue, problem, fix: 'put that right, and check again' }];
  };
}

async function missingParts(transport: Transport, spec: QueueSpec): Promise<Finding[]> {
  for (const { topic } of spec.subscriptions) await transport.prepareTopic(topic, 'verify');
  await transport.prepareQueue(spec, 'verify');
  return [];
}

function unknownFacts(queue: string, facts: QueueFacts): Finding[] {
  const unknown = Object.entries(NEEDED_FACTS).filter(([name]) => facts[name as keyof QueueFacts] === undefined);
  if (unknown.length === 0 || facts.findings?.some(({ severity }) => severity === 'unverified')) return [];
  const problem = `the broker did not show its ${unknown.map(([, words]) => words).join(', ')}`;
  return [{ severity: 'unverified', queue, problem, fix: GRANT }];
}

async function orphanedWaits(transport: Transport, spec: QueueSpec): Promise<Finding[]> {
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

/** Whether a queue exists. */
export function diagnoseTarget(transport: Transport, queue: string): Promise<Finding[]> {
  return transport.checkQueue(queue).then(() => [], refusal(queue, 'unverified'));
}

/** All that is wrong with a consumer's queue at the broker, or that could not be checked. It changes nothing. */
export async function diagnose(transport: Transport, consumer: ConsumerSettings): Promise<Finding[]> {
  const spec = specOf(consumer, transport);
  const absent = await diagnoseTarget(transport, spec.name);
  if (absent.length > 0) return absent;
  const parts = await missingParts(transport, spec).catch(refusal(spec.name, 'warning'));
  const settings = await transport
    .inspect(spec)
    .then((facts) => [...findingsOf(consumer, facts, transport), ...unknownFacts(spec.name, facts)])
    .catch(refusal(spec.name, 'unverified'));
  const orphans = await orphanedWaits(transport, spec).catch(refusal(spec.name, 'unverified'));
  // An adapter may report one misfit both as a refusal and as a finding.
  const isNew = ({ problem }: Finding): boolean => !settings.some((finding) => problem.includes(finding.problem));
  return [...settings, ...parts.filter(isNew), ...orphans];
}
