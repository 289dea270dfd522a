import type { Listing } from '../api.ts';
import { number } from '../format.ts';
import { Notice } from '../parts/states.tsx';

function whyPartial({ partial, brokerCount }: Listing): string {
  const counted = brokerCount === undefined ? '' : ` The broker counted ${number(brokerCount)}.`;
  if (partial === 'stopped') return `Reading was stopped.${counted}`;
  if (partial === 'limit')
    return `The queue has more than one listing holds.${counted} Deal with these, then read again.`;
  return `The broker counted ${number(brokerCount ?? 0)} but showed fewer. Another reader may hold them, its count may lag, or a FIFO queue hides them behind others of their group.`;
}

/** Every way in which a listing is known to differ from its queue. */
export function Caveats({ listing, countNow }: { listing: Listing; countNow: number | undefined }) {
  const { partial, stale, count, others } = listing;
  const moved = !partial && !stale && countNow !== undefined && countNow !== count + others;
  return (
    <>
      {partial && (
        <Notice tone="warn">
          <strong>Partial view.</strong> {whyPartial(listing)} Actions reach only what is listed.
        </Notice>
      )}
      {!partial && listing.brokerCount === undefined && (
        <Notice>The broker gives no count to check this list by. Any that another reader holds are missing.</Notice>
      )}
      {stale && <Notice tone="warn">Some of those listed may have left the queue. Read it again.</Notice>}
      {moved && <Notice>The broker now counts {number(countNow)}. Read again to bring this list up to date.</Notice>}
      {others > 0 && (
        <Notice>
          Other queues share this dead-letter queue. Their {number(others)} are neither listed nor touched.
        </Notice>
      )}
    </>
  );
}
