import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { describeBroker } from '../brokers/describe-broker.ts';
import { strictPubsub } from '../brokers/pubsub.ts';
import { rabbitmqBrokers } from '../brokers/rabbitmq.ts';
import { fauxqs } from '../brokers/sqs.ts';
import { firstProgram, Project, repository, run } from './project.ts';

const packages = readdirSync(join(repository, 'packages'));
const tool = (name) => join(repository, 'test/node_modules/.bin', name);
const store = new Project();
const tarballs = {};

const asCommonJs = (source) =>
  `(async () => {\n${source.replace(/import (\{.*\}) from ('.*');/g, 'const $1 = require($2);')}})();`;

function emptyProject() {
  const project = new Project();
  onTestFinished(() => project.remove());
  return project;
}

async function expectDashboard(project) {
  const bin = join(project.folder, 'node_modules/.bin/ackord');
  expect(await project.run('npx', '--no', 'ackord', 'ui', '--help')).toMatch(/--read-only/);
  await project.serve(
    [bin, 'ui', '--port', '0', '--url', 'file:.ackord/broker.db'],
    /http:\/\/127\.0\.0\.1:\d+\S*/,
    async ([url]) => {
      expect(await (await fetch(url)).text()).toContain('main.js');
      expect((await (await fetch(new URL('/main.js', url))).text()).length).toBeGreaterThan(10_000);
    },
  );
}

beforeAll(async () => {
  await run(repository, 'npm', 'run', 'build');
  for (const name of ['ackord', ...packages]) {
    const folder = name === 'ackord' ? repository : join(repository, 'packages', name);
    const output = await run(folder, 'npm', 'pack', '--ignore-scripts', '--pack-destination', store.folder);
    tarballs[name] = join(store.folder, output.trim().split('\n').at(-1));
  }
});
afterAll(() => store.remove());

test.each(['ackord', ...packages])('publint and arethetypeswrong find nothing in %s', async (name) => {
  expect(await store.run(tool('publint'), tarballs[name], '--strict', '--level', 'warning')).toContain('All good');
  expect(await store.run(tool('attw'), tarballs[name])).toContain('No problems found');
});

describe('npm install of the tarball', () => {
  const project = new Project();
  beforeAll(() => project.run('npm', 'install', tarballs.ackord, 'zod@4', '@types/node@20'));
  afterAll(() => project.remove());

  test('needs no compiler, and brings no broker client', () => {
    const installed = Object.entries(
      JSON.parse(readFileSync(join(project.folder, 'package-lock.json'), 'utf8')).packages,
    );
    expect(installed.filter(([, entry]) => entry.hasInstallScript)).toEqual([]);
    expect(
      installed.map(([path]) => path).filter((path) => /amqplib|@aws-sdk|@google-cloud|@nestjs/.test(path)),
    ).toEqual([]);
  });

  test('runs the first program as an ES module', () => project.runFirstProgram());
  test('serves the dashboard', () => expectDashboard(project));

  test('runs it as CommonJS, even where an ES module cannot be required', async () => {
    await project.runFirstProgram('first.cjs', asCommonJs(firstProgram));
    const loadsAll =
      "for (const path of ['', '/embedded', '/testing', '/transport']) require('ackord' + path); console.log('loaded')";
    expect(await project.run('node', '--no-experimental-require-module', '-e', loadsAll)).toBe('loaded\n');
  });

  test('an error of the CommonJS build counts in the ES module build', async () => {
    const source =
      "import('ackord').then((esm) => console.log(new (require('ackord').PermanentError)() instanceof esm.PermanentError))";
    expect(await project.run('node', '-e', source)).toBe('true\n');
  });

  test('importing it loads no broker, command or page code', async () => {
    const loaded = await project.run(
      'node',
      '-e',
      "require('ackord'); console.log(Object.keys(require.cache).join('\\n'))",
    );
    expect(loaded).toContain('ackord/dist/index.cjs');
    expect(loaded).not.toMatch(
      /libsql|client-|commander|jiti|opentelemetry|dist\/(bin|page|embedded|rabbitmq|sqs|pubsub)/,
    );
  });

  test.each([
    ['amqp://127.0.0.1:1', 'amqplib'],
    ['sqs://eu-west-1?endpoint=http://127.0.0.1:1', '@aws-sdk/client-sqs @aws-sdk/client-sns'],
    ['pubsub://a-project', '@google-cloud/pubsub'],
  ])('%s without its client gives the line that installs it', async (url, client) => {
    for (const load of ["import('ackord')", "Promise.resolve(require('ackord'))"]) {
      const source = `${load}.then(({ createApp }) => createApp({ url: '${url}' }).start()).catch((error) => console.log(error.message))`;
      expect(await project.run('node', '-e', source)).toContain(`npm install ${client}\n`);
    }
  });

  test.each([
    ['nodenext', 'nodenext', 'typed.mts'],
    ['nodenext', 'nodenext', 'typed.cts'],
    ['bundler', 'preserve', 'typed.ts'],
  ])('its types resolve under %s (%s, %s)', async (moduleResolution, module, file) => {
    project.write(file, readFileSync(new URL('typed-program.ts.txt', import.meta.url)));
    const compilerOptions = {
      module,
      moduleResolution,
      target: 'es2022',
      strict: true,
      noEmit: true,
      skipLibCheck: false,
    };
    project.write('tsconfig.json', JSON.stringify({ compilerOptions, files: [file] }));
    expect(await project.run(join(repository, 'node_modules/.bin/tsc'))).toBe('');
  });

  test.each([
    ['cjs', asCommonJs(firstProgram), []],
    ['esm', firstProgram, ['--external:libsql']],
  ])('runs in a worker that esbuild bundled as %s', async (format, source, flags) => {
    const output = `bundle.${format === 'cjs' ? 'cjs' : 'mjs'}`;
    project.write('worker.js', source);
    await project.run(
      tool('esbuild'),
      'worker.js',
      '--bundle',
      '--platform=node',
      `--format=${format}`,
      `--outfile=${output}`,
      ...flags,
    );
    await project.runFirstProgram(output, '');
  });
});

test('npm install from git builds it, and it runs and serves the dashboard', async () => {
  const project = emptyProject();
  await project.run('npm', 'install', `git+${pathToFileURL(repository).href.replace(/\/$/, '')}`);
  await project.runFirstProgram();
  await expectDashboard(project);
});

test('pnpm installs it with its default settings', async () => {
  const project = emptyProject();
  await project.run('npx', '-y', 'pnpm@10.34.9', 'add', tarballs.ackord);
  await project.runFirstProgram();
});

test('core and one adapter work alone', async () => {
  const project = emptyProject();
  await project.run('npm', 'install', tarballs.core, tarballs.embedded);
  const source = firstProgram
    .replace("from 'ackord';", "from '@ackord/core';\nimport { embedded } from '@ackord/embedded';")
    .replace('createApp({', "createApp({ transport: embedded({ url: 'memory:' }),");
  await project.runFirstProgram('first.mjs', source);
  await project.runFirstProgram('first.cjs', asCommonJs(source));
});

describe('with every package and client installed', () => {
  const project = new Project();
  beforeAll(() =>
    project.run(
      'npm',
      'install',
      ...Object.values(tarballs),
      '@aws-sdk/client-sns@3.1183.0',
      '@aws-sdk/client-sqs@3.1193.0',
      '@google-cloud/pubsub@5',
    ),
  );
  afterAll(() => project.remove());

  test('each loads from both module systems, with the same names', async () => {
    const paths = [
      ...packages.map((name) => `@ackord/${name}`),
      'ackord/rabbitmq',
      'ackord/sqs',
      'ackord/pubsub',
      'ackord/nestjs',
    ];
    const source = `for (const path of ${JSON.stringify(paths)}) {
      const [esm, cjs] = [await import(path), (await import('node:module')).createRequire(process.cwd() + '/')(path)];
      console.log(Object.keys(esm).length > 0 && Object.keys(esm).every((name) => name in cjs));
    }`;
    expect(await project.run('node', '--input-type=module', '-e', source)).toBe('true\n'.repeat(paths.length));
  });

  for (const broker of [rabbitmqBrokers[0], fauxqs, strictPubsub]) {
    describeBroker(broker, (running) => {
      test('the first program runs by URL alone: as an ES module, as CommonJS, and bundled with its client', async () => {
        project.env = { ...running().env, ACKORD_URL: running().url };
        await project.runFirstProgram();
        await project.runFirstProgram('first.cjs', asCommonJs(firstProgram));
        await project.run(tool('esbuild'), 'first.cjs', '--bundle', '--platform=node', '--outfile=bundle.cjs');
        await project.runFirstProgram('bundle.cjs', '');
      });
    });
  }
});
