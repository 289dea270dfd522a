import { useEffect, useState } from 'preact/hooks';
import { call, type Listing, type Outcome, type QueueEntry } from '../api.ts';
import { ago, deadLetters, moment, number } from '../format.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { useLoad } from '../hooks/use-load.ts';
import { Button } from '../parts/controls.tsx';
import { Failure, Loading, Notice, PassProgress, State } from '../parts/states.tsx';
import { Browser } from './browser.tsx';
import { Caveats } from './caveats.tsx';
import { type Change, ChangeDialog } from './change-dialog.tsx';

interface DeadLettersProps {
  readonly queue: QueueEntry;
  readonly brokerCount: { readonly dead: number; readonly askedAt: number } | undefined;
  readonly readOnly: boolean;
  onChanged(): void;
}

function describe({ kind, selection: { count } }: Change, { done, stopped }: Outcome): string {
  const verb = kind === 'purge' ? 'Purged' : 'Redrove';
  if (done === count) return `${verb} ${deadLetters(done)}.`;
  const rest = stopped ? 'Stopped, and the rest stay.' : 'The rest had left the queue, or another reader holds them.';
  return `${verb} ${number(done)} of ${deadLetters(count)}. ${rest}`;
}

const Empty = ({ listing }: { listing: Listing }) =>
  listing.partial ? (
    <State icon="inbox" title="No dead letters in this partial view" />
  ) : (
    <State icon="check" tone="good" title="No dead letters">
      <p>Messages that run out of attempts, or can never succeed, arrive here with their cause.</p>
    </State>
  );

/** Reads a queue's dead letters when it is opened and when the user asks, since a pass hides them from other readers. */
export function DeadLetters({ queue, brokerCount, readOnly, onChanged }: DeadLettersProps) {
  const read = useLoad((options) => call('read', { queue: queue.key }, options));
  const listing = read.loading ? undefined : read.value;
  const [change, setChange] = useState<Change>();
  const [report, setReport] = useState<{ text: string; whole: boolean }>();
  const [settledAt, setSettledAt] = useState(0);
  const pass = read.progress?.pass;

  function reload(): void {
    setReport(undefined);
    read.reload();
  }
  useKeys({ '.': !read.loading && reload });
  useEffect(() => {
    if (!listing) return;
    setSettledAt(Date.now());
    onChanged();
  }, [listing]);

  return (
    <section class="dead-letters" aria-labelledby="dead-letters">
      <div class="heading">
        <h2 id="dead-letters">Dead letters by cause</h2>
        {listing && (
          <span class="hint" title={moment(listing.readAt)}>
            Read {ago(listing.readAt)}
          </span>
        )}
        <Button icon="refresh" onClick={() => read.loading || reload()}>
          Read again
        </Button>
      </div>
      {report && <Notice tone={report.whole ? 'good' : 'warn'}>{report.text}</Notice>}
      {listing && (
        <Caveats
          listing={listing}
          countNow={brokerCount && !change && brokerCount.askedAt >= settledAt ? brokerCount.dead : undefined}
        />
      )}
      {listing?.count ? (
        <Browser key={listing.id} listing={listing} onChange={readOnly ? undefined : setChange} onExpired={reload} />
      ) : (
        <div class="card">
          {listing && <Empty listing={listing} />}
          {read.error && <Failure title="The dead letters could not be read" error={read.error} onRetry={reload} />}
          {read.loading && (
            <Loading title="Reading dead letters">
              <PassProgress progress={read.progress} />
              {pass && <Button onClick={() => call('stop', { pass }).catch(reload)}>Stop and show those read</Button>}
            </Loading>
          )}
        </div>
      )}
      {change && listing && (
        <ChangeDialog
          queue={queue}
          change={change}
          onClose={(failed) => {
            setChange(undefined);
            if (failed) read.replace({ ...listing, stale: true });
          }}
          onDone={(outcome) => {
            setChange(undefined);
            setReport({ text: describe(change, outcome), whole: outcome.done === change.selection.count });
            read.replace(outcome.listing);
          }}
        />
      )}
    </section>
  );
}
