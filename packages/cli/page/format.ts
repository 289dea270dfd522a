import type { Counts } from './api.ts';

/** Controls, and characters that are invisible or turn the text after them around. Joiners are left for emoji. */
const UNSEEN = /(?![\t\n]|\r\n|\u200c|\u200d)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** Untrusted text, with what could not be seen spelled out. */
export const visible = (text: string): string =>
  text.replace(UNSEEN, (unseen) => `⟨U+${unseen.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}⟩`);

export const number = (value: number): string => value.toLocaleString('en');

export const deadLetters = (count: number): string => `${number(count)} dead letter${count === 1 ? '' : 's'}`;

export function size(bytes: number): string {
  const [unit, scale] = bytes < 1e3 ? ['B', 1] : bytes < 1e6 ? ['kB', 1e3] : ['MB', 1e6];
  return `${(bytes / scale).toLocaleString('en', { maximumFractionDigits: 1 })} ${unit}`;
}

const relative = new Intl.RelativeTimeFormat('en', { style: 'narrow' });
const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

export function ago(time: number): string {
  const elapsed = Date.now() - time;
  const unit = UNITS.find(([, length]) => Math.abs(elapsed) >= length);
  return unit ? relative.format(-Math.trunc(elapsed / unit[1]), unit[0]) : 'just now';
}

export const moment = (time: number): string =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'long' });

/** All that waits, unless some of it is unknown. */
export const waitingTotal = ({ waiting }: Counts): number | undefined =>
  waiting?.every(({ count }) => count !== undefined)
    ? waiting.reduce((sum, { count = 0 }) => sum + count, 0)
    : undefined;
