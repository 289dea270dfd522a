import { inspect } from 'node:util';
import type { Logger } from '@ackord/core';
import { Logger as NestLogger } from '@nestjs/common';

/** Writes Ackord's log through Nest's. */
export function nestLogger(): Logger {
  const logger = new NestLogger('Ackord');
  const at =
    (level: 'debug' | 'log' | 'warn' | 'error'): Logger['info'] =>
    (fields, message) =>
      // Fields hold text from messages, whose control characters `inspect` escapes.
      logger[level](`${message} ${inspect(fields, { breakLength: Number.POSITIVE_INFINITY, compact: true })}`);
  return { debug: at('debug'), info: at('log'), warn: at('warn'), error: at('error') };
}
