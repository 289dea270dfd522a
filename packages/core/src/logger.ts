import { inspect } from 'node:util';
import { escapeControls } from './escape.ts';
import { guarded } from './guard.ts';

/** One level of a logger, called as pino's are. */
export type LogMethod = (fields: Record<string, unknown>, message: string) => void;

/** Where Ackord reports. A pino logger fits as it is. */
export interface Logger {
  debug: LogMethod;
  info: LogMethod;
  warn: LogMethod;
  error: LogMethod;
}

const toStderr =
  (level: string): LogMethod =>
  (fields, message) => {
    const details = Object.entries(fields)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => ` ${name}=${inspect(value, { breakLength: Number.POSITIVE_INFINITY })}`);
    // Ids and error text come from messages, and must not steer a terminal or forge a line.
    process.stderr.write(`${escapeControls(`ackord ${level}: ${message}${details.join('')}`)}\n`);
  };

/** Writes warnings and errors to standard error, one line each. */
export const stderrLogger: Logger = {
  debug: () => {},
  info: () => {},
  warn: toStderr('warning'),
  error: toStderr('error'),
};

/** `logger`, unable to hold up a message. A line that it fails to take goes to the default logger. */
export function guardLogger(logger: Logger): Logger {
  const level =
    (name: keyof Logger): LogMethod =>
    (fields, message) =>
      void guarded(
        () => logger[name](fields, message),
        () => stderrLogger[name](fields, message),
      );
  return { debug: level('debug'), info: level('info'), warn: level('warn'), error: level('error') };
}
