import { BrokerError } from '@ackord/core/transport';

/** The reply code with which the broker refuses a declaration or a message. */
export const PRECONDITION_FAILED = 406;
/** The reply code for a missing permission. */
export const ACCESS_REFUSED = 403;
const NOT_FOUND = 404;
const RESOURCE_LOCKED = 405;

/** The AMQP reply code of an error from amqplib, or of the one behind a `BrokerError`. */
export function replyCode(error: unknown): unknown {
  return ((error instanceof BrokerError ? error.cause : error) as { code?: unknown } | undefined)?.code;
}

/** Classifies what amqplib threw. */
export function classify(thrown: unknown): BrokerError {
  if (thrown instanceof BrokerError) return thrown;
  const text = thrown instanceof Error ? thrown.message : String(thrown);
  const said = `RabbitMQ: ${/with message "(.*)"$/s.exec(text)?.[1] ?? text}`;
  const options = { cause: thrown };
  switch (replyCode(thrown)) {
    case NOT_FOUND:
      // A queue whose node is down gets the same code.
      return new BrokerError(/NOT_FOUND - no /.test(said) ? 'not-found' : 'transient', said, options);
    case ACCESS_REFUSED:
      return new BrokerError('fatal', `${said}. Grant the permission with rabbitmqctl set_permissions`, options);
    case RESOURCE_LOCKED:
    case PRECONDITION_FAILED:
      return new BrokerError('fatal', said, options);
    default:
      return new BrokerError('transient', said, options);
  }
}

/** Resolves with nothing where `work` fails because something does not exist. */
export function unlessMissing<Value>(work: Promise<Value>): Promise<Value | undefined> {
  return work.catch((error) => {
    if (error instanceof BrokerError && error.kind === 'not-found') return undefined;
    throw error;
  });
}

/** Gives `work` a deadline, and classifies its failure. The time is real: sockets do not follow an app's clock. */
export function withDeadline<Value>(limit: number, work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new BrokerError('transient', `RabbitMQ did not answer in ${limit} ms`)),
      limit,
    );
    work.then(resolve, (error) => reject(classify(error))).finally(() => clearTimeout(timer));
  });
}

/** Takes an event or a failure that needs no answer. */
export const ignore = (): void => {};
