import { useEffect, useState } from 'preact/hooks';
import {
  type CallError,
  type Confirmed,
  call,
  type Group,
  type LetterView,
  type Outcome,
  type Progress,
  type QueueEntry,
} from '../api.ts';
import { deadLetters, number, visible } from '../format.ts';
import { Button } from '../parts/controls.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { Notice } from '../parts/states.tsx';
import { BodyEditor } from './body-editor.tsx';

/** A redrive or purge that awaits the user's word. */
export interface Change {
  readonly kind: 'redrive' | 'purge';
  readonly selection: Confirmed;
  readonly ids?: readonly string[];
  readonly group?: Group | undefined;
  /** The body to edit first. */
  readonly body?: LetterView['body'] | undefined;
}

interface ChangeDialogProps {
  readonly queue: QueueEntry;
  readonly change: Change;
  onDone(outcome: Outcome): void;
  /** `failed` says that a try ended part of the way. */
  onClose(failed: boolean): void;
}

const IDS_SHOWN = 5;

const Scope = ({ ids, group, selection: { search } }: Change) => (
  <ul class="scope">
    {ids?.slice(0, IDS_SHOWN).map((id, at) => (
      <li key={at}>
        <code>{visible(id)}</code>
      </li>
    ))}
    {ids && ids.length > IDS_SHOWN && <li>and {number(ids.length - IDS_SHOWN)} more</li>}
    {!ids && (
      <li>
        <strong>{group ? visible(group.errorName) : 'All causes'}</strong> {group && visible(group.pattern)}
      </li>
    )}
    {search && <li>that match “{visible(search)}”</li>}
  </ul>
);

const askBeforeLeaving = (event: Event): void => event.preventDefault();

export function ChangeDialog({ queue, change, onDone, onClose }: ChangeDialogProps) {
  const { kind, selection } = change;
  const [body, setBody] = useState(change.body?.text);
  const [rate, setRate] = useState('');
  const [running, setRunning] = useState<{ progress?: Progress; stopping?: boolean }>();
  const [error, setError] = useState<CallError>();
  const [failed, setFailed] = useState(false);
  const progress = running?.progress;

  // Closing the tab would stop the pass.
  useEffect(() => {
    if (running) addEventListener('beforeunload', askBeforeLeaving);
    return () => removeEventListener('beforeunload', askBeforeLeaving);
  }, [!running]);
  useEffect(() => {
    if (running?.stopping && progress) call('stop', { pass: progress.pass }).catch(setError);
  }, [running?.stopping, progress?.pass]);

  function run(): void {
    if (running) return;
    setRunning({});
    setError(undefined);
    const options = { onProgress: (next: Progress) => setRunning((last) => ({ ...last, progress: next })) };
    const outcome =
      kind === 'purge'
        ? call('purge', selection, options)
        : call('redrive', { ...selection, body, rate: rate ? Number(rate) : undefined }, options);
    outcome.then(onDone, (problem: CallError) => {
      setRunning(undefined);
      setError(problem);
      if (problem.status === 0 || problem.status >= 500) setFailed(true);
    });
  }
  const stop = (): void => setRunning((last) => ({ ...last, stopping: true }));
  const close = (): void => onClose(failed);

  const verb = kind === 'purge' ? 'Purge' : 'Redrive';
  const [they, are] = selection.count === 1 ? ['It', 'is'] : ['They', 'are'];
  const title = change.body ? 'Edit and redrive' : `${verb} ${deadLetters(selection.count)}?`;
  return (
    <Dialog title={title} wide={!!change.body} onSubmit={run} onClose={close} onEscape={running && stop}>
      <p>
        {they} {are} {kind === 'purge' ? 'deleted from' : 'sent back to'} <strong>{visible(queue.name)}</strong>
        {kind === 'purge' ? ' for good. This cannot be undone.' : ', and to no other queue, with fresh attempts.'}
        {change.body && ' The edit takes the place of its body, and the original is not kept.'}
        {!change.ids && ' Any that are not listed, such as newer ones, stay.'}
      </p>
      <Scope {...change} />
      {change.body && <BodyEditor original={change.body} text={body ?? ''} locked={!!running} onChange={setBody} />}
      {kind === 'redrive' && selection.count > 1 && (
        <label class="field">
          Most messages per second
          <input
            type="number"
            min={0.1}
            step="any"
            placeholder="No limit"
            readOnly={!!running}
            value={rate}
            onInput={(event) => setRate(event.currentTarget.value)}
          />
        </label>
      )}
      {error && <Notice tone="bad">{visible(error.message)}</Notice>}
      {running && (
        <div class="pass">
          <progress aria-label="Progress" max={selection.count} value={progress?.removed ?? 0} />
          <p>
            {progress?.waiting
              ? 'Waiting for another pass over this queue to end'
              : `${number(progress?.removed ?? 0)} of ${number(selection.count)} done`}
          </p>
        </div>
      )}
      <footer>
        <Button autofocus={kind === 'purge'} onClick={running ? stop : close}>
          {running ? (running.stopping ? 'Stopping…' : 'Stop') : 'Cancel'}
        </Button>
        <Button
          submit
          autofocus={kind === 'redrive' && !change.body}
          tone={kind === 'purge' ? 'destructive' : 'primary'}
          disabled={!!running}
        >
          {change.body ? 'Redrive with this body' : `${verb} ${number(selection.count)}`}
        </Button>
      </footer>
    </Dialog>
  );
}
