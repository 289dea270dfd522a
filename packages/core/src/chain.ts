/** Where an item stands in a `Chain`. After a burst, V8 would make an object literal in old space for good. */
export class Place<Item> {
  item: Item | undefined;
  before: Place<Item> | undefined;
  after: Place<Item> | undefined;

  constructor(item: Item, before: Place<Item> | undefined) {
    this.item = item;
    this.before = before;
  }
}

/**
 * Items in the order of their arrival, each of which can leave at any time. A `Set` would do the same, but the tables
 * that it outgrows keep their items alive until a full collection, which fills the heap with finished messages.
 */
export class Chain<Item extends object> {
  size = 0;
  #first: Place<Item> | undefined;
  #last: Place<Item> | undefined;

  get first(): Item | undefined {
    return this.#first?.item;
  }

  add(item: Item): Place<Item> {
    const place = new Place(item, this.#last);
    if (this.#last) this.#last.after = place;
    else this.#first = place;
    this.#last = place;
    this.size++;
    return place;
  }

  /** Returns whether the item was still there. */
  remove(place: Place<Item> | undefined): boolean {
    if (!place?.item) return false;
    const { before, after } = place;
    if (before) before.after = after;
    else this.#first = after;
    if (after) after.before = before;
    else this.#last = before;
    place.item = place.before = place.after = undefined;
    this.size--;
    return true;
  }

  /** Gives the items that were here at the start, except those removed meanwhile. */
  *[Symbol.iterator](): Generator<Item> {
    const places: Place<Item>[] = [];
    for (let place = this.#first; place; place = place.after) places.push(place);
    for (const { item } of places) if (item) yield item;
  }
}
