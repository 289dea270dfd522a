import { Button } from './controls.tsx';
import { Dialog } from './dialog.tsx';

const LOOKING = [
  ['j k', 'Next and previous dead letter'],
  ['Enter', 'Open it'],
  ['Esc', 'Close it'],
  ['[ ]', 'Previous and next page'],
  ['/', 'Filter'],
  ['.', 'Read the queue again'],
  ['q', 'All queues'],
] as const;
const CHANGING = [
  ['x', 'Select or unselect'],
  ['r', 'Redrive the selection, or this one'],
  ['p', 'Purge the selection, or this one'],
  ['e', 'Edit the open body and redrive'],
] as const;

export const Shortcuts = ({ readOnly, onClose }: { readOnly: boolean; onClose(): void }) => (
  <Dialog title="Keyboard shortcuts" onSubmit={onClose} onClose={onClose}>
    <dl class="shortcuts">
      {[...LOOKING, ...(readOnly ? [] : CHANGING)].map(([keys, meaning]) => (
        <div key={keys}>
          <dt>
            {keys.split(' ').map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
    <footer>
      <Button submit>Close</Button>
    </footer>
  </Dialog>
);
