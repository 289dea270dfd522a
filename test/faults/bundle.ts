import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** Compiles a program once, so that each of its many processes starts quickly. */
export async function bundle(entry: URL) {
  // Inside the project, where the client libraries can be found.
  const cache = join(root, 'node_modules', '.cache');
  await mkdir(cache, { recursive: true });
  const outdir = await mkdtemp(join(cache, 'ackord-worker-'));
  await build({
    entryPoints: { main: fileURLToPath(entry) },
    outdir,
    outExtension: { '.js': '.mjs' },
    tsconfig: join(root, 'tsconfig.base.json'),
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  return { path: join(outdir, 'main.mjs'), remove: () => rm(outdir, { recursive: true, force: true }) };
}
