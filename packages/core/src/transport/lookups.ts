/** Remembers what was found, shares a search under way, and forgets a failure. */
export class Lookups<Found> {
  readonly #known = new Map<string, Promise<Found>>();

  get(key: string, search: () => Promise<Found>): Promise<Found> {
    let found = this.#known.get(key);
    if (!found) {
      found = search();
      this.#known.set(key, found);
      found.catch(() => this.#known.get(key) === found && this.#known.delete(key));
    }
    return found;
  }

  forget(key: string): void {
    this.#known.delete(key);
  }
}
