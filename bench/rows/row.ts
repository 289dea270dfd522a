import type { Stage, Trial } from '../stage.ts';
import type { Sample } from '../task.ts';

export type Entrant = (stage: Stage) => Promise<Sample>;

/** One piece of work, and those who do it in turn. The others are compared with the first. */
export interface Row {
  id: string;
  title: string;
  entrants: Record<string, Entrant>;
}

/** A row whose entrants each change a few fields of one trial. Its id names its queue. */
export function contest(
  id: string,
  title: string,
  trial: Omit<Trial, 'client' | 'queue'>,
  changes: Record<string, Partial<Trial>>,
): Row {
  const entrants = Object.entries(changes).map(([name, change]) => [
    name,
    (stage: Stage) => stage.run({ client: 'ackord', queue: id, ...trial, ...change }),
  ]);
  return { id, title, entrants: Object.fromEntries(entrants) };
}
