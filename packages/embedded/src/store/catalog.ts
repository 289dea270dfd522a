import { BrokerError, type HeaderValue, headersFromJson, headersToJson, type Json } from '@ackord/core/transport';
import type { Binding, ExchangeType, QueueSettings } from '../broker/settings.ts';
import type { Database, Parameter } from './database.ts';

/** A queue that exists. */
export interface Queue extends QueueSettings {
  readonly id: number;
  readonly name: string;
}

/** An exchange that exists. */
export interface Exchange {
  readonly type: ExchangeType;
  readonly bindings: { readonly queue: Queue; readonly rule: Binding }[];
}

const byName = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);

/** A binding as it is stored. Equal bindings give equal text, whatever the order of their names. */
export function ruleText(rule: Binding): string {
  const given = Object.fromEntries(Object.entries(rule).filter(([, value]) => value !== undefined));
  return JSON.stringify(headersToJson(given as HeaderValue), (_name, value: Json) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(byName))
      : value,
  );
}

/** The queues, exchanges and bindings, kept in memory until any process changes them. */
export class Catalog {
  readonly queues: Map<string, Queue> = new Map();
  readonly queuesById: Map<number, Queue> = new Map();
  readonly exchanges: Map<string, Exchange> = new Map();
  readonly #database: Database;
  #revision: number | undefined;

  constructor(database: Database) {
    this.#database = database;
  }

  queue(name: string): Queue {
    return this.queues.get(name) ?? missing('Queue', name);
  }

  exchange(name: string): Exchange {
    return this.exchanges.get(name) ?? missing('Exchange', name);
  }

  /** Runs a statement on the catalog's tables, and returns whether it changed anything. */
  change(sql: string, ...parameters: Parameter[]): boolean {
    if (this.#database.run(sql, ...parameters) === 0) return false;
    this.#database.run('UPDATE counters SET catalog = catalog + 1');
    this.refresh();
    return true;
  }

  /** For after a rollback, when what is in memory may never have been stored. */
  forget(): void {
    this.#revision = undefined;
  }

  refresh(): void {
    const revision = this.#database.value<number>('SELECT catalog FROM counters');
    if (revision === this.#revision) return;
    const [queues, exchanges, bindings] = this.#database.json<
      [[number, string, QueueSettings][], [string, ExchangeType][], [string, string, Json][]]
    >(`SELECT json_array(
        (SELECT json_group_array(json_array(id, name, json(settings))) FROM queues),
        (SELECT json_group_array(json_array(name, type)) FROM exchanges),
        (SELECT json_group_array(json_array(exchange, queue, json(rule))) FROM bindings))`);
    for (const map of [this.queues, this.queuesById, this.exchanges]) map.clear();
    for (const [id, name, settings] of queues) {
      const queue = { ...settings, id, name };
      this.queues.set(name, queue);
      this.queuesById.set(id, queue);
    }
    for (const [name, type] of exchanges) this.exchanges.set(name, { type, bindings: [] });
    for (const [exchange, queue, rule] of bindings) {
      this.exchange(exchange).bindings.push({ queue: this.queue(queue), rule: headersFromJson(rule) as Binding });
    }
    this.#revision = revision;
  }
}

function missing(what: string, name: string): never {
  throw new BrokerError('not-found', `${what} ${JSON.stringify(name)} does not exist in the embedded broker`);
}
