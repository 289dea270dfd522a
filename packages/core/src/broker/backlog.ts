import Denque from 'denque';

/** The items that wait for a call. */
export interface Backlog<Item> {
  /** The items, oldest first, from which the next call may be filled. Nothing, if no call can start. */
  readonly front: Denque<Item> | undefined;
  add(item: Item): void;
  /** Hears that a call has taken items from the front. */
  taken(): void;
  /** Hears of the end of the call that took `items`. Those to be sent `again` get their places back. */
  ended(items: readonly Item[], again: readonly Item[]): void;
  /** Takes out the items that `leaves` selects. */
  remove(leaves: (item: Item) => boolean): Item[];
}

function putBack<Item>(queue: Denque<Item>, items: readonly Item[]): void {
  for (const item of items.toReversed()) queue.unshift(item);
}

function takeOut<Item>(queue: Denque<Item>, leaves: (item: Item) => boolean): Item[] {
  const items = queue.toArray();
  const left: Item[] = [];
  queue.clear();
  for (const item of items) (leaves(item) ? left : queue).push(item);
  return left;
}

/** Any items may share a call, and calls may overlap. */
export class PlainBacklog<Item> implements Backlog<Item> {
  readonly #queue = new Denque<Item>();

  get front(): Denque<Item> | undefined {
    return this.#queue.isEmpty() ? undefined : this.#queue;
  }

  add(item: Item): void {
    this.#queue.push(item);
  }

  taken(): void {}

  ended(_items: readonly Item[], again: readonly Item[]): void {
    putBack(this.#queue, again);
  }

  remove(leaves: (item: Item) => boolean): Item[] {
    return takeOut(this.#queue, leaves);
  }
}

/** A call has the items of one key, and a key has one call at a time. Keys take turns. */
export class KeyedBacklog<Item> implements Backlog<Item> {
  readonly #keyOf: (item: Item) => string;
  /** For each key that has items waiting or a call under way. */
  readonly #queues = new Map<string, Denque<Item>>();
  /** The keys with items waiting and no call under way. */
  readonly #turns = new Denque<string>();

  constructor(keyOf: (item: Item) => string) {
    this.#keyOf = keyOf;
  }

  get front(): Denque<Item> | undefined {
    const key = this.#turns.peekFront();
    return key === undefined ? undefined : this.#queues.get(key);
  }

  add(item: Item): void {
    const key = this.#keyOf(item);
    const queue = this.#queues.get(key);
    if (queue) {
      queue.push(item);
      return;
    }
    this.#queues.set(key, new Denque([item]));
    this.#turns.push(key);
  }

  taken(): void {
    this.#turns.shift();
  }

  ended(items: readonly Item[], again: readonly Item[]): void {
    const key = this.#keyOf(items[0] as Item);
    const queue = this.#queues.get(key) as Denque<Item>;
    putBack(queue, again);
    if (queue.isEmpty()) this.#queues.delete(key);
    else this.#turns.push(key);
  }

  remove(leaves: (item: Item) => boolean): Item[] {
    const left = [...this.#queues.values()].flatMap((queue) => takeOut(queue, leaves));
    for (const key of takeOut(this.#turns, (each) => this.#queues.get(each)?.length === 0)) this.#queues.delete(key);
    return left;
  }
}
