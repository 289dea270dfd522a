import Denque from 'denque';
import type { Job } from './job.ts';

// Messages with no key share one, which is the only order that can be meant for them.
const keyOf = (job: Job): string => job.delivery.orderingKey ?? '';

interface Lane {
  head: Job;
  followers: Denque<Job> | undefined;
}

/** Gives each ordering key's messages their turn, one at a time and in the order of their arrival. */
export class KeyLanes {
  readonly #lanes = new Map<string, Lane>();

  join(job: Job): void {
    const lane = this.#lanes.get(keyOf(job));
    if (!lane) {
      this.#lanes.set(keyOf(job), { head: job, followers: undefined });
      return;
    }
    lane.followers ??= new Denque();
    // Behind a handler that never ends, messages come and go without a turn.
    while (lane.followers.peekFront()?.state === 'gone') lane.followers.shift();
    lane.followers.push(job);
  }

  hasTurn(job: Job): boolean {
    return this.#lanes.get(keyOf(job))?.head === job;
  }

  /** Ends the turn of `job`, and gives the message whose turn it is now. */
  pass(job: Job): Job | undefined {
    const lane = this.#lanes.get(keyOf(job)) as Lane;
    const next = lane.followers?.shift();
    if (next) lane.head = next;
    else this.#lanes.delete(keyOf(job));
    return next;
  }
}
