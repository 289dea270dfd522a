import { BrokerError, ConfigError } from '@ackord/core';

/** The exit codes of the command. Scripts rely on them. */
export const EXIT = {
  ok: 0,
  failed: 1,
  usage: 2,
  unreachable: 3,
  notFound: 4,
  incomplete: 5,
  findings: 6,
  interrupted: 130,
} as const;

/** Ends a command with a message and an exit code. */
export class Failure extends Error {
  readonly exitCode: number;

  constructor(exitCode: number, message: string) {
    super(message);
    this.exitCode = exitCode;
  }
}

export function exitCodeOf(error: unknown): number {
  if (error instanceof Failure) return error.exitCode;
  if (error instanceof ConfigError) return EXIT.usage;
  if (error instanceof BrokerError && error.kind === 'transient') return EXIT.unreachable;
  const missing = error instanceof BrokerError ? error.kind === 'not-found' : Object(error).code === 'ENOENT';
  return missing ? EXIT.notFound : EXIT.failed;
}

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return error instanceof BrokerError && error.kind === 'transient'
    ? `The broker cannot be reached. ${message}`
    : message;
}

/** The same failure, followed by what it means for the work. */
export const withOutcome = (error: unknown, outcome: string): Failure =>
  new Failure(exitCodeOf(error), `${messageOf(error).replace(/[.?]?$/, (end) => end || '.')} ${outcome}`);
