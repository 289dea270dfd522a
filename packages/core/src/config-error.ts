import { brand } from './brand.ts';

/** A wrong option, duration, name or URL. The message names the field and the fix. */
export class ConfigError extends Error {
  override readonly name: string = 'ConfigError';
}
brand(ConfigError, 'ConfigError');
