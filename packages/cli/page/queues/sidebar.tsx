import type { Output, QueueEntry } from '../api.ts';
import { deadLetters, number, visible } from '../format.ts';
import type { LiveCounts } from '../hooks/use-counts.ts';
import { linkTo, OVERVIEW } from '../hooks/use-route.ts';
import { Button } from '../parts/controls.tsx';
import { Icon } from '../parts/icon.tsx';

const BROKERS = new Map([
  ['embedded', 'Embedded broker'],
  ['rabbitmq', 'RabbitMQ'],
  ['sqs', 'Amazon SQS'],
  ['pubsub', 'Google Pub/Sub'],
]);

interface SidebarProps extends Pick<LiveCounts, 'counts' | 'trouble'> {
  readonly session: Output<'session'>;
  readonly queues: readonly QueueEntry[];
  /** How many further queues only the overview lists. */
  readonly more: number;
  readonly route: string | undefined;
  onShortcuts(): void;
}

function statusOf({ counts, trouble }: SidebarProps): [tone: string, text: string] {
  if (trouble === 'slow') return ['warn', 'Waiting for the broker'];
  if (trouble) return ['bad', trouble.status === 401 ? 'Link expired' : 'Disconnected'];
  if (counts.size === 0) return ['idle', 'Nothing counted yet'];
  return [...counts.values()].every((each) => each?.problem) ? ['bad', 'No counts'] : ['good', 'Live'];
}

export function Sidebar(props: SidebarProps) {
  const { session, queues, more, route, counts, onShortcuts } = props;
  const [tone, status] = statusOf(props);
  return (
    <header class="sidebar">
      <div class="brand">
        <img src="/icon.svg" alt="" width={24} height={24} />
        Ackord
        {session.readOnly && (
          <span class="tag">
            <Icon name="lock" /> Read-only
          </span>
        )}
      </div>
      <nav aria-label="Queues">
        <a href={OVERVIEW} aria-current={route === undefined ? 'page' : undefined}>
          <Icon name="grid" /> <span class="name">All queues</span>
        </a>
        <ul>
          {queues.map(({ key }) => {
            const { dead, problem } = counts.get(key) ?? {};
            return (
              <li key={key}>
                <a href={linkTo(key)} aria-current={key === route ? 'page' : undefined} title={visible(key)}>
                  <span class="name">{visible(key)}</span>
                  {problem && <Icon name="alert" />}
                  {!!dead && (
                    <span class="badge" role="img" aria-label={deadLetters(dead)}>
                      {number(dead)}
                    </span>
                  )}
                </a>
              </li>
            );
          })}
          {more > 0 && (
            <li>
              <a href={OVERVIEW}>{number(more)} more…</a>
            </li>
          )}
        </ul>
      </nav>
      <div class="connection">
        <div>
          <strong>{BROKERS.get(session.broker) ?? session.broker}</strong>
          {session.place && <small title={session.place}>{session.place}</small>}
          <span class={`pulse ${tone}`} role="status">
            {status}
          </span>
        </div>
        <Button icon="keyboard" label="Keyboard shortcuts" tone="quiet" onClick={onShortcuts} />
      </div>
    </header>
  );
}
