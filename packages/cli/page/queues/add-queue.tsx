import { useState } from 'preact/hooks';
import { call, type QueueEntry } from '../api.ts';
import { visible } from '../format.ts';
import { Button } from '../parts/controls.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { Notice } from '../parts/states.tsx';

export function AddQueue({ onAdded, onClose }: { onAdded(queue: QueueEntry): void; onClose(): void }) {
  const [name, setName] = useState('');
  const [parking, setParking] = useState('');
  const [state, setState] = useState<'checking' | Error>();

  function add(): void {
    setState('checking');
    call('addQueue', { name: name.trim(), deadLetterQueue: parking.trim() || undefined }).then(onAdded, setState);
  }

  return (
    <Dialog title="Add a queue" onSubmit={add} onClose={onClose}>
      <p>This shows a queue until the dashboard stops. It creates nothing at the broker.</p>
      <label class="field">
        Queue
        <input required spellcheck={false} value={name} onInput={(event) => setName(event.currentTarget.value)} />
      </label>
      <label class="field">
        Dead-letter queue, if not its usual one
        <input spellcheck={false} value={parking} onInput={(event) => setParking(event.currentTarget.value)} />
      </label>
      {state instanceof Error && <Notice tone="bad">{visible(state.message)}</Notice>}
      <footer>
        <Button onClick={onClose}>Cancel</Button>
        <Button submit tone="primary" disabled={state === 'checking'}>
          {state === 'checking' ? 'Checking…' : 'Add'}
        </Button>
      </footer>
    </Dialog>
  );
}
