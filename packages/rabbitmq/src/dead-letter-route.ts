import { matchesKey } from '@ackord/core/transport';
import type { Management } from './management.ts';
import type { QueueSettings } from './queue-settings.ts';

/** A queue that receives another's dead letters. */
export interface Stop {
  readonly name: string;
  readonly settings: QueueSettings;
}

/** Where the broker sends what a queue dead-letters. */
export interface DeadLetterRoute {
  /** The queues that keep it. */
  readonly terminals: readonly Stop[];
  /** The queues from which it can come back: a retry loop. */
  readonly loops: readonly Stop[];
}

/** Follows dead-letter exchanges through the management API. */
export class RouteFinder {
  readonly #management: Management;
  readonly #release: number;

  constructor(management: Management, release: number) {
    this.#management = management;
    this.#release = release;
  }

  async from(origin: Stop): Promise<DeadLetterRoute> {
    const terminals: Stop[] = [];
    const loops: Stop[] = [];
    const key = origin.settings.deadLetterKey;
    for (const stop of await this.#next(origin, key)) {
      ((await this.#leadsTo(origin.name, stop, key, new Set())) ? loops : terminals).push(stop);
    }
    return { terminals, loops };
  }

  async #leadsTo(goal: string, stop: Stop, key: string | undefined, seen: Set<string>): Promise<boolean> {
    const { deadLetterExchange, deadLetterKey = key } = stop.settings;
    // On the default exchange a message's own key is a queue's name, most likely that of the queue it was sent to.
    if (stop.name === goal || (deadLetterExchange === '' && deadLetterKey === undefined)) return true;
    if (seen.has(stop.name)) return false;
    seen.add(stop.name);
    for (const next of await this.#next(stop, deadLetterKey)) {
      if (await this.#leadsTo(goal, next, deadLetterKey, seen)) return true;
    }
    return false;
  }

  async #next({ settings }: Stop, key: string | undefined): Promise<Stop[]> {
    if (settings.deadLetterExchange === undefined) return [];
    const names = new Set(await this.#queuesBehind(settings.deadLetterExchange, key, new Set()));
    const found = await Promise.all(
      [...names].map(async (name) => ({ name, settings: await this.#management.queueSettings(name, this.#release) })),
    );
    return found.filter((stop): stop is Stop => stop.settings !== undefined);
  }

  /** Without a key, each message keeps its own, so any binding may be the one. */
  async #queuesBehind(exchange: string, key: string | undefined, seen: Set<string>): Promise<string[]> {
    if (exchange === '') return key === undefined ? [] : [key];
    if (seen.has(exchange)) return [];
    seen.add(exchange);
    const type = await this.#management.exchangeType(exchange);
    const names: string[] = [];
    for (const { destination, destination_type, routing_key } of await this.#management.bindingsFrom(exchange)) {
      if (key !== undefined && type === 'direct' && routing_key !== key) continue;
      if (key !== undefined && type === 'topic' && !matchesKey(routing_key, key)) continue;
      names.push(...(destination_type === 'queue' ? [destination] : await this.#queuesBehind(destination, key, seen)));
    }
    return names;
  }
}
