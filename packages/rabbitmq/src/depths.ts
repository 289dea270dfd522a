import type { Depths, Transport } from '@ackord/core/transport';
import { unlessMissing } from './errors.ts';
import { deadName, delayOf, servedBy, suspectName, waitName } from './names.ts';
import type { Survey } from './survey.ts';

/** The intervals of a queue's waits, which only the management API can list. */
export async function listWaits(survey: Survey, queue: string): Promise<number[] | undefined> {
  const names = await survey.management?.queueNames();
  return names?.flatMap((name) => delayOf(name, queue) ?? []).sort((a, b) => a - b);
}

/** Every queue but those that serve another, which only the management API can list. */
export async function listQueues(survey: Survey): Promise<string[] | undefined> {
  const names = await survey.management?.queueNames();
  const serving = new Set(names?.map(deadName));
  const all = new Set(names);
  return names?.filter((name) => !serving.has(name) && (servedBy(name) === name || !all.has(servedBy(name)))).sort();
}

/** Counts over AMQP, which is exact but sees ready messages only. Those in flight are in the broker's statistics. */
export async function depths(
  survey: Survey,
  queue: string,
  hints: Parameters<Transport['depths']>[1],
): Promise<Depths> {
  const count = (name: string): Promise<number | undefined> => unlessMissing(survey.ready(name));
  const ready = await survey.ready(queue);
  const delays = (await listWaits(survey, queue)) ?? [...new Set(hints.waits)].sort((a, b) => a - b);
  const [waits, inFlight, suspect, dead] = await Promise.all([
    Promise.all(delays.map(async (delay) => ({ delay, count: await count(waitName(queue, delay)) }))),
    survey.management?.unacknowledged(queue),
    count(suspectName(queue)),
    count(hints.deadLetterQueue ?? (await survey.deadQueueOf(queue))),
  ]);
  const waiting = waits.filter((wait) => wait.count !== undefined);
  // Waits of other intervals may exist, so finding none does not show that nothing waits.
  const unknown = waiting.length === 0 && !survey.management;
  return {
    ready,
    inFlight,
    waiting: unknown ? undefined : waiting,
    suspect,
    dead,
    approximate: inFlight !== undefined,
  };
}
