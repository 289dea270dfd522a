import type { QueueEntry } from '../api.ts';
import { visible } from '../format.ts';
import type { LiveCounts } from '../hooks/use-counts.ts';
import { DeadLetters } from '../letters/dead-letters.tsx';
import { Notice } from '../parts/states.tsx';
import { Flow } from './flow.tsx';
import { StaleCounts } from './stale-counts.tsx';

interface QueueViewProps {
  readonly queue: QueueEntry;
  readonly live: LiveCounts;
  readonly readOnly: boolean;
  /** A pass has ended, so the counts are worth asking for at once. */
  onChanged(): void;
}

export function QueueView({ queue, live, readOnly, onChanged }: QueueViewProps) {
  const counts = live.counts.get(queue.key);
  const brokerCount = counts?.dead === undefined ? undefined : { dead: counts.dead, askedAt: live.askedAt };
  return (
    <div class="view">
      <div class="heading">
        <h1>{visible(queue.key)}</h1>
        {counts?.approximate && <span class="hint">Counts are the broker’s estimates</span>}
      </div>
      <StaleCounts trouble={live.trouble} />
      {counts?.problem && <Notice tone="warn">This queue cannot be counted. {visible(counts.problem)}</Notice>}
      <Flow counts={counts} />
      <DeadLetters queue={queue} brokerCount={brokerCount} readOnly={readOnly} onChanged={onChanged} />
    </div>
  );
}
