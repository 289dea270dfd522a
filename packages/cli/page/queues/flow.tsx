import type { Counts } from '../api.ts';
import { waitingTotal } from '../format.ts';
import { Count } from './count.tsx';

const Figure = ({ label, ...count }: { label: string } & Parameters<typeof Count>[0]) => (
  <div>
    <dt>{label}</dt>
    <dd>
      <Count {...count} />
    </dd>
  </div>
);

const Arrow = ({ label, back }: { label: string; back?: string }) => (
  <div class="arrows" aria-hidden="true">
    <span>{label}</span>
    <i />
    {back && <i class="back" />}
    <span>{back}</span>
  </div>
);

const MAX_WAITS = 5;

/** The way of a message that keeps failing, with how many are at each stage. */
export function Flow({ counts }: { counts: Counts | undefined }) {
  const all = counts?.waiting?.filter(({ interval }) => interval !== undefined) ?? [];
  const waits = all.length > MAX_WAITS ? all.filter(({ count }) => count !== 0) : all;
  return (
    <section class="flow" aria-label="Flow of messages">
      <div class="stage work">
        <h2>Work queue</h2>
        <dl>
          <Figure label="ready" counts={counts} of={({ ready }) => ready} />
          <Figure label="in flight" counts={counts} of={({ inFlight }) => inFlight} />
          {!!counts?.suspect && <Figure label="suspect" counts={counts} of={({ suspect }) => suspect} />}
        </dl>
      </div>
      <Arrow label="fails" back="retry" />
      <div class="stage waits">
        <h2>Waits {counts?.someWaits && waits.length > 0 && <small>usual intervals only</small>}</h2>
        <dl>
          {waits.map(({ interval = '', count }) => (
            <Figure key={interval} label={interval} counts={counts} of={() => count} />
          ))}
          {waits.length === 0 && <Figure label="waiting" counts={counts} of={waitingTotal} />}
        </dl>
      </div>
      <Arrow label="gives up" />
      <div class="stage dead">
        <h2>Dead letters</h2>
        <dl>
          <Figure label="dead" counts={counts} of={({ dead }) => dead} />
        </dl>
      </div>
    </section>
  );
}
