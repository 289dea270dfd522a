import type { HeaderValue } from '@ackord/core/transport';

/** A message attribute of SQS or SNS. */
export interface Attribute {
  DataType: string | undefined;
  StringValue?: string | undefined;
  BinaryValue?: Uint8Array | undefined;
}

/** The attributes of a message, by name. */
export type Attributes = Record<string, Attribute>;

/** The most attributes on a message. SNS drops a raw delivery that has more. */
export const MAX_ATTRIBUTES = 10;

/** A character that SQS refuses in a body or an attribute. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what SQS refuses
export const FORBIDDEN: RegExp = /[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff\p{Cs}]/u;

/** Whether SQS takes this as the name of an attribute. The SDK would lose `__proto__`. */
export const isAttributeName = (name: string): boolean =>
  /^[\w.-]{1,256}$/.test(name) && !/^(aws\.|amazon\.|\.|__proto__$)|\.\.|\.$/i.test(name);

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
// SQS may respell an exponent, and has no infinities.
const WRITTEN_OUT = /^-?[\d.]+$/;

/** The type that `toAttribute` gives a value by itself. */
export const plainType = (value: HeaderValue): string =>
  typeof value === 'string' ? 'String' : typeof value === 'number' ? 'Number' : 'Binary';

/** A header as an attribute, if one can hold it without loss. `type` is the one it came with, such as `String.Array`. */
export function toAttribute(value: HeaderValue, type: unknown): Attribute | undefined {
  const plain = plainType(value);
  const base = typeof type === 'string' ? /^(String|Number|Binary)(\.[ -~]{1,249})?$/.exec(type)?.[1] : undefined;
  const keepsType = base === plain || (base === 'Number' && typeof value === 'string' && DECIMAL.test(value));
  const DataType = keepsType ? (type as string) : plain;
  if (value instanceof Uint8Array) return value.length > 0 ? { DataType, BinaryValue: value } : undefined;
  if (typeof value === 'string') return value && !FORBIDDEN.test(value) ? { DataType, StringValue: value } : undefined;
  if (typeof value !== 'number') return undefined;
  return WRITTEN_OUT.test(String(value)) ? { DataType, StringValue: String(value) } : undefined;
}

/** An attribute as a header. A number that JavaScript would round or respell stays text. */
export function fromAttribute({ DataType, StringValue = '', BinaryValue }: Attribute): HeaderValue {
  if (BinaryValue) return Buffer.from(BinaryValue.buffer, BinaryValue.byteOffset, BinaryValue.length);
  const isNumber =
    DataType?.startsWith('Number') && WRITTEN_OUT.test(StringValue) && String(Number(StringValue)) === StringValue;
  return isNumber ? Number(StringValue) : StringValue;
}

/** The bytes that attributes add to the size of a message. */
export function sizeOfAttributes(attributes: Attributes): number {
  let size = 0;
  for (const [name, { DataType = '', StringValue = '', BinaryValue }] of Object.entries(attributes))
    size += name.length + DataType.length + Buffer.byteLength(StringValue) + (BinaryValue?.length ?? 0);
  return size;
}
