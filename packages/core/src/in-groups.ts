/**
 * Works through `items` a few at a time, which is quick for a hundred and kind to a broker's admin quota. When it
 * rejects, no work is under way any more, so the whole can be repeated.
 */
export async function inGroups<Item>(items: readonly Item[], work: (item: Item) => Promise<unknown>): Promise<void> {
  for (let from = 0; from < items.length; from += 8) {
    const results = await Promise.allSettled(items.slice(from, from + 8).map(work));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }
}
