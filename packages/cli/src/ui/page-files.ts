import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A file of the page. */
export interface PageFile {
  readonly type: string;
  readonly content: Buffer;
}

const FILES = [
  ['/', 'index.html', 'text/html'],
  ['/main.js', 'main.js', 'text/javascript'],
  ['/style.css', 'style.css', 'text/css'],
  ['/icon.svg', 'icon.svg', 'image/svg+xml'],
] as const;

/** The page is built into `dist/page` of the package that holds this module, as source or in a bundle. */
function builtPage(): string {
  let directory = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(directory, 'package.json')) && dirname(directory) !== directory) {
    directory = dirname(directory);
  }
  return join(directory, 'dist', 'page');
}

/** Reads the page's files, by URL path. No request ever names a file on disk. */
export async function loadPage(directory: string = builtPage()): Promise<Map<string, PageFile>> {
  const files = FILES.map(async ([path, name, type]) => {
    const content = await readFile(join(directory, name)).catch((cause) => {
      throw new Error(`The dashboard's ${name} cannot be read from ${directory}. In a checkout, run: npm run build`, {
        cause,
      });
    });
    return [path, { type: `${type}; charset=utf-8`, content }] as const;
  });
  return new Map(await Promise.all(files));
}
