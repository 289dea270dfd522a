import type { Counts } from '../api.ts';
import { number } from '../format.ts';

/** One of a queue's depths: a placeholder until `counts` arrive, and never a zero that the broker did not give. */
export function Count({ counts, of }: { counts: Counts | undefined; of(counts: Counts): number | undefined }) {
  if (!counts) return <span class="count pending" role="img" aria-label="Counting" />;
  const value = of(counts);
  if (value !== undefined) return <span class={value ? 'count' : 'count none'}>{number(value)}</span>;
  return (
    <span class="count unknown" title={counts.problem ?? 'This broker does not give this count'}>
      unknown
    </span>
  );
}
