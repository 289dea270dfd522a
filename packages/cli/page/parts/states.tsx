import type { ComponentChildren } from 'preact';
import type { Progress } from '../api.ts';
import { number, visible } from '../format.ts';
import { Button } from './controls.tsx';
import { Icon, type IconName } from './icon.tsx';

interface StateProps {
  readonly icon: IconName;
  readonly tone?: 'good' | 'bad';
  readonly title: string;
  readonly children?: ComponentChildren;
}

/** Fills the place of content that is not there. */
export const State = ({ icon, tone, title, children }: StateProps) => (
  <div class={`state ${tone ?? ''}`} role={tone === 'bad' ? 'alert' : 'status'}>
    <span class="emblem">
      <Icon name={icon} />
    </span>
    <strong>{title}</strong>
    {children}
  </div>
);

export const Failure = ({ title, error, onRetry }: { title: string; error: Error; onRetry(): void }) => (
  <State icon="alert" tone="bad" title={title}>
    <p>{visible(error.message)}</p>
    <Button icon="refresh" onClick={onRetry}>
      Try again
    </Button>
  </State>
);

export const Loading = ({ title, children }: { title: string; children?: ComponentChildren }) => (
  <div class="state">
    <span class="spinner" />
    <strong role="status">{title}</strong>
    {children}
  </div>
);

/** How far a pass has come through its queue. */
export function PassProgress({ progress }: { progress: Progress | undefined }) {
  const { seen = 0, total, waiting } = progress ?? {};
  const known = total !== undefined && total >= seen && seen > 0;
  const text = seen ? `${number(seen)}${known ? ` of ${number(total)}` : ''} read` : 'Asking the broker';
  return (
    <div class="pass">
      {known && <progress aria-label="Progress" max={total} value={seen} />}
      <p>{waiting ? 'Waiting for another pass over this queue to end' : text}</p>
    </div>
  );
}

export const Notice = ({
  tone = 'info',
  children,
}: {
  tone?: 'info' | 'good' | 'warn' | 'bad';
  children: ComponentChildren;
}) => (
  <div class={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
    <Icon name={tone === 'info' ? 'info' : tone === 'good' ? 'check' : 'alert'} />
    <p>{children}</p>
  </div>
);
