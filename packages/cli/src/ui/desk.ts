import type { App, DeadLetter, DeadLetterFilter, DeadLetters } from '@ackord/core';
import { LetterCache } from './letter-cache.ts';
import { editedBody, viewLetter } from './letter-view.ts';
import type { Caller, Pass, Passes } from './passes.ts';
import type { Confirmed, Input, LetterView, Listing, Outcome, Output, QueueEntry } from './protocol.ts';
import { Refusal } from './refusal.ts';
import { Snapshot } from './snapshot.ts';

/** What earlier listings, such as those of other tabs, may still hold when a new one is read. */
const KEPT_ROWS = 20_000;
const KEPT_LISTINGS = 16;
/** How many dead letters of a cause are kept whole, at the top of a listing and from one that had to be fetched. */
const READ_AHEAD = 100;

/** Reads dead-letter queues into listings, and acts on exactly what those hold. */
export class Desk {
  readonly #app: App;
  readonly #passes: Passes;
  readonly #maxRows: number;
  readonly #snapshots = new Map<string, Snapshot>();
  readonly #cache = new LetterCache();

  constructor(app: App, passes: Passes, maxRows: number) {
    this.#app = app;
    this.#passes = passes;
    this.#maxRows = maxRows;
  }

  read(queue: QueueEntry, caller: Caller): Promise<Listing> {
    return this.#passes.run(queue, caller, async ({ signal, onProgress }) => {
      this.#makeRoom();
      const snapshot = new Snapshot(queue);
      const letters = this.#deadLetters(queue).list(
        {},
        {
          signal,
          onProgress(progress) {
            snapshot.progress = progress;
            onProgress(progress);
          },
        },
      );
      for await (const letter of letters) {
        const row = snapshot.rows.length;
        if (row >= this.#maxRows) {
          snapshot.partial = 'limit';
          break;
        }
        if (snapshot.add(letter).count <= READ_AHEAD) this.#cache.offer(snapshot.id, row, letter);
      }
      if (signal.aborted) snapshot.partial = 'stopped';
      else if (snapshot.progress?.unseen) snapshot.partial = 'hidden';
      if (!caller.signal.aborted) this.#snapshots.set(snapshot.id, snapshot);
      return snapshot.summary();
    });
  }

  rows({ listing, offset: wanted, limit, ...selection }: Input<'rows'>): Output<'rows'> {
    const snapshot = this.#snapshot(listing);
    const chosen = snapshot.select(selection);
    const offset = wanted < chosen.length ? wanted : Math.max(0, Math.ceil(chosen.length / limit) - 1) * limit;
    const rows = chosen.slice(offset, offset + limit).map((row) => snapshot.rows.row(row));
    return { count: chosen.length, offset, rows };
  }

  async letter({ listing, row }: Input<'letter'>, caller: Caller): Promise<LetterView> {
    return viewLetter(await this.#whole(this.#snapshot(listing), row, caller));
  }

  async redrive({ rate, body, ...confirmed }: Input<'redrive'>, caller: Caller): Promise<Outcome> {
    let edited: Uint8Array | undefined;
    if (body !== undefined) {
      const [row, ...more] = confirmed.rows ?? [];
      if (row === undefined || more.length > 0) throw new Refusal(400, 'An edited body is for exactly one row.');
      edited = editedBody(await this.#whole(this.#snapshot(confirmed.listing), row, caller), body);
    }
    const edit = edited && (() => edited);
    return this.#change(confirmed, caller, (letters, filter, pass) => letters.redrive(filter, { ...pass, rate, edit }));
  }

  purge(confirmed: Confirmed, caller: Caller): Promise<Outcome> {
    return this.#change(confirmed, caller, (letters, filter, pass) => letters.purge(filter, pass));
  }

  #change(
    { listing, count, ...selection }: Confirmed,
    caller: Caller,
    change: (letters: DeadLetters, filter: DeadLetterFilter, pass: Pass) => Promise<number>,
  ): Promise<Outcome> {
    const snapshot = this.#snapshot(listing);
    const select = (): number[] => {
      const chosen = snapshot.select(selection);
      if (chosen.length === count) return chosen;
      throw new Refusal(
        409,
        `You confirmed ${count} but the selection now holds ${chosen.length}. Nothing was changed.`,
      );
    };
    select();
    return this.#passes.run(snapshot.queue, caller, async (pass) => {
      // The passes ahead of this one may have changed the selection.
      const finder = snapshot.finder(select());
      let done = 0;
      try {
        done = await change(this.#deadLetters(snapshot.queue), { where: finder.claim, limit: count }, pass);
        // They are handled in the order in which they are found.
        snapshot.remove(finder.found.slice(0, done));
      } catch (error) {
        snapshot.stale ||= finder.found.length > 0;
        throw error;
      }
      const stopped = pass.signal.aborted && done < count;
      snapshot.stale ||= !stopped && done < count;
      return { done, stopped, listing: snapshot.summary() };
    });
  }

  async #whole(snapshot: Snapshot, row: number, caller: Caller): Promise<DeadLetter> {
    if (!snapshot.groupOf(row)) throw new Refusal(404, 'That dead letter is not in the listing.');
    const letter =
      this.#cache.get(snapshot.id, row) ??
      (await this.#passes.run(snapshot.queue, caller, (pass) => this.#fetch(snapshot, row, pass)));
    if (letter) return letter;
    throw new Refusal(
      404,
      'The broker no longer shows this dead letter. It has left the queue, or another reader holds it.',
    );
  }

  /** Also keeps the rows that are likely to be opened next. */
  async #fetch(snapshot: Snapshot, row: number, pass: Pass): Promise<DeadLetter | undefined> {
    let fetched = this.#cache.get(snapshot.id, row);
    if (fetched) return fetched;
    const following = (group?: string): number[] =>
      snapshot
        .select({ group })
        .filter((each) => each >= row)
        .slice(0, READ_AHEAD);
    const wanted = [...new Set([...following(), ...following(snapshot.groupOf(row)?.id)])];
    const finder = snapshot.finder(wanted);
    const letters = this.#deadLetters(snapshot.queue).list({ where: finder.claim, limit: wanted.length }, pass);
    this.#cache.free(0.25);
    let at = 0;
    for await (const letter of letters) {
      const found = finder.found[at++] as number;
      if (found === row) fetched = letter;
      this.#cache.offer(snapshot.id, found, letter);
    }
    return fetched;
  }

  #deadLetters({ name, deadLetterQueue }: QueueEntry): DeadLetters {
    return this.#app.deadLetters(name, { deadLetterQueue });
  }

  #snapshot(id: string): Snapshot {
    const snapshot = this.#snapshots.get(id);
    if (!snapshot) throw new Refusal(410, 'This listing has made way for a newer one. Read the queue again.');
    return snapshot;
  }

  #makeRoom(): void {
    this.#cache.free(0.75);
    let kept = 0;
    for (const [age, { id, rows }] of [...this.#snapshots.values()].reverse().entries()) {
      if (age >= KEPT_LISTINGS || kept + rows.length > KEPT_ROWS) this.#snapshots.delete(id);
      else kept += rows.length;
    }
  }
}
