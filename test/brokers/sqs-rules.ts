// What SQS and SNS refuse and fauxqs forgives, after their API references.

// biome-ignore lint/suspicious/noExplicitAny: requests are read as they come off the wire
export type Wire = Record<string, any>;

export interface Refusal {
  error: string;
  message?: string;
  status?: number;
}

export const FORBIDDEN_CHARACTER = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/u;
const TOKEN = /^[\x21-\x7e]{1,128}$/;
const TAG = /^[\p{L}\p{N} _.:/=+@-]*$/u;

export const invalid = (message: string): Refusal => ({ error: 'InvalidParameterValue', message });

/** Turns the flat parameters of an SNS request into the shape of an SQS one. */
export function unflatten(form: Record<string, string>): Wire {
  const tree: Wire = {};
  for (const [path, value] of Object.entries(form)) {
    const steps = path.split('.');
    const last = steps.pop() as string;
    steps.reduce((node, step) => (node[step] ??= {}), tree)[last] = value;
  }
  const table = (list: Wire | undefined, key: string, value: string) =>
    Object.fromEntries(Object.values<Wire>(list?.entry ?? {}).map((entry) => [entry[key], entry[value]]));
  const message = (entry: Wire) => ({
    ...entry,
    MessageBody: entry.Message,
    MessageAttributes: table(entry.MessageAttributes, 'Name', 'Value'),
  });
  const batch = tree.PublishBatchRequestEntries?.member;
  return {
    ...message(tree),
    Attributes: table(tree.Attributes, 'key', 'value'),
    Entries: batch && Object.values<Wire>(batch).map(message),
  };
}

function checkAttribute([name, { DataType, StringValue, BinaryValue }]: [string, Wire]) {
  if (!/^[\w.-]{1,256}$/.test(name) || /^(aws\.|amazon\.|\.)|\.\.|\.$/i.test(name))
    return invalid(`Message attribute name '${name}' is invalid.`);
  if (!/^(String|Number|Binary)(\..+)?$/.test(DataType)) return invalid(`The type of attribute '${name}' is invalid.`);
  if (!(DataType.startsWith('Binary') ? BinaryValue : StringValue))
    return invalid(`Message attribute '${name}' must contain a non-empty value.`);
  if (FORBIDDEN_CHARACTER.test(StringValue ?? '')) return invalid(`Attribute '${name}' has invalid characters.`);
  const size = Math.abs(Number(StringValue));
  if (DataType.startsWith('Number') && !(size === 0 || (size >= 1e-128 && size <= 1e126)))
    return invalid(`Can't cast the value of message attribute '${name}' to a number.`);
  return undefined;
}

export function checkMessage(entry: Wire, fifo: boolean): Refusal | undefined {
  const attributes = Object.entries<Wire>(entry.MessageAttributes ?? {});
  if (!entry.MessageBody) return { error: 'EmptyValue', message: 'The message body must not be empty.' };
  if (FORBIDDEN_CHARACTER.test(entry.MessageBody)) return { error: 'InvalidMessageContents' };
  if (attributes.length > 10)
    return invalid(`Number of message attributes [${attributes.length}] exceeds the allowed maximum [10].`);
  const delay = entry.DelaySeconds ?? 0;
  if (!Number.isInteger(delay) || delay < 0 || delay > 900) return invalid('DelaySeconds must be >= 0 and <= 900.');
  if (!fifo && entry.MessageDeduplicationId !== undefined)
    return invalid('MessageDeduplicationId is not valid for this queue type.');
  for (const field of ['MessageGroupId', 'MessageDeduplicationId']) {
    if (entry[field] !== undefined && !TOKEN.test(entry[field]))
      return invalid(`${field} can only include alphanumeric and punctuation characters. 1 to 128 in length.`);
  }
  return attributes.map(checkAttribute).find(Boolean);
}

function sizeOf({ MessageBody = '', MessageAttributes = {} }: Wire) {
  return Object.entries<Wire>(MessageAttributes).reduce(
    (sum, [name, { DataType, StringValue = '', BinaryValue = '' }]) =>
      sum + Buffer.byteLength(name + DataType + StringValue) + Buffer.byteLength(BinaryValue, 'base64'),
    Buffer.byteLength(MessageBody),
  );
}

function checkFilter(text: string | undefined) {
  if (!text) return undefined;
  const { $or = [{}], ...shared } = JSON.parse(text);
  const branches = $or.map((branch: Wire) => ({ ...shared, ...branch })) as Record<string, unknown[]>[];
  const combinations = branches.map((branch) => Object.values(branch).reduce((all, list) => all * list.length, 1));
  if (new Set(branches.flatMap(Object.keys)).size > 5) return invalid('Filter policy can not have more than 5 keys');
  return combinations.reduce((sum, count) => sum + count) > 150 ? invalid('Filter policy is too complex') : undefined;
}

function checkQueueAttributes(name: string, attributes: Wire = {}, exists: (arn: string) => boolean) {
  const target = attributes.RedrivePolicy && JSON.parse(attributes.RedrivePolicy).deadLetterTargetArn;
  if (target && !exists(target)) return invalid('Dead letter target does not exist.');
  if (target && target.endsWith('.fifo') !== name.endsWith('.fifo'))
    return invalid('Dead-letter queue must be same type of queue as the source.');
  if (attributes.FifoThroughputLimit === 'perMessageGroupId' && attributes.DeduplicationScope !== 'messageGroup')
    return invalid('perMessageGroupId needs a DeduplicationScope of messageGroup.');
  const statements = [JSON.parse(attributes.Policy || '{}').Statement ?? []].flat();
  if (attributes.Policy?.length > 8192 || statements.length > 20 || statements.filter((s) => s.Condition).length > 10)
    return { error: 'OverLimit', message: 'Submitted policy is over max allowed size.' };
  return undefined;
}

function checkTags(tags: Record<string, string> = {}) {
  const fit = Object.entries(tags).every(
    ([key, value]) => key.length <= 128 && value.length <= 256 && TAG.test(key + value),
  );
  return fit && Object.keys(tags).length <= 50 ? undefined : invalid('Invalid tags.');
}

export function checkCall(action: string, name: string, input: Wire, exists: (arn: string) => boolean) {
  const fifo = name.endsWith('.fifo');
  switch (action) {
    case 'CreateQueue':
      if (!/^[\w-]+(\.fifo)?$/.test(name) || name.length > 80 || fifo !== (input.Attributes?.FifoQueue === 'true'))
        return invalid('Can only include alphanumeric characters, hyphens, or underscores. 1 to 80 in length');
      return checkQueueAttributes(name, input.Attributes, exists) ?? checkTags(input.tags);
    case 'SetQueueAttributes':
      return checkQueueAttributes(name, input.Attributes, exists);
    case 'TagQueue':
      return checkTags(input.Tags);
    case 'CreateTopic':
      return /^[\w-]+(\.fifo)?$/.test(name) && name.length <= 256 ? undefined : invalid('Topic Name');
    case 'Subscribe':
      if (input.Endpoint.endsWith('.fifo') && !fifo)
        return invalid('FIFO SQS Queues can not be subscribed to standard SNS topics');
      return checkFilter(input.Attributes.FilterPolicy);
    case 'SetSubscriptionAttributes':
      return input.AttributeName === 'FilterPolicy' ? checkFilter(input.AttributeValue) : undefined;
    case 'SendMessage':
    case 'Publish':
      return checkMessage(input, fifo);
    case 'PublishBatch':
      if (input.Entries.length > 10) return { error: 'TooManyEntriesInBatchRequest' };
      return input.Entries.reduce((sum: number, entry: Wire) => sum + sizeOf(entry), 0) > 262_144
        ? { error: 'BatchRequestTooLong' }
        : undefined;
    default:
      return undefined;
  }
}

/** Whether a queue's policy lets a topic deliver to it. */
export function allowsTopic(policy: string | undefined, topicArn: string) {
  return [JSON.parse(policy || '{}').Statement ?? []].flat().some(({ Effect, Action, Principal, Condition }) => {
    const sources = Object.values<Wire>(Condition ?? {}).flatMap((test) => test['aws:SourceArn'] ?? []);
    return (
      Effect === 'Allow' &&
      [Action].flat().some((action) => /^sqs:(SendMessage|\*)$/i.test(action)) &&
      [Principal, Principal?.AWS, Principal?.Service].some((who) => who === '*' || who === 'sns.amazonaws.com') &&
      (sources.length === 0 || sources.includes(topicArn))
    );
  });
}
