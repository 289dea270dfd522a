import { intervalName, parseIntervalName } from '@ackord/core/transport';

/** The queue in which messages of `queue` wait for `delay` milliseconds. */
export const waitName = (queue: string, delay: number): string => `${queue}.wait.${intervalName(delay)}`;

/** The dead-letter queue that Ackord makes for `queue`. */
export const deadName = (queue: string): string => `${queue}.dead`;

/** Where messages of `queue` are tried one at a time. */
export const suspectName = (queue: string): string => `${queue}.suspect`;

/** The delay of `name`, if it is a wait of `queue`. */
export function delayOf(name: string, queue: string): number | undefined {
  const prefix = `${queue}.wait.`;
  return name.startsWith(prefix) ? parseIntervalName(name.slice(prefix.length)) : undefined;
}

/** The work queue that a wait or suspect queue serves. Any other name is returned as it is. */
export const servedBy = (name: string): string => name.replace(/\.(suspect|wait\.\d+(ms|[smhd]))$/, '');
