import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Rolldown, type UserConfig } from 'tsdown';

const root = fileURLToPath(new URL('.', import.meta.url));

/** Jest cannot `require` an ES module, so the CommonJS build carries these itself. */
const ESM_ONLY = [
  'p-retry',
  'is-network-error',
  'pretty-ms',
  'parse-ms',
  'p-limit',
  'yocto-queue',
  'import-meta-resolve',
];

const licencesOfBundled: Rolldown.Plugin = {
  name: 'licences-of-bundled',
  generateBundle(_, bundle) {
    const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
    const folders = new Set(modules.flatMap((id) => /^.*node_modules[\\/][^\\/]+/.exec(id) ?? []));
    const texts = [...folders].sort().map((folder) => {
      const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name)) as string;
      return `${folder.replace(/^.*node_modules./, '')}\n\n${readFileSync(join(folder, file), 'utf8')}`;
    });
    if (texts.length > 0) this.emitFile({ type: 'asset', fileName: 'LICENSES.txt', source: texts.join('\n\n') });
  },
};

const CLIENTS = ['amqplib', '@aws-sdk/client-sqs', '@aws-sdk/client-sns', '@google-cloud/pubsub'];
const guardOf = (client: string): string => `client-${client.replace(/\W+/g, '-').replace(/^-/, '')}.cjs`;

// The guard exports a function, since Node 20 also reports an error in an imported CommonJS file as unhandled.
function guard(code: string, client: string, index: number): string {
  const file = `"./${guardOf(client)}"`;
  return code
    .replace(new RegExp(`import (\\{[^}]*\\}) from "${client}";`), (_, names: string) => {
      return `import loadClient${index} from ${file};\nconst ${names.replaceAll(' as ', ': ')} = loadClient${index}();`;
    })
    .replaceAll(`require("${client}")`, `require(${file})()`)
    .replaceAll(`import("${client}")`, `import(${file}).then((guard) => guard.default())`);
}

/** A user's bundler accepts a client that is not installed only if it is required inside a `try`. */
const guardedClients: Rolldown.Plugin = {
  name: 'guarded-clients',
  renderChunk: (code, { fileName }) => (/\.d\.[cm]ts$/.test(fileName) ? null : CLIENTS.reduce(guard, code)),
  generateBundle() {
    for (const client of CLIENTS) {
      const source = `module.exports = () => { try { return require('${client}'); } catch (error) { throw error; } };\n`;
      this.emitFile({ type: 'asset', fileName: guardOf(client), source });
    }
  },
};

/** Builds what a package's manifest exports. `sourceOf` gives the source file of an entry such as `index`. */
function build(folder: string, sourceOf: (entry: string) => string): UserConfig[] {
  const cwd = join(root, folder);
  const manifest = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8'));
  const entries = Object.keys(manifest.exports)
    .filter((path) => path !== './package.json')
    .map((path) => path.slice(2) || 'index');
  const entryOf = (names: string[]) => Object.fromEntries(names.map((name) => [name, sourceOf(name)]));
  const shared: UserConfig = {
    name: manifest.name,
    cwd,
    platform: 'node',
    target: 'node20.19',
    tsconfig: join(root, 'tsconfig.json'),
    // The dashboard's page is built into the same folder.
    clean: ['dist/*.*'],
    dts: true,
    logLevel: 'error',
  };
  const neverBundle = folder === '.' ? [] : [/^@ackord\//];
  const plugins = folder === '.' ? [guardedClients] : [];
  return [
    {
      ...shared,
      format: 'esm',
      entry: entryOf(manifest.bin ? [...entries, 'bin'] : entries),
      deps: { neverBundle, onlyBundle: [] },
      plugins,
    },
    {
      ...shared,
      format: 'cjs',
      entry: entryOf(entries),
      deps: { neverBundle, alwaysBundle: ESM_ONLY, onlyBundle: ESM_ONLY },
      plugins: [...plugins, licencesOfBundled],
    },
  ];
}

export default defineConfig([
  ...build('.', (entry) => `src/${entry}.ts`),
  ...readdirSync(join(root, 'packages')).flatMap((name) =>
    build(`packages/${name}`, (entry) => (entry === 'transport' ? 'src/transport/index.ts' : `src/${entry}.ts`)),
  ),
]);
