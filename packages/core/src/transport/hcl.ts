import { unicodeEscape } from '../escape.ts';

/** Terraform code, as opposed to text. */
export class Expression {
  readonly code: string;

  constructor(code: string) {
    this.code = code;
  }
}

/** A value that Terraform turns into JSON text. */
export class JsonEncoded {
  readonly value: object;

  constructor(value: object) {
    this.value = value;
  }
}

/** A block inside a block, as opposed to a map. */
export class Nested {
  readonly fields: object;

  constructor(fields: object) {
    this.fields = fields;
  }
}

/** Text as an HCL string, in which nothing is interpolated. */
const quote = (text: string): string =>
  `"${text.replace(/["\\]/g, '\\$&').replace(/[\p{Cc}\u2028\u2029]|[$%](?=[$%]*\{)/gu, unicodeEscape)}"`;

function table(fields: object, indent: string, name: (key: string) => string): string {
  const inner = `${indent}  `;
  const lines = Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => {
      const rest = value instanceof Nested ? table(value.fields, inner, String) : `= ${render(value, inner)}`;
      return `${inner}${name(key)} ${rest}\n`;
    });
  return lines.length > 0 ? `{\n${lines.join('')}${indent}}` : '{}';
}

function render(value: unknown, indent: string): string {
  if (value instanceof Expression) return value.code;
  if (typeof value === 'string') return quote(value);
  if (value instanceof JsonEncoded) return `jsonencode(${render(value.value, indent)})`;
  if (Array.isArray(value)) return `[${value.map((item) => render(item, indent)).join(', ')}]`;
  return typeof value === 'object' && value !== null ? table(value, indent, quote) : String(value);
}

/** A Terraform block, such as `resource "type" "name" { ... }`. Fields without a value are left out. */
export const block = (header: string, fields: object = {}): string => `${header} ${table(fields, '', String)}\n`;
