import { useState } from 'preact/hooks';
import type { Counts, Output } from '../api.ts';
import { visible, waitingTotal } from '../format.ts';
import { useCounts } from '../hooks/use-counts.ts';
import { linkTo } from '../hooks/use-route.ts';
import { Button, PAGE_SIZE, Pager, Search } from '../parts/controls.tsx';
import { State } from '../parts/states.tsx';
import { Count } from './count.tsx';
import { StaleCounts } from './stale-counts.tsx';

const COLUMNS: readonly [title: string, of: (counts: Counts) => number | undefined][] = [
  ['Ready', ({ ready }) => ready],
  ['In flight', ({ inFlight }) => inFlight],
  ['Waiting', waitingTotal],
  ['Dead', ({ dead }) => dead],
];

interface OverviewProps extends Output<'queues'> {
  onAdd(): void;
  onReload(): void;
}

const NoQueues = ({ discovered, onAdd }: OverviewProps) => (
  <State icon="inbox" title={discovered ? 'The broker has no queues yet' : 'This broker does not list its queues'}>
    <p>
      {discovered ? 'A queue appears once a consumer has started.' : 'Add one here, or name them on the command line:'}
      {!discovered && <code class="block">ackord ui billing shipping</code>}
    </p>
    <Button icon="plus" tone="primary" onClick={onAdd}>
      Add a queue by name
    </Button>
  </State>
);

export function Overview(props: OverviewProps) {
  const { queues, discovered, onAdd, onReload } = props;
  const [{ search, offset }, setView] = useState({ search: '', offset: 0 });
  const matching = queues
    .map(({ key }) => key)
    .filter((key) => key.toLowerCase().includes(search.trim().toLowerCase()));
  const start = offset < matching.length ? offset : 0;
  const shown = matching.slice(start, start + PAGE_SIZE);
  const { counts, trouble } = useCounts(shown, 5000);
  const some = (flag: 'approximate' | 'someWaits'): boolean => [...counts.values()].some((each) => each?.[flag]);

  return (
    <div class="view">
      <div class="heading">
        <h1>Queues</h1>
        {discovered && <Button icon="refresh" label="List the queues again" onClick={onReload} />}
        <Button icon="plus" onClick={onAdd}>
          Add queue
        </Button>
      </div>
      <StaleCounts trouble={trouble} />
      <div class="card">
        {queues.length === 0 ? (
          <NoQueues {...props} />
        ) : (
          <>
            <div class="toolbar">
              <Search label="Filter queues" value={search} onChange={(text) => setView({ search: text, offset: 0 })} />
            </div>
            <table class="queues">
              <thead>
                <tr>
                  <th>Queue</th>
                  {COLUMNS.map(([title]) => (
                    <th key={title}>{title}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {shown.map((key) => (
                  <tr key={key}>
                    <th scope="row">
                      <a href={linkTo(key)}>{visible(key)}</a>
                      {counts.get(key)?.problem && <small>{visible(counts.get(key)?.problem ?? '')}</small>}
                    </th>
                    {COLUMNS.map(([title, of]) => (
                      <td key={title}>
                        <Count counts={counts.get(key)} of={of} />
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
            {shown.length === 0 && <State icon="search" title="No queue matches" />}
            <Pager offset={start} count={matching.length} onChange={(to) => setView({ search, offset: to })} />
          </>
        )}
      </div>
      <p class="hint">
        {some('approximate') && 'This broker’s counts are estimates. '}
        {some('someWaits') && 'This broker does not list its waits, so only those of the usual intervals are counted.'}
      </p>
    </div>
  );
}
