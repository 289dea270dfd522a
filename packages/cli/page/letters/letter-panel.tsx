import { call, type Field, type LetterView, type Row } from '../api.ts';
import { moment, size, visible } from '../format.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { useLoad } from '../hooks/use-load.ts';
import { Button } from '../parts/controls.tsx';
import { Failure, Loading, Notice, PassProgress } from '../parts/states.tsx';
import { Reason } from './causes.tsx';
import type { Change } from './change-dialog.tsx';
import { Code } from './code.tsx';

const Fields = ({ fields }: { fields: readonly Field[] }) => (
  <dl class="fields">
    {fields.map(({ name, value, type }) => (
      <div key={name}>
        <dt>{visible(name)}</dt>
        <dd>
          {visible(value)} {type && <small>{type}</small>}
        </dd>
      </div>
    ))}
  </dl>
);

const KINDS = { json: 'JSON', text: 'Text', binary: 'Binary' };

function Letter({ letter }: { letter: LetterView }) {
  const { error, body, headers, properties } = letter;
  const facts = [
    { name: 'Failed', value: moment(letter.failedAt) },
    { name: 'Attempts', value: String(letter.attempts) },
    ...letter.routing,
  ];
  return (
    <>
      <div class="verdict">
        <strong>{visible(error.name)}</strong>
        <Reason reason={letter.reason} />
        <p>{visible(error.message)}</p>
      </div>
      <Fields fields={facts} />
      <Code
        title="Body"
        note={`${KINDS[body.kind]} · ${size(body.bytes)}${body.compressed ? ' · decompressed' : ''}`}
        text={body.text}
        kind={body.kind}
      />
      {body.problem && <Notice tone="warn">{visible(body.problem)}</Notice>}
      {body.truncated && <Notice>Only the start is shown. “ackord dlq export” gives all of it.</Notice>}
      <section>
        <h3>Headers {headers.length === 0 && <small>none</small>}</h3>
        {headers.length > 0 && <Fields fields={headers} />}
      </section>
      {properties.length > 0 && (
        <section>
          <h3>Broker properties</h3>
          <Fields fields={properties} />
        </section>
      )}
      {error.stack && <Code title="Stack" text={error.stack} />}
    </>
  );
}

interface LetterPanelProps {
  readonly listing: string;
  readonly row: Row;
  readonly onChange: ((change: Change) => void) | undefined;
  onClose(): void;
}

/** One dead letter in full, beside the list. */
export function LetterPanel({ listing, row, onChange, onClose }: LetterPanelProps) {
  const loaded = useLoad((options) => call('letter', { listing, row: row.index }, options), [listing, row.index]);
  const letter = loaded.loading ? undefined : loaded.value;
  const change = (kind: Change['kind'], body?: LetterView['body']): void =>
    onChange?.({ kind, selection: { listing, rows: [row.index], count: 1 }, ids: [row.id], body });
  const edit = letter?.editable ? () => change('redrive', letter.body) : undefined;
  useKeys({ Escape: onClose, e: edit });

  return (
    <section class="panel" aria-label="Dead letter">
      <header>
        <h2>{visible(letter?.id ?? row.id)}</h2>
        <Button icon="close" label="Close" tone="quiet" onClick={onClose} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and keys must be able to do that */}
      <div class="content" key={row.index} tabIndex={0}>
        {letter && <Letter letter={letter} />}
        {loaded.error && <Failure title="It could not be opened" error={loaded.error} onRetry={loaded.reload} />}
        {loaded.loading && loaded.progress && (
          <Loading title="Fetching it from the broker">
            <PassProgress progress={loaded.progress} />
          </Loading>
        )}
      </div>
      {onChange && (
        <footer>
          <Button icon="trash" tone="danger" onClick={() => change('purge')}>
            Purge
          </Button>
          <Button icon="edit" disabled={!edit} onClick={edit}>
            Edit
          </Button>
          <Button icon="redrive" tone="primary" onClick={() => change('redrive')}>
            Redrive
          </Button>
        </footer>
      )}
    </section>
  );
}
