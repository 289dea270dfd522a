import { isCloudEvent, openStructuredEvent } from '../codec/cloud-event.ts';
import { decodeBody } from '../codec/decode.ts';
import { validated } from '../codec/validate.ts';
import { isThenable } from '../guard.ts';
import type { Envelope } from '../transport/envelope.ts';
import type { Attempt } from './attempt.ts';
import type { ConsumerSettings } from './options.ts';

type Reading = Pick<ConsumerSettings, 'decode' | 'schema'>;

function refuse(attempt: Attempt, reason: 'undecodable' | 'invalid', error: unknown): undefined {
  attempt.conclude({ type: 'dead-letter', reason, error });
}

function check(attempt: Attempt, body: unknown, { schema }: Reading): Promise<void> | undefined {
  attempt.body = body;
  if (!schema) return undefined;
  try {
    const result = schema['~standard'].validate(body);
    if (!isThenable(result)) attempt.body = validated(result);
    else
      return Promise.resolve(result)
        .then((late) => void Object.assign(attempt, { body: validated(late) }))
        .catch((error) => refuse(attempt, 'invalid', error));
  } catch (error) {
    refuse(attempt, 'invalid', error);
  }
  return undefined;
}

/** Gives an attempt its body, or dead-letters it. Stays synchronous unless the decoder or the schema is not. */
export function readBody(attempt: Attempt, envelope: Envelope, reading: Reading): Promise<void> | undefined {
  let body: unknown;
  try {
    // A binary-mode CloudEvent need not have data.
    const isEmptyEvent = envelope.body.length === 0 && reading.decode === 'json' && attempt.cloudEvent;
    body = isEmptyEvent ? undefined : decodeBody(envelope, reading.decode);
    if (reading.decode === 'json' && isCloudEvent(body)) {
      const { event, data } = openStructuredEvent(body);
      attempt.cloudEvent = event;
      body = data;
    }
  } catch (error) {
    return refuse(attempt, 'undecodable', error);
  }
  if (!isThenable(body)) return check(attempt, body, reading);
  return Promise.resolve(body).then(
    (late) => check(attempt, late, reading),
    (error) => refuse(attempt, 'undecodable', error),
  );
}
