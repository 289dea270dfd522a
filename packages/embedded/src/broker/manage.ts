import { ConfigError } from '@ackord/core/transport';
import { type Queue, ruleText } from '../store/catalog.ts';
import { LEASED, READY } from '../store/format.ts';
import { tally } from '../store/rows.ts';
import { type Binding, type ExchangeType, isOrdered, type QueueCounts, type QueueSettings } from './settings.ts';
import type { Turn } from './turn.ts';

/** A queue's settings alone. */
export const settingsOf = ({ id: _id, name: _name, ...settings }: Queue): QueueSettings => structuredClone(settings);

function checked(name: string, settings: QueueSettings): string {
  const problem =
    (settings.redrive?.queue === name && 'redrive.queue must be another queue') ||
    (settings.overflow && settings.maxLength === undefined && 'overflow needs maxLength') ||
    (settings.fifo && settings.ordered === false && 'a FIFO queue is always ordered') ||
    ((settings.lease ?? 0) > (settings.maxLease ?? Infinity) && 'lease must not be above maxLease');
  if (problem) throw new ConfigError(`Queue "${name}": ${problem}`);
  return JSON.stringify(settings);
}

export const createQueue = ({ catalog }: Turn, name: string, settings: QueueSettings): boolean =>
  !catalog.queues.has(name) &&
  catalog.change('INSERT INTO queues (name, settings) VALUES (?, ?)', name, checked(name, settings));

export function updateQueue({ catalog, database, untidy }: Turn, name: string, changes: QueueSettings): void {
  const before = catalog.queue(name);
  const after = { ...settingsOf(before), ...changes };
  if (Boolean(after.fifo) !== Boolean(before.fifo)) throw new ConfigError(`Queue "${name}": fifo cannot be changed`);
  catalog.change('UPDATE queues SET settings = ?1 WHERE id = ?2 AND settings != ?1', checked(name, after), before.id);
  if (isOrdered(after) !== isOrdered(before)) {
    database.run('UPDATE messages SET ordered = ? WHERE queue = ?', +isOrdered(after), before.id);
  }
  if (after.fifo && after.delay !== before.delay) {
    // Those that the new delay has already passed are made ready by the next sweep, in order.
    database.run(
      `UPDATE messages SET state = 1, delay = ?1, due = sent_at + ?1, expires_at = expires_at + ?1 - ?2
       WHERE queue = ?3 AND receives = 0 AND state != 2`,
      after.delay ?? 0,
      before.delay ?? 0,
      before.id,
    );
  }
  untidy.add(before.id);
}

export function deleteQueue({ catalog, database }: Turn, name: string): boolean {
  const queue = catalog.queues.get(name);
  if (!queue) return false;
  database.run('DELETE FROM messages WHERE queue = ?', queue.id);
  database.run('DELETE FROM seen WHERE queue = ?', queue.id);
  database.run('DELETE FROM bindings WHERE queue = ?', name);
  return catalog.change('DELETE FROM queues WHERE id = ?', queue.id);
}

export const purgeQueue = ({ catalog, database }: Turn, name: string): number =>
  database.run('DELETE FROM messages WHERE queue = ? AND state != 2', catalog.queue(name).id);

export function countQueue({ catalog, database }: Turn, name: string): QueueCounts {
  const queue = catalog.queue(name);
  const waiting = database.json<QueueCounts['waiting']>(
    "SELECT json_group_array(json_object('delay', delay, 'count', count)) FROM tallies WHERE state = 1 AND queue = ?",
    queue.id,
  );
  return { ready: tally(database, queue, READY), inFlight: tally(database, queue, LEASED), waiting };
}

export function createExchange({ catalog }: Turn, name: string, type: ExchangeType | undefined): boolean {
  const existing = catalog.exchanges.get(name)?.type;
  if (existing && type && existing !== type) {
    throw new ConfigError(`Exchange "${name}" exists with type ${existing}, not ${type}. Use that type or a new name.`);
  }
  return catalog.change('INSERT OR IGNORE INTO exchanges VALUES (?, ?)', name, type ?? 'topic');
}

export function deleteExchange({ catalog, database }: Turn, name: string): boolean {
  database.run('DELETE FROM bindings WHERE exchange = ?', name);
  return catalog.change('DELETE FROM exchanges WHERE name = ?', name);
}

export function bind({ catalog }: Turn, exchange: string, queue: string, rule: Binding): boolean {
  const { type } = catalog.exchange(exchange);
  if (rule.key !== undefined && (type === 'fanout' || type === 'headers')) {
    throw new ConfigError(`Exchange "${exchange}" is of type ${type}, which does not route by key. Remove the key.`);
  }
  const sql = 'INSERT OR IGNORE INTO bindings VALUES (?, ?, ?)';
  return catalog.change(sql, exchange, catalog.queue(queue).name, ruleText(rule));
}

export const unbind = ({ catalog }: Turn, exchange: string, queue: string, rule: Binding): boolean =>
  catalog.change('DELETE FROM bindings WHERE exchange = ? AND queue = ? AND rule = ?', exchange, queue, ruleText(rule));
