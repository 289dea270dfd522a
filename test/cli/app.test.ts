import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '@cdktf/hcl2json';
import { describe, test, vi } from 'vitest';
import { ackord, ackordJson, depthsOf, newFileUrl, project, seed, withApp, workerOf } from './harness.ts';

vi.setConfig({ testTimeout: 240_000, maxConcurrency: 4 });

const head = "import { createApp } from 'ackord';";
const make = "const app = createApp(); app.consume('billing', () => {});";

describe.concurrent('--app', () => {
  const modules: Record<string, Record<string, string>> = {
    'a named export': {
      'worker.mjs': `${head} ${make} export const worker = app; export function chargeAll() { process.exit(9); }`,
    },
    'a function that makes the app': {
      'worker.mjs': `${head} export default async function () { ${make} return app; }`,
    },
    'a named function that also starts it': {
      'worker.mjs': `${head} export async function buildApp() { ${make} await app.start(); return app; }`,
    },
    'no export, and a run at the top': {
      'worker.mjs': `${head} ${make} console.log('starting'); await app.run(); process.exit(9);`,
    },
    'a main function that takes its time': {
      'worker.mjs': `${head} setInterval(() => {}, 1000); async function main() { await new Promise((done) => setTimeout(done, 200)); ${make} await app.run(); } main();`,
    },
    CommonJS: {
      'worker.cjs': `module.exports = async () => { const { createApp } = await import('ackord'); ${make} return app; };`,
    },
    'TypeScript with decorators and path aliases': {
      'worker.ts': `${head} import { Billing } from '@/billing.js'; export const app = createApp(); app.register(new Billing(1)); await app.run();`,
      'src/billing.ts': `import { Consume } from 'ackord'; enum Queue { Billing = 'billing' }
        export class Billing { constructor(private readonly rate: number) {} @Consume(Queue.Billing) handle(): void {} }`,
      'tsconfig.json': '{"compilerOptions":{"paths":{"@/*":["./src/*"]}}}',
    },
  };

  test.for(Object.entries(modules))('takes %s, and consumes nothing', async ([, files], { expect }) => {
    const url = newFileUrl();
    await seed(url, [], 'billing');
    await withApp({ url }, (app) => app.send('billing', {}));
    const { code, json } = await ackordJson(['doctor', '--app', Object.keys(files)[0]], { url, cwd: project(files) });
    expect([code, json]).toEqual([0, { transport: 'embedded', queues: ['billing'], findings: [] }]);
    expect(await depthsOf(url, 'billing')).toMatchObject({ ready: 1 });
  });

  test.for([
    ['makes no app', 'export const answer = 42;'],
    ['DATABASE_URL is not set', "throw new Error('DATABASE_URL is not set');"],
    ['only being inspected', `${head} ${make} await app.send('billing', {});`],
  ])('says "%s"', async ([problem, source], { expect }) => {
    const result = await ackord(['topology', '--app', 'worker.mjs'], {
      url: 'memory:',
      cwd: project({ 'worker.mjs': source }),
    });
    expect(result).toMatchObject({ code: 2, out: '', err: expect.stringContaining(problem) });
  });

  test('does not guess between two apps', async ({ expect }) => {
    const cwd = project({
      'worker.mjs': `${head} ${make} export const one = app, two = createApp(); two.consume('audit', () => {});`,
    });
    const args = ['topology', '--app', 'worker.mjs'];
    expect(await ackord(args, { url: 'memory:', cwd })).toMatchObject({
      code: 2,
      err: expect.stringContaining('--export'),
    });
    expect((await ackord([...args, '--export', 'two'], { url: 'memory:', cwd })).out).toMatch(
      /^queue +audit\.dead +dead/m,
    );
  });

  test("doctor does not create the app's broker file", async ({ expect }) => {
    const cwd = project({ 'worker.mjs': workerOf({ billing: {} }, { url: 'file:data/broker.db' }) });
    const { code, out, err } = await ackord(['doctor', '--app', 'worker.mjs'], { cwd });
    expect([code === 0, out + err]).toEqual([false, expect.stringContaining('data/broker.db')]);
    expect(existsSync(join(cwd, 'data'))).toBe(false);
  });
});

describe.concurrent('topology', () => {
  const worker = workerOf(
    { billing: { subscribe: [{ topic: 'orders', key: 'order.#' }] } },
    { url: 'memory:', retry: { delays: ['30s'] } },
  );
  const topology = (...args: string[]) =>
    ackord(['topology', '--app', 'worker.mjs', ...args], { cwd: project({ 'worker.mjs': worker }) });

  test('draws the way from topic to queue, wait and dead letters', async ({ expect }) => {
    const { out } = await topology('--format', 'mermaid', '--url', 'amqp://127.0.0.1:1');
    const names = new Map([...out.matchAll(/^ {2}(n\d+)\W+"(.*)"\W+$/gm)].map(([, id, name]) => [id, name]));
    expect(out.replace(/n\d+/g, (id) => names.get(id)).split('\n')).toEqual(
      expect.arrayContaining([
        '  orders -->|"order.#35;"| billing',
        '  billing -.->|"retry"| billing.wait.30s',
        '  billing.wait.30s -->|"when due"| billing',
        '  billing -->|"dead-lettered"| billing.dead',
      ]),
    );
  });

  test.for([
    ['sqs://us-east-1?endpoint=http://127.0.0.1:1', 'aws_sqs_queue', 'sqs:ReceiveMessage'],
    ['pubsub://ackord-test?emulator=127.0.0.1:1', 'google_pubsub_subscription', 'roles/pubsub.subscriber'],
  ])('writes Terraform for %s', async ([url, type, permission], { expect }) => {
    const { code, out } = await topology('--format', 'terraform', '--url', url);
    expect([code, out]).toEqual([0, expect.stringContaining(permission)]);
    expect((await parse('main.tf', out)).resource).toHaveProperty(type);
  });

  test('says which URL a format needs', async ({ expect }) => {
    expect(await topology('--format', 'terraform')).toMatchObject({
      code: 2,
      out: '',
      err: expect.stringContaining('sqs://REGION'),
    });
  });
});

describe.concurrent('doctor --policy', () => {
  const shared = { delays: ['1m', '10m'], rules: [{ when: ['A', 'B'], action: 'discard' }] };
  const check = (consumers: Record<string, object>) =>
    ackordJson(['doctor', '--app', 'worker.mjs', '--policy', 'policy.json', '--offline'], {
      url: 'amqp://127.0.0.1:1',
      cwd: project({ 'worker.mjs': workerOf(consumers, { retry: shared }), 'policy.json': JSON.stringify(shared) }),
    });

  test('passes the same policy, however it is spelled', async ({ expect }) => {
    const retry = { immediate: 1, delays: ['60s', 600_000], rules: [{ when: ['B', 'A'], action: 'discard' }] };
    expect(await check({ billing: {}, audit: { retry } })).toMatchObject({ code: 0, json: { findings: [] } });
  });

  test('fails a consumer that departs from it', async ({ expect }) => {
    expect(await check({ billing: {}, audit: { retry: { ...shared, delays: ['1s'] } } })).toMatchObject({
      code: 6,
      json: {
        findings: [
          { severity: 'policy', queue: 'audit', problem: expect.stringMatching(/delays \[1s\].*\[1m, 10m\]/) },
        ],
      },
    });
  });
});
