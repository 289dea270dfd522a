import { BrokerError, type BrokerErrorKind, type Results } from '@ackord/core/transport';

interface Failure {
  readonly code: string;
  readonly message: string;
  /** Whether AWS blames the request. Unset when no answer came. */
  readonly senderFault?: boolean | undefined;
}

const NO_PERMISSION = /AccessDenied|AuthorizationError/;
// The text of a signature error quotes the request, session token included.
const BAD_CREDENTIALS = /Signature|InvalidClientTokenId|UnrecognizedClient|MissingAuthentication|CredentialsProvider/;
const PASSING = /Throttl|OverLimit|LimitExceeded|QueueDeletedRecently|Expired|Timeout|Concurrent|Internal|Unavailable/i;

function kindOf({ code, message, senderFault }: Failure): BrokerErrorKind {
  if (/QueueDoesNotExist|NonExistentQueue|^NotFound/.test(code)) return 'not-found';
  if (/ReceiptHandleIsInvalid|MessageNotInflight/.test(code)) return 'lease-lost';
  if (/^InvalidParameter/.test(code) && /receipt ?handle|visibility ?timeout/i.test(message)) return 'lease-lost';
  if (/BatchRequestTooLong/.test(code)) return 'too-large';
  if (/^InvalidParameter/.test(code) && /shorter than|too long/i.test(message)) return 'too-large';
  if (PASSING.test(code) && !/policy/i.test(message)) return 'transient';
  return senderFault || NO_PERMISSION.test(code) || BAD_CREDENTIALS.test(code) ? 'fatal' : 'transient';
}

/** A call that the credentials have no permission for. */
export class DeniedError extends BrokerError {}

function describeFailure(permission: string, subject: string, failure: Failure): BrokerError {
  const { code, message } = failure;
  const start = `${permission} failed for ${subject}: ${code}`;
  if (NO_PERMISSION.test(code) && !/kms/i.test(code))
    return new DeniedError('fatal', `${start}. Allow ${permission} on it. ${message}`);
  if (BAD_CREDENTIALS.test(code))
    return new BrokerError(kindOf(failure), `${start}. Check the AWS credentials and the clock of this process`);
  return new BrokerError(kindOf(failure), `${start}: ${message}`);
}

/** Classifies what the SDK threw. It is not kept as the cause, since it holds the signed request. */
export function fromSdkError(permission: string, subject: string, thrown: unknown): BrokerError {
  const { name, code, message, $metadata } = Object(thrown);
  const status = $metadata?.httpStatusCode;
  if ($metadata?.clockSkewCorrected)
    return describeFailure(permission, subject, { code: 'RequestExpired', message: '' });
  const senderFault = status >= 400 && status < 500 && status !== 408 && status !== 429;
  // These are the SDK's names for an answer that it cannot read.
  const failure =
    status && /^(Unknown|SyntaxError|Error)$/.test(code ?? name)
      ? { code: `HTTP ${status}`, message: 'the answer is not in the format of AWS. Check the endpoint, and any proxy' }
      : { code: String(code ?? name), message };
  return describeFailure(permission, subject, { ...failure, senderFault });
}

interface BatchAnswer {
  readonly Successful?: readonly { Id?: string | undefined }[] | undefined;
  readonly Failed?:
    | readonly {
        Id?: string | undefined;
        Code?: string | undefined;
        Message?: string | undefined;
        SenderFault?: boolean | undefined;
      }[]
    | undefined;
}

/** The results of a batch whose entries have their items' indexes as ids. An entry left unconfirmed has failed. */
export function batchResults(
  permission: string,
  subject: string,
  entries: readonly { Id: string }[],
  { Successful = [], Failed = [] }: BatchAnswer,
  results: (BrokerError | undefined)[] = [],
): Results {
  if (Successful.length === entries.length) return results;
  for (const { Id } of entries) {
    if (Successful.some((entry) => entry.Id === Id)) continue;
    const failed = Failed.find((entry) => entry.Id === Id);
    results[Number(Id)] = describeFailure(permission, subject, {
      code: failed?.Code ?? 'Unconfirmed',
      message: failed?.Message ?? 'the answer gives no reason',
      senderFault: failed?.SenderFault,
    });
  }
  return results;
}

/** Whether a call failed because its queue or topic does not exist. */
export const isMissing = (error: unknown): boolean => error instanceof BrokerError && error.kind === 'not-found';

/** For `catch`: nothing, if the queue or topic does not exist. */
export function unlessMissing(error: unknown): undefined {
  if (!isMissing(error)) throw error;
  return undefined;
}

/** For `catch`: nothing, if a permission is missing. */
export function unlessDenied(error: unknown): undefined {
  if (!(error instanceof DeniedError)) throw error;
  return undefined;
}

/** For `catch`: nothing, if the thing is missing or may not be read. */
export const unlessHidden = (error: unknown): undefined => (isMissing(error) ? undefined : unlessDenied(error));
