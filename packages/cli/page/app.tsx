import { useEffect, useState } from 'preact/hooks';
import { call, type Output } from './api.ts';
import { visible } from './format.ts';
import { useCounts } from './hooks/use-counts.ts';
import { useKeys } from './hooks/use-keys.ts';
import { useLoad } from './hooks/use-load.ts';
import { linkTo, OVERVIEW, useRoute } from './hooks/use-route.ts';
import { Button } from './parts/controls.tsx';
import { Shortcuts } from './parts/shortcuts.tsx';
import { Failure, Loading, State } from './parts/states.tsx';
import { AddQueue } from './queues/add-queue.tsx';
import { Overview } from './queues/overview.tsx';
import { QueueView } from './queues/queue-view.tsx';
import { Sidebar } from './queues/sidebar.tsx';

const SIDEBAR_QUEUES = 20;

function Dashboard({ session }: { session: Output<'session'> }) {
  const route = useRoute();
  const list = useLoad((options) => call('queues', {}, options));
  const [dialog, setDialog] = useState<'add' | 'keys'>();
  const [revision, setRevision] = useState(0);
  const queues = list.value?.queues ?? [];
  const open = queues.find(({ key }) => key === route);
  const nearby = queues.filter((queue, at) => at < SIDEBAR_QUEUES || queue === open);
  const others = useCounts(
    nearby.map(({ key }) => key),
    5000,
    revision,
  );
  const own = useCounts(open ? [open.key] : [], 2000, revision);
  const closeDialog = (): void => setDialog(undefined);

  useKeys({ '?': () => setDialog('keys'), q: () => location.assign(OVERVIEW) });
  useEffect(() => {
    document.title = open ? `${visible(open.key)} · Ackord` : 'Ackord';
  }, [open]);

  function content() {
    if (open) {
      const onChanged = (): void => setRevision((last) => last + 1);
      return <QueueView key={open.key} queue={open} live={own} readOnly={session.readOnly} onChanged={onChanged} />;
    }
    if (list.error) {
      return (
        <div class="view">
          <Failure title="The queues could not be listed" error={list.error} onRetry={list.reload} />
          <Button icon="plus" tone="quiet" onClick={() => setDialog('add')}>
            Add a queue by name
          </Button>
        </div>
      );
    }
    if (!list.value || (route && list.loading)) return <Loading title="Asking the broker for its queues" />;
    if (!route) return <Overview {...list.value} onAdd={() => setDialog('add')} onReload={list.reload} />;
    return (
      <State icon="search" title="This queue is not on the dashboard">
        <a href={OVERVIEW}>All queues</a>
      </State>
    );
  }

  return (
    <div class="shell">
      <Sidebar
        session={session}
        queues={nearby}
        more={queues.length - nearby.length}
        route={route}
        counts={new Map([...others.counts, ...own.counts])}
        trouble={own.trouble ?? others.trouble}
        onShortcuts={() => setDialog('keys')}
      />
      <main>{content()}</main>
      {dialog === 'keys' && <Shortcuts readOnly={session.readOnly} onClose={closeDialog} />}
      {dialog === 'add' && (
        <AddQueue
          onClose={closeDialog}
          onAdded={(added) => {
            const rest = queues.filter(({ key }) => key !== added.key);
            list.replace({ discovered: list.value?.discovered ?? false, queues: [...rest, added] });
            closeDialog();
            location.assign(linkTo(added.key));
          }}
        />
      )}
    </div>
  );
}

export function App() {
  const session = useLoad((options) => call('session', {}, options));
  if (session.value) return <Dashboard session={session.value} />;
  return (
    <main class="alone">
      <h1 class="unseen">Ackord</h1>
      {session.error?.status === 401 ? (
        <State icon="lock" title="This dashboard needs its link">
          <p>
            Open the link that <code>ackord ui</code> printed. It holds a token that is made anew for each run.
          </p>
        </State>
      ) : session.error ? (
        <Failure title="The dashboard could not start" error={session.error} onRetry={session.reload} />
      ) : (
        <Loading title="Starting" />
      )}
    </main>
  );
}
