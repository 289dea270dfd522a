import * as v from 'valibot';
import type { Attribute, Attributes } from './attributes.ts';

/** What an SNS envelope holds. */
export interface Unwrapped {
  readonly id: string;
  readonly topicArn: string;
  readonly text: string;
  readonly attributes: Attributes;
}

const envelope = v.object({
  Type: v.literal('Notification'),
  MessageId: v.string(),
  TopicArn: v.pipe(v.string(), v.regex(/^arn:[\w-]+:sns:/)),
  Message: v.string(),
  Timestamp: v.string(),
  Subject: v.nullish(v.string()),
  MessageAttributes: v.nullish(
    v.record(v.string(), v.object({ Type: v.string(), Value: v.union([v.string(), v.number()]) })),
  ),
});

const toAttribute = (DataType: string, value: string): Attribute =>
  DataType.startsWith('Binary')
    ? { DataType, BinaryValue: Buffer.from(value, 'base64') }
    : { DataType, StringValue: value };

/** Takes a message out of its SNS envelope, if it is in one. A subject becomes the attribute `Subject`. */
export function unwrap(text: string): Unwrapped | undefined {
  if (!text.includes('"TopicArn"')) return undefined;
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), envelope), text);
  if (!success) return undefined;
  const attributes: Attributes = output.Subject ? { Subject: toAttribute('String', output.Subject) } : {};
  for (const [name, { Type, Value }] of Object.entries(output.MessageAttributes ?? {}))
    attributes[name] = toAttribute(Type, String(Value));
  return { id: output.MessageId, topicArn: output.TopicArn, text: output.Message, attributes };
}
