import type { StandardSchemaV1 } from '@standard-schema/spec';
import * as v from 'valibot';

/** A valibot schema for an option that is itself a schema. */
export const standardSchema: v.GenericSchema<StandardSchemaV1> = v.custom<StandardSchemaV1>(
  (value) => '~standard' in Object(value),
  'must be a Standard Schema, such as a zod or valibot one',
);

const MAX_ISSUES = 10;

/** A body that does not fit its schema. */
class SchemaError extends Error {
  override readonly name: string = 'SchemaError';
}

function explain({ path, message }: StandardSchemaV1.Issue): string {
  const field = path?.map((step) => String(typeof step === 'object' ? step.key : step)).join('.');
  return field ? `${field}: ${message}` : message;
}

/** The value of a validation, or an error that names the fields that are wrong. */
export function validated<Body>(result: StandardSchemaV1.Result<Body>): Body {
  if (!result.issues) return result.value;
  throw new SchemaError(result.issues.slice(0, MAX_ISSUES).map(explain).join('; '));
}
