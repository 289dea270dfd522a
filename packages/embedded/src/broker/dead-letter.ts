import type { Headers } from '@ackord/core/transport';
import type { Queue } from '../store/catalog.ts';
import { readContents } from '../store/contents.ts';
import { type Row, removeRows, within } from '../store/rows.ts';
import { Intake } from './enqueue.ts';
import type { Death, DeathReason, StoredMessage } from './message.ts';
import { route } from './routing.ts';
import { STEP_BYTES, type Turn } from './turn.ts';

/** Matches the headers that dead-lettering writes. */
export const DEATH_HEADER: RegExp = /^x-(death|(first|last)-death-(queue|reason|exchange))$/;

const summary = (which: 'first' | 'last', { queue, reason, exchange }: Death): Headers => ({
  [`x-${which}-death-queue`]: queue,
  [`x-${which}-death-reason`]: reason,
  [`x-${which}-death-exchange`]: exchange,
});

function recordDeath(message: StoredMessage, queue: string, reason: DeathReason, now: number): StoredMessage {
  const history = message.deaths ?? [];
  const earlier = history.find((death) => death.queue === queue && death.reason === reason);
  const death: Death = {
    queue,
    reason,
    count: 1,
    time: Math.floor(now / 1000),
    exchange: message.exchange,
    'routing-keys': [message.routingKey],
    ...(message.ttl !== undefined && { 'original-expiration': String(message.ttl) }),
  };
  const latest = earlier ? { ...earlier, count: earlier.count + 1 } : death;
  const deaths = [latest, ...history.filter((other) => other !== earlier)];
  const first = history.length === 0 && summary('first', death);
  const headers = { ...message.headers, ...first, ...summary('last', death), 'x-death': deaths };
  return { ...message, ttl: undefined, deaths, headers };
}

/** Whether a message has left `target` before with no consumer's rejection since, and so would circle for ever. */
function isCycle(deaths: readonly Death[], target: Queue): boolean {
  const decisive = deaths.find(({ queue, reason }) => reason === 'rejected' || queue === target.name);
  return decisive !== undefined && decisive.reason !== 'rejected';
}

type Forward = (message: StoredMessage, row: Row, intake: Intake) => void;

function move(turn: Turn, rows: readonly Row[], forward: Forward): void {
  for (let left = rows; left.length > 0; ) {
    const step = within(left, STEP_BYTES);
    left = left.slice(step.length);
    const messages = readContents(
      turn.database,
      step.map(({ id }) => id),
    );
    removeRows(turn.database, step);
    const intake = new Intake(turn);
    for (const [index, message] of messages.entries()) forward(message, step[index] as Row, intake);
    intake.write();
    turn.unfinished = true;
  }
}

/** Takes messages out of a queue and publishes them to its dead-letter exchange, as RabbitMQ does. */
export function deadLetter(turn: Turn, queue: Queue, rows: readonly Row[], reason: DeathReason): void {
  const target = queue.deadLetter;
  if (!target) {
    removeRows(turn.database, rows);
    return;
  }
  move(turn, rows, (original, _row, intake) => {
    const dead = recordDeath(original, queue.name, reason, turn.now);
    const message = { ...dead, exchange: target.exchange, routingKey: target.key ?? dead.routingKey };
    for (const next of route(turn.catalog, message)) {
      if (!isCycle(message.deaths ?? [], next) && !intake.isFull(next)) intake.add(next, { message });
    }
  });
}

/** Moves messages to another queue unchanged, as the redrive policy of SQS does. */
export function redrive(turn: Turn, queue: Queue, rows: readonly Row[], target: Queue): void {
  move(turn, rows, (message, row, intake) => {
    const movedFrom = { queue: queue.name, receives: row.receives + (message.movedFrom?.receives ?? 0) };
    const sentAt = queue.fifo ? turn.now : row.sentAt;
    intake.add(target, { message: { ...message, ttl: undefined, movedFrom }, delay: 0, sentAt });
  });
}
