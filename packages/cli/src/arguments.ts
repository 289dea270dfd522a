import { toMilliseconds } from '@ackord/core';
import { InvalidArgumentError, Option } from 'commander';

type Parse<Value> = (text: string) => Value;

// An unset shell variable leaves an empty value, or makes the next option the value.
export function filled(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It is empty.');
  if (/^(--[a-z]|-y$)/.test(text)) throw new InvalidArgumentError('That looks like an option: is a value missing?');
  return text;
}

export function positive(text: string): number {
  if (!/^\d*\.?\d+$/.test(text) || Number(text) === 0) throw new InvalidArgumentError('It must be a number above 0.');
  return Number(text);
}

export function whole(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}

export function duration(text: string): number {
  if (/\d\s*M\s*$/.test(text)) throw new InvalidArgumentError('Write m for minutes, or 30d for a month.');
  try {
    return toMilliseconds(text, 'duration');
  } catch {
    throw new InvalidArgumentError('It must be a number with one unit, such as 90s, 10m, 2h or 7d.');
  }
}

/** An option that takes one value. Given twice, it is refused, where the last would otherwise win in silence. */
export function single<Value>(flags: string, description: string, parse: Parse<Value | string> = filled): Option {
  return new Option(flags, description).argParser((text, earlier) => {
    if (earlier !== undefined) throw new InvalidArgumentError('Give this option once.');
    return parse(text);
  });
}

/** An option that may be repeated, and gives a list. */
export function repeated<Value>(flags: string, description: string, parse: Parse<Value | string> = filled): Option {
  return new Option(flags, `${description}; may be repeated`).argParser((text, earlier: unknown[] = []) => [
    ...earlier,
    parse(text),
  ]);
}

export const deadLetterQueueOption = (): Option =>
  single('--dead-letter-queue <queue>', 'where the dead letters are, if a consumer or rule names another queue');

/** The examples at the end of a command's help. */
export const examples = (...lines: string[]): string => `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
