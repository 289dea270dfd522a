import { BrokerError, type Finding, intervalName, type QueueFacts, type QueueSpec } from '@ackord/core/transport';
import { readBlock } from './block.ts';
import type { Management } from './management.ts';
import { misfitsOf } from './misfits.ts';
import { waitName } from './names.ts';
import { planQueue, UNLIMITED } from './plan.ts';
import type { QueueSettings } from './queue-settings.ts';
import type { Sighting, Survey } from './survey.ts';

type Report = (severity: Finding['severity'], problem: string, fix: string) => void;

function checkWork({ settings, route }: Sighting, rejects: boolean, report: Report): void {
  const loops = route?.loops ?? [];
  const kept = (route?.terminals.length ?? 0) > 0;
  if (settings.dropsHead && !kept) {
    report('warning', 'At its length limit the queue drops its oldest messages', 'Set overflow to reject-publish');
  }
  if (loops.length > 0 && !kept && settings.deliveryLimit < Infinity && !rejects) {
    const problem = `After ${settings.deliveryLimit} returns a message goes into the queue's retry loop, where the broker drops it as a cycle`;
    report('warning', problem, `Set the delivery limit to ${UNLIMITED}, or dead-letter to a queue that keeps messages`);
  }
  const unconfirmed = [settings, ...loops.map((stop) => stop.settings)].some(({ atLeastOnce }) => !atLeastOnce);
  if (rejects && unconfirmed) {
    const problem = 'The retry loop dead-letters unconfirmed, so a broker failure can lose a retry';
    report('warning', problem, 'Remove retryBy, or use quorum queues with the dead-letter strategy at-least-once');
  }
}

function checkWait(name: string, delay: number, settings: QueueSettings, report: Report): void {
  const fix = 'Keep that policy off the queues whose names contain .wait.';
  if (settings.messageTtl < delay) {
    report('warning', `A policy ends the wait in '${name}' after ${intervalName(settings.messageTtl)}`, fix);
  }
  // Nobody consumes from a wait, so it always counts as unused.
  if (settings.expires < Infinity) report('loss', `A policy deletes '${name}' with the retries that wait in it`, fix);
  if (!settings.atLeastOnce) report('warning', `'${name}' returns retries unconfirmed`, 'Drain and delete it');
}

function checkTerminal(name: string, settings: QueueSettings, report: Report): void {
  const fix = (setting: string): string => `Remove ${setting} from its arguments or policy`;
  const about = `The dead-letter queue '${name}'`;
  if (settings.messageTtl < Infinity) {
    report('warning', `${about} lets messages go after ${intervalName(settings.messageTtl)}`, fix('message-ttl'));
  }
  if (settings.expires < Infinity) report('warning', `${about} is deleted when unused`, fix('expires'));
  if (settings.dropsHead) report('warning', `${about} drops its oldest messages when full`, fix('max-length'));
  if (settings.deliveryLimit < Infinity) {
    const problem = `${about} gives up on a message that was looked at more than ${settings.deliveryLimit} times`;
    report('warning', problem, `Set its delivery limit to ${UNLIMITED}`);
  }
}

async function read(survey: Survey, management: Management, queue: QueueSpec, report: Report): Promise<QueueFacts> {
  const block = readBlock(queue);
  const plan = planQueue(queue, queue.deadLetterQueue ?? (await survey.deadQueueOf(queue.name)));
  const sighting = await survey.sight(plan.work);
  if (!sighting) throw new BrokerError('not-found', `The queue '${queue.name}' does not exist`);
  for (const { severity, problem, fix } of misfitsOf(queue, block, sighting)) report(severity, problem, fix);
  checkWork(sighting, block.rejectDelay !== undefined, report);
  const release = await survey.release();
  for (const delay of queue.waits) {
    const name = waitName(queue.name, delay);
    const settings = await management.queueSettings(name, release);
    if (settings) checkWait(name, delay, settings, report);
  }
  for (const { name } of plan.terminals) {
    const settings = await management.queueSettings(name, release);
    if (settings) checkTerminal(name, settings, report);
  }
  const { settings, route } = sighting;
  return {
    ...(settings.ackTimeout !== undefined && { maxHold: settings.ackTimeout }),
    deliveryLimit: settings.deliveryLimit + 1,
    hasDeadLetterTarget: (route?.terminals.length ?? 0) > 0,
    retention: settings.messageTtl,
    expiresAfter: settings.expires,
  };
}

/** A queue's settings, with what in them can lose messages. */
export async function inspect(survey: Survey, queue: QueueSpec): Promise<QueueFacts> {
  const { ackTimeout, rejectDelay } = readBlock(queue);
  const findings: Finding[] = [];
  const report: Report = (severity, problem, fix) => findings.push({ severity, queue: queue.name, problem, fix });
  const stated = { maxHold: ackTimeout, rejectDelay, showsRedeliveries: true, findings };
  const unseen = 'Its arguments, policies and bindings were not checked';
  if (!survey.management) {
    report('unverified', `${unseen}, since AMQP does not show them`, 'Add managementUrl to the URL');
    return stated;
  }
  try {
    return { ...stated, ...(await read(survey, survey.management, queue, report)) };
  } catch (error) {
    if (!(error instanceof BrokerError)) throw error;
    report('unverified', `${unseen}. ${error.message}`, 'Put that right, and check again');
    return stated;
  }
}
