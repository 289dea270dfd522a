import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { context, metrics, propagation, trace } from '@opentelemetry/api';
import { NodeTracerProvider } from '@opentelemetry/sdk-trace-node';
import { afterEach, expect, test } from 'vitest';
import { eventually, operationsOf, pointsOf, quietApp, registerMetrics, registerTracing } from './sdk.ts';

afterEach(() => {
  for (const api of [trace, metrics, context, propagation]) api.disable();
});

/** Takes a message through an app in a new process, where the API is `registered` and cannot be imported. */
async function runWithoutApi(registered: string) {
  const refuse = `export const resolve = (name, context, next) =>
    name.startsWith('@opentelemetry/') ? Promise.reject(new Error('imported ' + name)) : next(name, context)`;
  const program = `
    (await import('node:module')).register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(refuse)}`)});
    globalThis[Symbol.for('opentelemetry.js.api.1')] = ${registered};
    const app = (await import('ackord')).createApp({ url: 'memory:' });
    app.consume('q', ({ headers }) => void app.stop().then(() => console.log(JSON.stringify(headers))));
    await app.start();
    await app.send('q', {});`;
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--import', 'tsx', '--input-type=module', '-e', program],
    {
      cwd: fileURLToPath(new URL('../..', import.meta.url)),
      env: { ...process.env, TSX_TSCONFIG_PATH: 'tsconfig.base.json' },
    },
  );
  return stdout.trim();
}

test('with no SDK the API is never imported and no header is added', async () => {
  await Promise.all([
    expect(runWithoutApi('undefined')).resolves.toBe('{}'),
    expect(runWithoutApi('{ version: "1.9.0", diag: {} }')).resolves.toBe('{}'),
    expect(runWithoutApi('{ version: "1.9.0", trace: {} }')).rejects.toThrow('imported @opentelemetry/api'),
  ]);
});

test('an SDK registered between an early send and start is found, and so are metrics that come later', async (t) => {
  const app = quietApp(t);
  app.consume('late', () => {});
  await app.send('late', 'unseen');
  registerTracing();
  await app.start();
  await eventually(() => expect(operationsOf('late')).toEqual({ process: 1, ack: 1 }));
  registerMetrics();
  await app.send('late', 'seen');
  expect(await pointsOf('late')).toContainEqual(
    expect.objectContaining({ name: 'messaging.client.sent.messages', value: 1 }),
  );
});

test('a producer that never starts is traced, once, with its first sends in order', async (t) => {
  const app = quietApp(t);
  const bodies: unknown[] = [];
  app.consume('early', { concurrency: 1 }, ({ body }) => bodies.push(body));
  registerTracing();
  await Promise.all([1, 2, 3].map((n) => app.send('early', n)));
  await app.start();
  await eventually(() => expect(operationsOf('early')).toEqual({ send: 3, process: 3, ack: 3 }));
  expect(bodies).toEqual([1, 2, 3]);
});

test('an SDK on an API too old to be reached gets a warning', async (t) => {
  registerTracing();
  const registry = Reflect.get(globalThis, Symbol.for('opentelemetry.js.api.1'));
  const { version } = registry;
  t.onTestFinished(() => void Object.assign(registry, { version }));
  // As another copy of the API leaves it.
  Object.assign(registry, { version: '1.4.0', trace: new NodeTracerProvider() });
  const warnings: string[] = [];
  const warn = (_fields: unknown, message: string) => void warnings.push(message);
  await quietApp(t, { logger: { debug: warn, info: warn, warn, error: warn } }).start();
  expect(warnings).toEqual([expect.stringContaining('older @opentelemetry/api')]);
});
