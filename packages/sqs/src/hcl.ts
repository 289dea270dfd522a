/** Terraform code, as opposed to text. */
export class Expression {
  readonly code: string;

  constructor(code: string) {
    this.code = code;
  }
}

/** Text as an HCL string, in which nothing is interpolated. */
export function quote(text: string): string {
  const escaped = text
    .replace(/["\\]/g, '\\$&')
    .replace(
      /[\p{Cc}\u2028\u2029]|[$%](?=[$%]*\{)/gu,
      (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  return `"${escaped}"`;
}

function table(fields: object, indent: string, name: (key: string) => string): string {
  const lines = Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${indent}  ${name(key)} = ${render(value, `${indent}  `)}\n`);
  return lines.length > 0 ? `{\n${lines.join('')}${indent}}` : '{}';
}

function render(value: unknown, indent: string): string {
  if (value instanceof Expression) return value.code;
  if (typeof value === 'string') return quote(value);
  if (value instanceof JsonEncoded) return `jsonencode(${render(value.value, indent)})`;
  if (Array.isArray(value)) return `[${value.map((item) => render(item, indent)).join(', ')}]`;
  return typeof value === 'object' && value !== null ? table(value, indent, quote) : String(value);
}

/** A value that Terraform turns into JSON text. */
export class JsonEncoded {
  readonly value: object;

  constructor(value: object) {
    this.value = value;
  }
}

/** A block, such as `resource "type" "name" { ... }`. Fields without a value are left out. */
export const block = (header: string, fields: object = {}): string => `${header} ${table(fields, '', String)}\n`;
