import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ConfigError } from '@ackord/core/transport';

/** The absolute path that a `file:` URL names, or nothing for `memory:`. */
export function pathOf(url: string): string | undefined {
  const text = url.trim();
  if (/^memory:(\/\/)?$/i.test(text)) return undefined;
  const path = /^file:(.+)$/is.exec(text)?.[1];
  if (path === undefined || path.includes('\0')) {
    throw new ConfigError("embedded: url must be 'memory:', or 'file:' and a path, such as 'file:.ackord/broker.db'");
  }
  if (path.includes('?')) throw new ConfigError("embedded: url takes no parameters; remove the '?' and what follows");
  if (/^~[/\\]/.test(path))
    throw new ConfigError("embedded: url starts with '~', which only a shell expands; write the home directory out");
  if (!path.startsWith('//')) return resolve(path);
  try {
    if (!path.includes('#')) return fileURLToPath(text);
  } catch {
    // Node's own error would repeat the URL, which may hold a password.
  }
  throw new ConfigError("embedded: url is no local file; write 'file:relative/path' or 'file:///absolute/path'");
}
