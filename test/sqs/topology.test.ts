import type { App, AppOptions } from '@ackord/core';
import { parse } from '@cdktf/hcl2json';
import { expect, type TestContext, test } from 'vitest';
import { describeBroker } from '../brokers/describe-broker.ts';
import { fauxqs } from '../brokers/sqs.ts';
import { eventually, fail, scene, toArray } from './scene.ts';

const label = (name: string) => new RegExp(`resource "aws_\\w+" "${name}" \\{\\s+name = "([^"]+)"`);

/** Whether an exported IAM policy allows an action on the queue or topic of a name. */
function readPolicy(module: string, policy: string) {
  const text = module.split(`"aws_iam_policy" "${policy}"`)[1].split('\nresource')[0];
  const statements = [...text.matchAll(/"Action" = (\[.*\])\s+"Resource" = \[(.*)\]/g)].map(([, actions, arns]) => ({
    actions: JSON.parse(actions) as string[],
    names: arns.split(', ').map((arn) => {
      const reference = /^aws_\w+\.(.+)\.arn$/.exec(arn)?.[1];
      return reference ? label(reference).exec(module)?.[1] : JSON.parse(arn).split(':').at(-1);
    }),
  }));
  return (action: string, name: string) =>
    statements.some(({ actions, names }) => actions.includes(action) && (names.includes(name) || names.includes('*')));
}

describeBroker(fauxqs, (running) => {
  function shop(context: TestContext) {
    const all = scene(running(), context);
    const { queue, topic } = all;
    const topics = { [topic]: {}, [`${topic}.ledger`]: { ordered: true } };
    const makeShop = (options: AppOptions = {}) => {
      const app = all.app({ topics, queues: [`${queue}-mail`], ...options });
      const retry = { immediate: 0, delays: ['1s'] };
      app.consume(queue, { subscribe: [{ topic, key: 'order.#' }, { topic: `${topic}-theirs` }], retry }, fail);
      app.consume(
        `${queue}.ledger`,
        { subscribe: [{ topic: `${topic}.ledger` }], ordered: true, sqs: { highThroughput: true } },
        fail,
      );
      return app;
    };
    return { ...all, makeShop };
  }
  const exported = async (app: App) => (await app.inspect.topology()).exporters.terraform();

  test('the description and the Terraform module hold exactly what provisioning creates', async (context) => {
    const { makeShop, queue, createQueue, attributesOf, aws, urlOf } = shop(context);
    await createQueue(`${queue}-mail`);
    const created: string[] = [];
    const restore = running().inject(({ action, name, input }) => {
      if (action.startsWith('Create')) created.push(name);
      if (action === 'Subscribe') created.push(`${name}:${input.Endpoint.split(':').at(-1)}`);
    });
    const app = makeShop();
    await app.start();
    restore();
    const { resources } = await app.inspect.topology();
    expect(resources.map(({ name }) => name).sort()).toEqual(created.sort());

    const { resource } = await parse('main.tf', await exported(app));
    const queues = Object.values<Record<string, string>[]>(resource.aws_sqs_queue).flat();
    expect([
      queues.length,
      Object.keys(resource.aws_sns_topic).length,
      Object.keys(resource.aws_sns_topic_subscription).length,
    ]).toEqual([6, 3, 3]);
    for (const {
      name,
      tags,
      message_retention_seconds,
      fifo_queue,
      deduplication_scope,
      redrive_policy,
      max_message_size,
    } of queues) {
      const actual = await attributesOf(name);
      expect(Number(actual.MaximumMessageSize)).toBe(max_message_size);
      expect([actual.MessageRetentionPeriod, actual.FifoQueue]).toEqual([message_retention_seconds, fifo_queue]);
      expect(actual.DeduplicationScope === 'messageGroup').toBe(deduplication_scope === 'messageGroup');
      expect(actual.RedrivePolicy === undefined).toBe(redrive_policy === undefined);
      expect((await aws.listQueueTags({ QueueUrl: await urlOf(name) })).Tags ?? {}).toEqual(tags ?? {});
    }
  });

  test.for(['verify', 'none'] as const)('the exported IAM policies are enough under %s', async (provision, context) => {
    const { makeShop, queue, topic, createQueue } = shop(context);
    await createQueue(`${queue}-mail.fifo`);
    const creator = makeShop();
    await creator.start();
    await creator.stop();

    const app = makeShop({ provision });
    const module = await exported(app);
    let allows = readPolicy(module, 'ackord_app');
    expect(allows('sns:Publish', `${topic}-theirs`)).toBe(false);
    expect(allows('sqs:DeleteMessage', `${queue}-dead`)).toBe(false);
    context.onTestFinished(
      running().inject(({ service, action, name }) =>
        allows(`${service}:${action.replace(/Batch$/, '')}`, name) ? undefined : { error: 'AccessDenied', status: 403 },
      ),
    );
    await app.start();
    await app.publish(topic, 1, { key: 'order.paid' });
    await app.publish(`${topic}.ledger`, 1, { orderingKey: 'k' });
    await app.send(`${queue}-mail`, 1);
    for (const name of [queue, `${queue}.ledger`])
      await eventually(async () => expect(await app.inspect.depths(name)).toMatchObject({ dead: 1, inFlight: 0 }));
    await app.stop();

    allows = readPolicy(module, 'ackord_operator');
    const operator = scene(running(), context).app({ provision: 'none' });
    expect(await operator.inspect.queues()).toContain(`${queue}.ledger`);
    for (const name of [queue, `${queue}.ledger`]) {
      expect(await toArray(operator.deadLetters(name).list())).toHaveLength(1);
      expect(await operator.deadLetters(name).redrive()).toBe(1);
    }
  });

  test("users' names and patterns stay text in the module", async (context) => {
    const app = scene(running(), context).app();
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is Terraform's syntax
    const sly = '${file(x)}$${y}%{ if z }';
    app.consume(`"}\\ ${sly}`, { subscribe: [{ topic: `9 ${sly}`, key: sly, headers: { region: sly } }] }, () => {});
    const module = await exported(app);
    expect(Object.keys((await parse('main.tf', module)).resource.aws_sqs_queue)).toHaveLength(3);
    expect(module.replace(/\$\{local\.\w+\}/g, '')).not.toMatch(/[$%]\{/);
    expect(JSON.parse(/"region" = (.*)/.exec(module)?.[1] ?? '')).toEqual([sly]);
  });
});
