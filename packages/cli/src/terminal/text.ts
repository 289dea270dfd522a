import { escapeControls } from '@ackord/core/transport';
import Table from 'cli-table3';

/** Text of several lines, indented so that none of it can pass for a line of the command's own. */
export const block = (text: string): string =>
  text
    .split(/\r?\n/)
    .map((line) => `  ${line.split('\t').map(escapeControls).join('\t')}`)
    .join('\n');

/** Text without the passwords of the URLs in it. */
export const redact = (text: string): string =>
  text.replace(/(:\/\/[^\s/:]{0,256}):[^\n]{0,1024}@/g, '$1:***@').replace(/(managementUrl=)\S+/gi, '$1***');

export const clip = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1)}…` : text;

export const number = (count: number): string => count.toLocaleString('en-US');

/** A count with its noun, such as `1,200 dead letters`. */
export const counted = (count: number, noun: string): string => `${number(count)} ${noun}${count === 1 ? '' : 's'}`;

/** A time in UTC, to the second. */
export const time = (date: Date): string => date.toISOString().replace(/\.\d+Z$/, 'Z');

const BORDERS =
  'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid middle';
const chars = Object.fromEntries(BORDERS.split(' ').map((name) => [name, '']));

/** Aligned columns of inert text. */
export function table(rows: readonly (readonly string[])[]): string {
  const grid = new Table({ chars, style: { 'padding-left': 0, 'padding-right': 2, head: [], border: [] } });
  grid.push(...rows.map((row) => row.map(escapeControls)));
  return grid
    .toString()
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n');
}
