import { inspect } from 'node:util';

/** One level of a logger, called as pino's are. */
export type LogMethod = (fields: Record<string, unknown>, message: string) => void;

/** Where Ackord reports. A pino logger fits as it is. */
export interface Logger {
  debug: LogMethod;
  info: LogMethod;
  warn: LogMethod;
  error: LogMethod;
}

const escapeControls = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);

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
