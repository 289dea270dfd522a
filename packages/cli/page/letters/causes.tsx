import type { Group, Listing } from '../api.ts';
import { number, visible } from '../format.ts';

export const Reason = ({ reason }: { reason: string }) => (
  <span class="reason" data-reason={reason} title={visible(reason)}>
    {visible(reason)}
  </span>
);

interface CausesProps {
  readonly listing: Listing;
  readonly chosen: Group | undefined;
  onChoose(group: string | undefined): void;
}

/** The groups of a listing, as radio buttons, which arrow keys move through. */
export function Causes({ listing: { groups, count }, chosen, onChoose }: CausesProps) {
  return (
    <div class="card causes" role="radiogroup" aria-label="Cause">
      <label>
        <input type="radio" name="cause" checked={!chosen} onChange={() => onChoose(undefined)} />
        <span class="cause">
          <strong>All causes</strong>
        </span>
        <b>{number(count)}</b>
      </label>
      {groups.map((group) => (
        <label key={group.id} title={visible(group.pattern)}>
          <input type="radio" name="cause" checked={group === chosen} onChange={() => onChoose(group.id)} />
          <span class="cause">
            <strong>{visible(group.errorName)}</strong> {visible(group.pattern)}
          </span>
          <Reason reason={group.reason} />
          <span class="share">
            <i style={{ width: `${(100 * group.count) / count}%` }} />
          </span>
          <b>{number(group.count)}</b>
        </label>
      ))}
    </div>
  );
}
