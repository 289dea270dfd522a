import { useState } from 'preact/hooks';
import type { Row } from '../api.ts';
import { ago, moment, visible } from '../format.ts';
import { useKeys } from '../hooks/use-keys.ts';

interface LetterTableProps {
  readonly rows: readonly Row[];
  /** The start that all their errors share. */
  readonly omit: string;
  readonly open: Row | undefined;
  readonly selected: ReadonlyMap<number, Row>;
  onOpen(row: Row): void;
  /** Absent when nothing can be done with a selection. */
  readonly onSelect: ((selected: ReadonlyMap<number, Row>) => void) | undefined;
}

const elementOf = ({ index }: Row): HTMLElement | null => document.getElementById(`row-${index}`);

export const focusRow = (row: Row): void => elementOf(row)?.querySelector('button')?.focus();

export const focusedRow = (rows: readonly Row[]): Row | undefined =>
  rows.find((row) => elementOf(row)?.contains(document.activeElement));

/** One page of dead letters. Only one row is a tab stop, and keys move between them. */
export function LetterTable({ rows, omit, open, selected, onOpen, onSelect }: LetterTableProps) {
  const [visited, setVisited] = useState(0);
  // When the visited row has been redriven or purged, the next takes its place.
  const stop = rows.find(({ index }) => index >= visited) ?? rows[0];
  const chosenHere = rows.filter(({ index }) => selected.has(index)).length;

  function select(some: readonly Row[], wanted: boolean): void {
    const next = new Map(selected);
    for (const row of some) wanted ? next.set(row.index, row) : next.delete(row.index);
    onSelect?.(next);
  }
  const current = (): Row | undefined => focusedRow(rows) ?? rows.find(({ index }) => index === open?.index);
  function move(step: number): void {
    const from = current();
    const to = from ? rows[rows.indexOf(from) + step] : stop;
    if (!to) return;
    focusRow(to);
    if (open) onOpen(to);
  }
  function toggle(row: Row | undefined): void {
    if (row) select([row], !selected.has(row.index));
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    move(event.key === 'ArrowDown' ? 1 : -1);
  }
  useKeys({ j: () => move(1), k: () => move(-1), x: () => toggle(current()) });

  return (
    <table aria-label="Dead letters">
      <thead>
        <tr>
          {onSelect && (
            <td class="tick">
              <input
                type="checkbox"
                aria-label="Select this page"
                checked={chosenHere === rows.length}
                indeterminate={chosenHere > 0 && chosenHere < rows.length}
                onChange={(event) => select(rows, event.currentTarget.checked)}
              />
            </td>
          )}
          <th class="id">Id</th>
          <th class="error">Error</th>
          <th class="attempts">Attempts</th>
          <th class="when">Failed</th>
        </tr>
      </thead>
      <tbody onKeyDown={onKeyDown}>
        {rows.map((row) => (
          <tr
            key={row.index}
            id={`row-${row.index}`}
            class={`${row.index === open?.index ? 'open' : ''} ${selected.has(row.index) ? 'selected' : ''}`}
            onFocusIn={() => setVisited(row.index)}
          >
            {onSelect && (
              <td class="tick">
                <input
                  type="checkbox"
                  tabIndex={row === stop ? 0 : -1}
                  aria-label={`Select ${visible(row.id)}`}
                  checked={selected.has(row.index)}
                  onChange={() => toggle(row)}
                />
              </td>
            )}
            <td class="id">
              <button
                type="button"
                tabIndex={row === stop ? 0 : -1}
                aria-expanded={row.index === open?.index}
                onClick={() => onOpen(row)}
              >
                {visible(row.id)}
              </button>
            </td>
            <td class="error">{visible(row.error.startsWith(omit) ? row.error.slice(omit.length) : row.error)}</td>
            <td class="attempts">{row.attempts}</td>
            <td class="when" title={moment(row.failedAt)}>
              {ago(row.failedAt)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
