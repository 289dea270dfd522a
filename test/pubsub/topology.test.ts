import { matchesSubscription } from '@ackord/core/transport';
import { PermanentError } from 'ackord';
import { pubsub } from 'ackord/pubsub';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeBroker } from '../brokers/describe-broker.ts';
import { strictPubsub } from '../brokers/pubsub.ts';
import { collect, eventually, numbers, sorted, stage } from './support.ts';

describeBroker(strictPubsub, (running) => {
  test.concurrent('what is created is what is described, and none of it expires', async (context) => {
    const { app, queue, topic, google } = await stage(running(), context);
    const worker = app();
    const retry = { delays: ['90s'], rules: [{ when: 'Fraud', action: 'dead-letter', to: `${queue}-fraud` }] };
    worker.consume(queue, { subscribe: [{ topic, key: 'a.*' }], retry, pubsub: { exactlyOnce: true } }, () => {});
    await worker.start();
    const project = `projects/${running().project}`;
    const [[topics], [subscriptions]] = await Promise.all([
      google().publisher.listTopics({ project }),
      google().subscriber.listSubscriptions({ project }),
    ]);
    const created = [...topics, ...subscriptions].filter(({ name }) => name.includes(queue));
    const described = (await worker.inspect.topology()).resources.filter(({ name }) => !/~wait~(?!90s)/.test(name));
    expect(created.map(({ name }) => name).sort()).toEqual(described.map(({ name }) => name).sort());
    for (const { name, settings } of described) {
      const found = created.find((each) => each.name === name);
      expect(found).toMatchObject({
        ...settings,
        ...(found.topic && { messageRetentionDuration: { seconds: '604800' }, expirationPolicy: { ttl: null } }),
      });
    }
    expect(await worker.inspect.diagnose()).toEqual([]);
    expect(await worker.inspect.depths(queue)).toEqual({ waiting: [{ delay: 90_000 }] });
  });

  test.concurrent('awkward names work, and are listed as they were given', async (context) => {
    const { app } = await stage(running(), context);
    const names = ['a', '9', 'google', 'x++a', 'b~dead', 'b', 'b.dead', 'größe 100%', 'projects/p/x', '+7E'];
    const worker = app({ url: `pubsub://names?emulator=${running().emulator}` });
    const seen = [];
    for (const name of names) {
      worker.consume(
        name,
        { subscribe: [{ topic: name }] },
        ({ body, topic }) => void seen.push([name, body, topic ?? name]),
      );
    }
    await worker.start();
    await Promise.all(names.flatMap((name) => [worker.send(name, name), worker.publish(name, name)]));
    await eventually(() => expect(seen).toHaveLength(2 * names.length));
    expect(seen.filter((each) => new Set(each).size > 1)).toEqual([]);
    expect(await worker.inspect.queues()).toEqual(names.toSorted());
  });

  test.concurrent('filters are legal, and pass all that was subscribed to', async (context) => {
    const { queue, server } = await stage(running(), context);
    const word = fc.constantFrom('a', 'ab', '', 'é', 'x y', 'q"\\');
    const dotted = (each) => fc.array(each, { minLength: 1, maxLength: 3 }).map((words) => words.join('.'));
    const headers = fc.dictionary(
      fc.constantFrom('h', 'x-y', 'NOT', 'goog'),
      fc.constantFrom('v', '1', 1, true, null, ''),
      { maxKeys: 2 },
    );
    const subscription = fc.record(
      { key: dotted(fc.oneof(fc.constantFrom('a', '*', '#'), word)), headers, match: fc.constantFrom('all', 'any') },
      { requiredKeys: ['match'] },
    );
    const messages = fc.sample(fc.record({ key: dotted(word), headers }, { requiredKeys: ['headers'] }), {
      seed: 2,
      numRuns: 300,
    });
    const transport = pubsub({ url: running().url });
    context.onTestFinished(() => transport.close());
    const base = {
      ordered: false,
      waits: [],
      rungs: [],
      parkingQueues: [],
      lease: 60_000,
      hold: 1000,
      options: undefined,
    };
    let filteredOut = 0;
    for (const [run, versions] of fc.sample(fc.tuple(subscription, subscription), { seed: 3, numRuns: 40 }).entries()) {
      const name = `${queue}-${run}-`;
      const topic = { name, type: run % 4 === 0 ? 'direct' : 'topic', ordered: false };
      const subscriptions = versions.map((each) => ({ ...each, topic }));
      // Every other run subscribes in two steps, as a later release of an app would.
      if (run % 2) await transport.prepareQueue({ ...base, name, subscriptions: subscriptions.slice(1) }, 'create');
      await transport.prepareQueue({ ...base, name, subscriptions }, 'create');
      const recorded = await transport.recordedSubscriptions(name);
      const wanted = messages.filter((message) => subscriptions.some((each) => matchesSubscription(each, message)));
      expect(messages.filter((message) => recorded.some((each) => matchesSubscription(each, message)))).toEqual(wanted);
      const publish = (all) =>
        transport.publish(
          { kind: 'topic', name },
          all.map((message) => ({ ...message, body: Buffer.from('1') })),
        );
      await publish(wanted);
      expect(server.stats(name).received, JSON.stringify(versions)).toBe(wanted.length);
      await publish(messages);
      filteredOut += wanted.length + messages.length - server.stats(name).received;
    }
    expect(filteredOut).toBeGreaterThan(1000);
  });

  test.concurrent('workers that start at once with different patterns each get theirs, once', async (context) => {
    const { app, queue, topic, server } = await stage(running(), context);
    const seen = [];
    const workers = numbers(3).map((number) => {
      const worker = app();
      worker.consume(queue, { subscribe: [{ topic, key: `k${number}.*` }] }, ({ body }) => void seen.push(body));
      return worker;
    });
    await Promise.all(workers.map((worker) => worker.start()));
    await Promise.all(numbers(40).map((number) => workers[0].publish(topic, number, { key: `k${number % 4}.x` })));
    await eventually(() => expect(server.stats(queue)).toMatchObject({ received: 40, unacked: 0 }));
    expect(sorted(seen)).toEqual(numbers(40).filter((number) => number % 4 < 3));
  });

  test.concurrent('a topic that is no longer subscribed to is still drained', async (context) => {
    const { app, queue, topic } = await stage(running(), context);
    const [old, current, seen] = [app(), app(), []];
    old.consume(queue, { subscribe: numbers(80).map((number) => ({ topic, key: `kind.${number}` })) }, () => {});
    await old.publish(topic, 1, { key: 'kind.79' });
    current.consume(queue, ({ body }) => void seen.push(body));
    await current.start();
    await eventually(() => expect(seen).toEqual([1]));
  });

  test.concurrent('verify creates nothing, and names what is missing', async (context) => {
    const { app, queue, topic, server } = await stage(running(), context);
    const start = (provision, key) => {
      const worker = app({ provision });
      worker.consume(queue, { subscribe: [{ topic, key }] }, () => {});
      return worker.start();
    };
    await expect(start('verify', 'a')).rejects.toThrow(`topics/${topic} does not exist`);
    await start('create', 'a');
    await start('verify', 'a');
    await expect(start('verify', 'b')).rejects.toThrow(/record of .*"key":"b"/);
    expect(server.stats(`${queue}~rest`).streamsOpened).toBe(0);
  });

  test.concurrent('an adopted subscription is read in place of a new one, and is not changed', async (context) => {
    const { app, queue, topic, createTopic, createSubscription, settingsOf, publish, server } = await stage(
      running(),
      context,
    );
    await createTopic(topic);
    const [before] = await createSubscription(queue, topic);
    await publish(topic, { data: Buffer.from('1') });
    const worker = app();
    const seen = [];
    worker.consume(queue, { subscribe: [{ topic }], retry: { immediate: 0, delays: [100] } }, (message) => {
      seen.push([message.body, message.attempt, message.topic]);
      if (seen.length === 1) throw new Error();
    });
    await worker.start();
    await eventually(() => expect(seen).toHaveLength(2));
    await worker.publish(topic, 2);
    await eventually(() => expect(server.stats(queue)).toMatchObject({ received: 3, unacked: 0 }));
    expect(seen).toEqual([
      [1, 1, topic],
      [1, 2, topic],
      [2, 1, topic],
    ]);
    expect(await settingsOf(queue)).toEqual(before);
    const problems = (await worker.inspect.diagnose()).map(({ problem }) => problem).join();
    expect(problems).toMatch(/deletes the queue.*31d.*no sign of redelivery/);
  });

  test.concurrent("an adopted subscription's own dead letters are listed, added to and redriven", async (context) => {
    const set = await stage(running(), context);
    const { app, queue, topic, server } = set;
    const legacy = `legacy-${queue}`;
    await Promise.all([set.createTopic(topic), set.createTopic(`${topic}-dlt`)]);
    await set.createSubscription(`${legacy}-dlq`, `${topic}-dlt`);
    await set.createSubscription(legacy, topic, {
      deadLetterPolicy: { deadLetterTopic: set.topicPath(`${topic}-dlt`) },
    });
    await set.publish(topic, { data: Buffer.from('1'), attributes: { a: 'b' } });
    for (const _ of numbers(5)) {
      await set.pull(legacy);
      server.expireLeases(legacy);
    }
    const worker = app();
    const seen = [];
    worker.consume(queue, { pubsub: { subscription: legacy } }, ({ body }) => {
      if (seen.push(body) === 1) throw new PermanentError();
    });
    await worker.start();
    await set.publish(topic, { data: Buffer.from('2') });
    await eventually(() => expect(server.stats(`${legacy}-dlq`).unacked).toBe(2));
    const operator = app({ provision: 'none' });
    const letters = await collect(operator.deadLetters(queue).list());
    expect(letters.map(({ reason, headers }) => [reason, headers])).toEqual([
      ['broker', { a: 'b' }],
      ['permanent', {}],
    ]);
    expect(await operator.deadLetters(queue).redrive()).toBe(2);
    await eventually(() => expect(sorted(seen)).toEqual([1, 2, 2]));
  });

  test.concurrent.for([
    [{}, { ordered: true }, 'without message ordering'],
    [{}, { pubsub: { exactlyOnce: true } }, 'lacks exactly-once'],
    [{ pushConfig: { pushEndpoint: 'https://example.invalid' } }, {}, 'push or export subscription'],
    [{}, { pubsub: { subscription: 'absent' } }, 'is to adopt, does not exist'],
    [{}, { pubsub: { exactlyonce: true } }, 'exactlyonce is not an option'],
  ])('a subscription with %j is refused for %j', async ([settings, options, message], context) => {
    const { app, queue, topic, createTopic, createSubscription } = await stage(running(), context);
    await createTopic(topic);
    await createSubscription(queue, topic, settings);
    const worker = app();
    worker.consume(queue, options, () => {});
    await expect(worker.start()).rejects.toThrow(message);
  });

  test.concurrent('a wait that keeps messages for less than its interval stops the start', async (context) => {
    const { app, queue, createTopic, createSubscription } = await stage(running(), context);
    await createTopic(`${queue}~wait~1h`);
    await createSubscription(`${queue}~wait~1h`, `${queue}~wait~1h`, { messageRetentionDuration: { seconds: 600 } });
    const worker = app();
    worker.consume(queue, { retry: { delays: ['1h'] } }, () => {});
    await expect(worker.start()).rejects.toThrow('before its wait is over');
  });

  test.concurrent('the backstop leads to the dead letters', async (context) => {
    const { app, queue, topic, pull, server } = await stage(running(), context);
    const worker = app();
    worker.consume(queue, { subscribe: [{ topic }] }, () => {});
    await worker.publish(topic, 1, { id: 'one' });
    while ((await pull(`${queue}~from~${topic}`)).length > 0) server.expireLeases(queue);
    const letters = await collect(worker.deadLetters(queue).list());
    expect(letters).toMatchObject([
      { id: 'one', topic, reason: 'broker', error: { message: expect.stringContaining('100 deliveries') } },
    ]);
  });

  test.concurrent('browsing shows each letter once, through empty pulls and early redelivery', async (context) => {
    const { app, queue, server } = await stage(running(), context);
    const worker = app();
    worker.consume(queue, { prefetch: 500 }, () => Promise.reject(new PermanentError()));
    await worker.start();
    await Promise.all(numbers(700).map((number) => worker.send(queue, number, { id: `${number}` })));
    await eventually(() => expect(server.stats(`${queue}~dead`).unacked).toBe(700));
    server.inject({ method: 'Pull', resource: queue, swallow: true, times: 2 });
    const ids = [];
    for await (const { id } of worker.deadLetters(queue).list()) {
      if (ids.push(Number(id)) % 100 === 0) server.expireLeases(`${queue}~dead`);
    }
    expect(sorted(ids)).toEqual(numbers(700));
    expect(server.stats(`${queue}~dead`)).toMatchObject({ unacked: 700, leased: 0 });
  });

  test.concurrent('a pull whose answer never arrives hides no dead letter, and one that hangs ends the pass', async (context) => {
    const { app, queue, server } = await stage(running(), context);
    const worker = app();
    worker.consume(queue, () => Promise.reject(new PermanentError()));
    await worker.start();
    await worker.send(queue, 1);
    await eventually(() => expect(server.stats(`${queue}~dead`).unacked).toBe(1));
    server.inject({ method: 'Pull', resource: queue, hang: true, afterEffect: true, times: 1 });
    const bodies = [];
    for await (const { raw } of worker.deadLetters(queue).list()) {
      bodies.push(String(raw));
      server.inject({ method: 'Pull', resource: queue, hang: true });
    }
    expect(bodies).toEqual(['1']);
  });

  test.concurrent('browsing a queue that has a backstop never pushes a message into it', async (context) => {
    const { app, queue, server, createTopic, createSubscription, topicPath } = await stage(running(), context);
    const parking = `${queue}-parking`;
    await Promise.all([createTopic(`${parking}~queue`), createTopic(`${queue}-beyond`)]);
    await createSubscription(`${parking}~queue`, `${parking}~queue`, {
      deadLetterPolicy: { deadLetterTopic: topicPath(`${queue}-beyond`) },
    });
    const worker = app();
    worker.consume(queue, { deadLetterQueue: parking }, () => Promise.reject(new PermanentError()));
    await worker.start();
    await worker.send(queue, 1, { id: 'one' });
    await eventually(() => expect(server.stats(parking).unacked).toBe(1));
    for (const _ of numbers(12)) {
      expect(await collect(worker.deadLetters(queue).list())).toMatchObject([{ id: 'one', reason: 'permanent' }]);
    }
    expect(server.stats(parking)).toMatchObject({ forwarded: 0, unacked: 1 });
  });
});
