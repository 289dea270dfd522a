import { BrokerError } from '@ackord/core/transport';
import { DeniedError, isMissing } from './errors.ts';

/** Finds the first of a name's spellings that exists. A narrow IAM policy may deny the one that does not. */
export async function firstSpelling<Found>(
  what: string,
  names: readonly string[],
  find: (name: string) => Promise<Found>,
): Promise<Found> {
  const failures: unknown[] = [];
  for (const name of names) {
    try {
      return await find(name);
    } catch (error) {
      if (!isMissing(error) && !(error instanceof DeniedError)) throw error;
      failures.push(error);
    }
  }
  if (!isMissing(failures[0])) throw failures[0];
  throw new BrokerError('not-found', `There is no ${what} named ${names.join(' or ')}`);
}
