import { useLayoutEffect, useState } from 'preact/hooks';
import { call, type Listing, type Row } from '../api.ts';
import { number, visible } from '../format.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { useLoad } from '../hooks/use-load.ts';
import { Button, PAGE_SIZE, Pager, Search } from '../parts/controls.tsx';
import { Failure, Loading, State } from '../parts/states.tsx';
import { Causes } from './causes.tsx';
import type { Change } from './change-dialog.tsx';
import { LetterPanel } from './letter-panel.tsx';
import { focusedRow, focusRow, LetterTable } from './letter-table.tsx';

interface BrowserProps {
  readonly listing: Listing;
  /** Asks the user to confirm a change. Absent when the dashboard is read-only. */
  readonly onChange: ((change: Change) => void) | undefined;
  onExpired(): void;
}

const NONE: ReadonlyMap<number, Row> = new Map();

/** The causes of a listing, its rows, and the dead letter that is open. */
export function Browser({ listing, onChange, onExpired }: BrowserProps) {
  const [view, setView] = useState<{ group?: string; search: string; offset: number }>({ search: '', offset: 0 });
  const [selected, setSelected] = useState(NONE);
  const [open, setOpen] = useState<Row>();
  const group = listing.groups.find(({ id }) => id === view.group);
  const scope = { listing: listing.id, group: group?.id, search: view.search.trim() || undefined };
  const page = useLoad(
    async (options) => {
      const found = await call('rows', { ...scope, offset: view.offset, limit: PAGE_SIZE }, options);
      return { ...found, scope, group };
    },
    [scope, view.offset, listing.count],
  );
  const shown = page.value;

  function show(next: Partial<typeof view>): void {
    setView((last) => ({ ...last, offset: 0, ...next }));
    setSelected(NONE);
    setOpen(undefined);
  }
  // Rows have gone, and may have been among those selected or open.
  useLayoutEffect(() => show({ offset: group?.id === view.group ? view.offset : 0 }), [listing.count]);

  function changeRows(kind: Change['kind'], rows: readonly Row[]): void {
    const selection = { listing: listing.id, rows: rows.map(({ index }) => index), count: rows.length };
    if (rows.length > 0) onChange?.({ kind, selection, ids: rows.map(({ id }) => id) });
  }
  // The scope comes from the rows on show, which may lag behind what has been typed.
  function changeShown(kind: Change['kind']): void {
    if (selected.size > 0) changeRows(kind, [...selected.values()]);
    else if (shown) onChange?.({ kind, selection: { ...shown.scope, count: shown.count }, group: shown.group });
  }
  function changeByKey(kind: Change['kind']): void {
    const current = open ?? focusedRow(shown?.rows ?? []);
    changeRows(kind, selected.size > 0 ? [...selected.values()] : current ? [current] : []);
  }
  useKeys({ r: () => changeByKey('redrive'), p: () => changeByKey('purge') });

  const target = selected.size > 0 ? `${number(selected.size)} selected` : `all ${number(shown?.count ?? 0)}`;
  return (
    <>
      <Causes listing={listing} chosen={group} onChoose={(id) => show({ group: id })} />
      <div class="card letters" aria-busy={page.loading}>
        <div class="toolbar">
          <Search label="Filter by id or error" value={view.search} onChange={(search) => show({ search })} />
          {onChange && !!shown?.count && (
            <div class="actions">
              {selected.size > 0 && (
                <Button icon="close" label="Clear the selection" tone="quiet" onClick={() => setSelected(NONE)} />
              )}
              <Button icon="trash" tone="danger" onClick={() => changeShown('purge')}>
                Purge {target}
              </Button>
              <Button icon="redrive" tone="primary" onClick={() => changeShown('redrive')}>
                Redrive {target}
              </Button>
            </div>
          )}
        </div>
        {page.error && (
          <Failure
            title="The list could not be shown"
            error={page.error}
            onRetry={page.error.status === 410 ? onExpired : page.reload}
          />
        )}
        {!shown && page.loading && <Loading title="Listing" />}
        {shown?.count === 0 && <State icon="search" title={`Nothing matches “${visible(shown.scope.search ?? '')}”`} />}
        {!!shown?.count && (
          <>
            <LetterTable
              rows={shown.rows}
              omit={shown.group ? `${shown.group.errorName}: ` : ''}
              open={open}
              selected={selected}
              onOpen={setOpen}
              onSelect={onChange && setSelected}
            />
            <Pager offset={shown.offset} count={shown.count} onChange={(offset) => setView({ ...view, offset })} />
          </>
        )}
      </div>
      {open && (
        <LetterPanel
          listing={listing.id}
          row={open}
          onChange={onChange}
          onClose={() => {
            setOpen(undefined);
            focusRow(open);
          }}
        />
      )}
    </>
  );
}
