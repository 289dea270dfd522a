import Denque from 'denque';
import { compileFilter } from './filter.ts';

export interface Stored {
  attributes: Record<string, string>;
  orderingKey: string;
  /** The encoded PubsubMessage, made once for all deliveries. */
  wire: Uint8Array;
}

/** What one stream or pull has out, and may have. */
export interface Window {
  count: number;
  bytes: number;
  maxCount: number;
  maxBytes: number;
  lease: number;
}

export interface Entry {
  id: number;
  message: Stored;
  attempts: number;
  deadline: number;
  window?: Window;
  /** The unacked messages of its ordering key, oldest first. */
  line?: Line;
  /** Acked ahead of an earlier message of its key, and so still liable to be replayed. */
  acked: boolean;
}

interface Line {
  entries: Denque<Entry>;
  /** How many at the front have been delivered. The next batch waits until all of those are acked. */
  out: number;
}

const RESPONSE_BYTES = 3_000_000;
let nextId = 0;

/** The messages of one subscription. */
export class Backlog {
  readonly counts = { received: 0, delivered: 0, acked: 0, nacked: 0, expired: 0, forwarded: 0 };
  readonly leased = new Set<Entry>();
  readonly #entries = new Map<number, Entry>();
  readonly #ready = new Denque<Entry>();
  readonly #lines = new Map<string, Line>();
  readonly #filter;
  readonly settings;
  /** Hands a message to the dead-letter topic, and says whether that worked. */
  readonly #forward: (entry: Entry) => boolean;

  constructor(settings, forward: (entry: Entry) => boolean) {
    this.settings = settings;
    this.#filter = compileFilter(settings.filter);
    this.#forward = forward;
  }

  get unacked() {
    return this.#entries.size;
  }

  add(message: Stored) {
    if (!this.#filter(message.attributes)) return;
    const entry: Entry = { id: nextId++, message, attempts: 0, deadline: 0, window: undefined, acked: false };
    this.counts.received++;
    this.#entries.set(entry.id, entry);
    if (this.settings.enableMessageOrdering && message.orderingKey) {
      entry.line = this.#lines.get(message.orderingKey) ?? { entries: new Denque(), out: 0 };
      this.#lines.set(message.orderingKey, entry.line);
      if (entry.line.entries.push(entry) > 1) return;
    }
    this.#ready.push(entry);
  }

  /** Leases as much as fits in the window and in one response. */
  take(window: Window, now: number) {
    const taken: Entry[] = [];
    const maxBytes = Math.min(window.maxBytes, window.bytes + RESPONSE_BYTES);
    const hasRoom = () => window.count < window.maxCount && window.bytes < maxBytes && taken.length < 1000;
    while (hasRoom() && !this.#ready.isEmpty()) {
      let entry = this.#ready.shift();
      const { line } = entry;
      if (!this.#entries.has(entry.id) || entry.window) continue;
      do {
        entry.window = window;
        entry.deadline = now + window.lease;
        entry.attempts++;
        window.count++;
        window.bytes += entry.message.wire.length;
        this.leased.add(entry);
        taken.push(entry);
        entry = line?.entries.peekAt(++line.out);
      } while (entry && hasRoom());
    }
    this.counts.delivered += taken.length;
    return taken;
  }

  static ackId = (entry: Entry) => `${entry.id}:${entry.attempts}`;

  /** The message of an ack id, and whether the id is of its present lease. */
  find(ackId: string): [entry: Entry | undefined, current: boolean] {
    const entry = this.#entries.get(Number.parseInt(ackId, 10));
    return [entry, entry?.window !== undefined && Backlog.ackId(entry) === ackId];
  }

  static wellFormed = (ackId: string) => /^\d+:\d+$/.test(ackId);

  ack(entry: Entry) {
    this.counts.acked++;
    this.#remove(entry);
  }

  /** Takes a message back, and with it every later one of its ordering key, acked or not. */
  giveBack(entry: Entry, cause: 'nacked' | 'expired') {
    this.counts[cause]++;
    const { line } = entry;
    while (line && line.entries.peekAt(line.out - 1) !== entry) {
      const later = line.entries.peekAt(--line.out);
      later.acked = false;
      this.#endLease(later);
    }
    const limit = this.settings.deadLetterPolicy?.maxDeliveryAttempts;
    if (entry.attempts >= limit && this.#forward(entry)) {
      this.counts.forwarded++;
      return this.#remove(entry);
    }
    this.#endLease(entry);
    if (!line || --line.out === 0) this.#ready.push(entry);
  }

  expire(now: number) {
    for (const entry of this.leased) if (entry.deadline <= now) this.giveBack(entry, 'expired');
  }

  #remove(entry: Entry) {
    this.#endLease(entry);
    const { line } = entry;
    if (!line) return void this.#entries.delete(entry.id);
    entry.acked = true;
    while (line.entries.peekFront()?.acked) {
      this.#entries.delete(line.entries.shift().id);
      line.out--;
    }
    if (line.entries.isEmpty()) this.#lines.delete(entry.message.orderingKey);
    else if (line.out === 0) this.#ready.push(line.entries.peekFront());
  }

  #endLease(entry: Entry) {
    if (!entry.window) return;
    entry.window.count--;
    entry.window.bytes -= entry.message.wire.length;
    entry.window = undefined;
    this.leased.delete(entry);
  }
}
