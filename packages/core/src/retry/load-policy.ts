import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { resolve as resolvePath } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { toText } from '../codec/text.ts';
import { ConfigError } from '../config-error.ts';
import { compilePolicy, type RetryOptions, type RetryPolicy, retryPolicy } from './policy.ts';

const MAX_EXTENDS = 10;

async function locate(source: string | URL, from: URL): Promise<URL> {
  if (source instanceof URL || source.startsWith('file:')) return new URL(source);
  // `policy.json` and `config/policy.json` are files to most people, although `import` would take them for packages.
  const file = pathToFileURL(resolvePath(fileURLToPath(new URL('.', from)), source));
  if (/^[./]/.test(source) || statSync(file, { throwIfNoEntry: false })?.isFile()) return file;
  return new URL((await import('import-meta-resolve')).resolve(source, from.href));
}

async function read(url: URL): Promise<unknown> {
  if (!/\.[cm]?[jt]s$/i.test(url.pathname)) return JSON.parse(toText(await readFile(url), undefined));
  const exported = await import(url.href);
  const policy = exported.default?.default ?? exported.default;
  if (policy === undefined) throw new Error('the module has no default export');
  return policy;
}

async function load(source: string | URL, from: URL, depth: number): Promise<RetryPolicy> {
  const where = `loadPolicy('${source}')`;
  if (depth > MAX_EXTENDS)
    throw new ConfigError(`${where}: extends goes in a circle, or more than ${MAX_EXTENDS} deep`);
  let url: URL;
  let written: unknown;
  try {
    url = await locate(source, from);
    written = await read(url);
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const isMissing =
      code === 'ENOENT' ||
      (code === 'ERR_MODULE_NOT_FOUND' && message.includes(String(source).split('/')[0] as string));
    throw new ConfigError(
      `${where}: ${isMissing ? 'there is no such file or package' : `cannot be read: ${message}`}`,
      { cause },
    );
  }
  if (typeof written !== 'object' || written === null || Array.isArray(written))
    throw new ConfigError(`${where}: must hold one object`);

  const { extends: base, $schema: _, ...own } = written as RetryOptions & { extends?: unknown; $schema?: unknown };
  compilePolicy(own, where);
  if (base === undefined) return retryPolicy(own);
  if (typeof base !== 'string') throw new ConfigError(`${where}: extends must name a file or package`);
  return (await load(base, url, depth + 1)).extend(own);
}

/**
 * Loads a retry policy from a JSON file, or from a module or package whose default export is one. Either may name
 * another under `extends`. Relative paths and packages are found from the working directory.
 */
export function loadPolicy(source: string | URL): Promise<RetryPolicy> {
  return load(source, pathToFileURL(`${process.cwd()}/`), 0);
}
