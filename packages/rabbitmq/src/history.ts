import type { Delivery } from '@ackord/core/transport';
import type { Table } from './field-table.ts';

/** One entry of `x-death`: how often a message left one queue for one reason, and how it had come there. */
export interface Death {
  readonly queue: string;
  readonly reason: string;
  readonly count: number;
  readonly exchange: string;
  readonly routingKey: string;
  /** Epoch milliseconds. */
  readonly time: number | undefined;
}

const NO_DEATHS: readonly Death[] = [];

/** A header as a count. Any producer can write anything in any header. */
export const asCount = (value: unknown): number | undefined =>
  Number.isSafeInteger(value) && (value as number) >= 0 ? (value as number) : undefined;

/** A header as text, if it is text. */
export const asText = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** The dead-letter history of a message, newest first. */
export function deathsOf(headers: Table): readonly Death[] {
  const entries = headers['x-death'];
  if (!Array.isArray(entries)) return NO_DEATHS;
  return entries
    .filter((entry) => typeof entry?.queue === 'string' && typeof entry.reason === 'string')
    .map((entry) => {
      const seconds = asCount(entry.time?.value);
      return {
        queue: entry.queue,
        reason: entry.reason,
        count: asCount(entry.count) ?? 1,
        exchange: asText(entry.exchange) ?? '',
        routingKey: asText(entry['routing-keys']?.[0]) ?? '',
        time: seconds === undefined ? undefined : seconds * 1000,
      };
    });
}

/** The earlier deliveries of a redelivered message, without those that ended in a rejection. */
export function redeliveriesOf(headers: Table, rejections: number, release: number): Delivery['redeliveries'] {
  const count = asCount(headers['x-delivery-count']);
  // From 4.3 a message that was only handed back has the second header alone. A classic queue writes neither.
  if (count === undefined) return asCount(headers['x-acquired-count']) === undefined ? 'uncounted' : 0;
  // RabbitMQ 4 counts rejections too, until a return to the same queue starts the header again at 1.
  return release >= 400 && count >= rejections ? count - rejections : count;
}
