import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { promisify } from 'node:util';
import { ConfigError, createApp } from '@ackord/core';
import { sqs } from '@ackord/sqs';
import { SQSClient } from '@aws-sdk/client-sqs';
import { expect, test, vi } from 'vitest';
import { describeBroker } from '../brokers/describe-broker.ts';
import { fauxqs } from '../brokers/sqs.ts';
import { scene } from './scene.ts';

test.for([
  ['sqs://eu-west-1?endpoit=http://127.0.0.1:1', 'endpoit is not an option'],
  ['sqs://eu-west-1?pollWait=21s', 'pollWait must be whole seconds, from 1s to 20s'],
  ['sqs://eu-west-1?pollWait=5', 'pollWait must be milliseconds or a number with one unit'],
  ['sqs://eu-west-1?unwrapSns=maybe', 'unwrapSns must be true or false'],
  ['sqs://eu-west-1?keyAttribute=AWS.key', 'keyAttribute must be a legal name'],
  ['sqs://eu-west-1?account=12', 'account must be the 12 digits'],
  ['sqs://eu-west-1?endpoint=http://user:SECRET@127.0.0.1', 'endpoint must be an http'],
  ['sqs://KEY:SECRET@eu-west-1', 'must be sqs://REGION'],
  ['sqs://eu-west-1/billing', 'must be sqs://REGION'],
])('%s is refused', ([url, problem]) => {
  expect(() => sqs({ url })).toThrow(ConfigError);
  expect(() => sqs({ url })).toThrow(problem);
  expect(() => sqs({ url })).not.toThrow('SECRET');
});

test.for(['', '<html>Not allowed', 'Not allowed'])(
  'an endpoint that answers %j is named as the cause',
  async (page, context) => {
    const server = createServer((_, response) => response.writeHead(405).end(page)).listen(0, '127.0.0.1');
    await once(server, 'listening');
    context.onTestFinished(() => void server.close());
    vi.stubEnv('AWS_ACCESS_KEY_ID', 'test').stubEnv('AWS_SECRET_ACCESS_KEY', 'test');
    const app = createApp({
      transport: sqs({ url: `sqs://eu-west-1?endpoint=http://127.0.0.1:${server.address().port}` }),
    });
    await expect(app.send('work', 1)).rejects.toThrow(/HTTP 405: .*Check the endpoint/);
    await expect(app.publish('orders', 1)).rejects.toThrow(/HTTP 405: .*Check the endpoint/);
    await app.stop();
    vi.unstubAllEnvs();
  },
);

describeBroker(fauxqs, (running) => {
  test.concurrent('a URL is read in any letter case, and options in code win over it', async (context) => {
    const { app, queue, createQueue, depth } = scene(running(), context);
    await createQueue(queue);
    const { endpoint } = running().clientConfig;
    await app({}, { url: ' SQS://US-East-1/?endpoint=http://127.0.0.1:1\n', endpoint }).send(queue, 1);
    expect(await depth(queue)).toBe(1);
  });

  test.concurrent.for([
    [{ fifo: true }, 'fifo is not an option'],
    [{ highThroughput: true }, 'highThroughput needs ordered: true'],
    [{ deliveryDelay: '16m' }, 'deliveryDelay must be whole seconds'],
  ] as const)('the consumer block %j is refused', async ([block, problem], context) => {
    const { app: makeApp, queue } = scene(running(), context);
    for (const provision of ['create', 'none'] as const) {
      const app = makeApp({ provision });
      app.consume(queue, { sqs: block as object }, () => {});
      await expect(app.start()).rejects.toThrow(problem);
    }
  });

  test.concurrent("a user's client must fit the URL, and one with an endpoint does not send topics to AWS", async () => {
    const client = new SQSClient(running().clientConfig);
    const elsewhere = createApp({ transport: sqs({ url: 'sqs://eu-west-1', client }) });
    await expect(elsewhere.send('any', 1)).rejects.toThrow('the client is for us-east-1');
    const alone = createApp({ transport: sqs({ client }) });
    await expect(alone.publish('any', 1)).rejects.toThrow('topics need snsClient or snsEndpoint');
    await Promise.all([elsewhere.stop(), alone.stop()]);
  });

  test.concurrent('queues work without the SNS package, and a topic says how to install it', async (context) => {
    const { queue, createQueue, depth } = scene(running(), context);
    await createQueue(queue);
    const hide = `export const resolve = (name, from, next) => next(name.replace(/client-sns$/, 'client-sns-hidden'), from)`;
    const program = `
      (await import('node:module')).register('data:text/javascript,' + encodeURIComponent(${JSON.stringify(hide)}));
      const { createApp } = await import('@ackord/core');
      const { sqs } = await import('@ackord/sqs');
      const app = createApp({ transport: sqs({ url: '${running().url}' }) });
      await app.send('${queue}', 1);
      await app.publish('orders', 1).catch((error) => console.log(error.message));
      await app.stop();`;
    const { stdout } = await promisify(execFile)(process.execPath, [
      '--import=tsx',
      '--input-type=module',
      '-e',
      program,
    ]);
    expect(stdout.trim()).toMatch(/Run: npm install @aws-sdk\/client-sns$/);
    expect(await depth(queue)).toBe(1);
  });
});
