import { setTimeout as sleep } from 'node:timers/promises';
import { AckordModule as BareModule } from '@ackord/nestjs';
import { Controller, Get, Global, Inject, Injectable, Module, type ModuleMetadata, Scope } from '@nestjs/common';
import { NestFactory, REQUEST } from '@nestjs/core';
import { HealthCheckService, TerminusModule } from '@nestjs/terminus';
import { type App, Consume, ConsumeBatch, type Message, type Middleware, PermanentError } from 'ackord';
import { embedded } from 'ackord/embedded';
import { ACKORD_APP, AckordHealthIndicator, AckordModule, AckordPublisher } from 'ackord/nestjs';
import { expect, onTestFinished, test, vi } from 'vitest';

const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 30_000, interval: 10 });
const inMemory = () => AckordModule.forRoot({ url: 'memory:' });

/** Starts a Nest application, with its HTTP server on loopback. */
async function boot(metadata: ModuleMetadata, logs: string[] = []) {
  @Module(metadata)
  class Root {}
  const log = (message: unknown, context: unknown) => void logs.push(`${context}: ${message}`);
  const nest = await NestFactory.create(Root, { abortOnError: false, logger: { log, warn: log, error: log } });
  let closed: Promise<void> | undefined;
  const close = () => (closed ??= nest.close());
  onTestFinished(close);
  await nest.listen(0, '127.0.0.1');
  return { get: nest.get, url: await nest.getUrl(), close };
}

test('providers and controllers of any module consume, once each, with their dependencies', async () => {
  const seen: string[] = [];
  @Injectable()
  class Billing {
    constructor(@Inject(AckordPublisher) readonly publisher: AckordPublisher) {}
    @Consume('billing', { subscribe: [{ topic: 'orders' }] })
    async charge({ body }: Message<string>) {
      await this.publisher.send('mail', `${body} charged`);
    }
  }
  @Controller()
  class Mail {
    @ConsumeBatch('mail', { wait: 5 })
    async send(messages: Message<string>[]) {
      for (const { body } of messages) seen.push(body);
    }
  }
  const others = [
    { provide: 'alias', useExisting: Billing },
    { provide: 'same', useFactory: (billing: Billing) => billing, inject: [Billing] },
    { provide: 'nothing', useValue: null },
    { provide: 'bare', useValue: Object.create(null) },
    { provide: 'scoped', useFactory: () => ({}), scope: Scope.REQUEST },
  ];
  @Module({ providers: [Billing, ...others], controllers: [Mail] })
  class Feature {}

  const nest = await boot({ imports: [Feature, inMemory()] });
  await nest.get(AckordPublisher).publish('orders', 'book');
  await eventually(() => expect(seen).toEqual(['book charged']));
});

test.for(['useFactory', 'useClass', 'useExisting'])('forRootAsync takes options through %s', async (way) => {
  const seen: unknown[] = [];
  const record: Middleware = () => (message) => seen.push(message.body);
  @Injectable()
  class Config {
    async createAckordOptions() {
      return { url: 'memory:', use: [record] };
    }
  }
  @Module({ providers: [Config], exports: [Config] })
  class ConfigModule {}
  class Worker {
    @Consume('q')
    handle() {}
  }
  const source =
    way === 'useFactory' ? { inject: [Config], [way]: (c: Config) => c.createAckordOptions() } : { [way]: Config };
  const nest = await boot({
    imports: [AckordModule.forRootAsync({ imports: [ConfigModule], ...source })],
    providers: [{ provide: 'worker', useFactory: () => new Worker() }],
  });
  await nest.get(AckordPublisher).send('q', way);
  await eventually(() => expect(seen).toEqual([way]));
});

test.for(['root', 'deep', 'global'])(
  'imported by the %s module, it runs handlers only while every provider is up',
  async (place) => {
    const events: string[] = [];
    const watcher = (name: string) => ({
      provide: name,
      inject: [AckordPublisher],
      useFactory: (publisher: AckordPublisher) => ({
        onModuleInit: () => name === 'global' && publisher.send('q', 'early'),
        onApplicationBootstrap: () => sleep(30).then(() => events.push('up')),
        async onModuleDestroy() {
          events.push('destroyed');
          await publisher.send('q', 'last words');
          events.push('sent');
        },
      }),
    });
    let closing = false;
    @Injectable()
    class Worker {
      @Consume('q')
      async handle({ body }: Message<string>) {
        events.push(`began ${body}`);
        await eventually(() => expect(closing).toBe(true));
        await sleep(100);
        events.push('ended');
      }
    }
    const ackordIn = (name: string) => (name === place ? [inMemory()] : []);
    @Global()
    @Module({ imports: ackordIn('global'), providers: [watcher('global')] })
    class Database {}
    @Module({ imports: ackordIn('deep'), providers: [Worker, watcher('deep')] })
    class Deep {}
    @Module({ imports: [Deep], providers: [watcher('feature')] })
    class Feature {}

    const nest = await boot({ imports: [Database, ...ackordIn('root'), Feature], providers: [watcher('root')] });
    const publisher = nest.get(AckordPublisher);
    await eventually(() => expect(events).toContain('began early'));
    closing = true;
    await nest.close();
    expect(events.slice(0, 6)).toEqual(['up', 'up', 'up', 'up', 'began early', 'ended']);
    expect(events.slice(6).join(' ')).toBe('destroyed sent '.repeat(4).trim());
    await expect(publisher.send('q', 'too late')).rejects.toThrow('The app has stopped');
  },
);

test('Terminus answers 200 while consuming, and 503 when every slot is stuck', async () => {
  let unstick = () => {};
  @Controller()
  class Probe {
    constructor(
      @Inject(HealthCheckService) readonly health: HealthCheckService,
      @Inject(AckordHealthIndicator) readonly ackord: AckordHealthIndicator,
    ) {}
    @Get('health')
    check() {
      return this.health.check([() => this.ackord.isHealthy()]);
    }
    @Consume('q', { concurrency: 1, timeout: 50, retry: { delays: [] } })
    hang() {
      return new Promise<void>((resolve) => {
        unstick = resolve;
      });
    }
  }
  const nest = await boot({ imports: [TerminusModule, inMemory()], controllers: [Probe] });
  const probe = async () => {
    const response = await fetch(`${nest.url}/health`);
    const { ackord } = (await response.json()).details;
    return [response.status, ackord.status, ackord.consumers[0].state];
  };
  expect(await probe()).toEqual([200, 'up', 'consuming']);
  await nest.get(AckordPublisher).send('q', {});
  await eventually(async () => expect(await probe()).toEqual([503, 'down', 'stuck']));
  unstick();
  await eventually(async () => expect(await probe()).toEqual([200, 'up', 'consuming']));
});

test("a provider can use the app itself, and its log goes to Nest's, escaped", async () => {
  @Injectable()
  class ByHand {
    constructor(@Inject(ACKORD_APP) readonly app: App) {}
    onModuleInit() {
      this.app.consume('q', () => Promise.reject(new PermanentError('no\n\u001b[2Jstock')));
    }
  }
  const logs: string[] = [];
  const imports = [BareModule.forRoot({ transport: embedded({ url: 'memory:' }) })];
  const nest = await boot({ imports, providers: [ByHand] }, logs);
  await nest.get(AckordPublisher).send('q', {});
  await eventually(() => expect(logs.join('\n')).toMatch(/^Ackord: Dead-lettered a message .*no\\n\\x1B\[2Jstock/m));
});

class Handles {
  @Consume('q')
  handle() {}
}
@Injectable({ scope: Scope.REQUEST })
class PerRequest extends Handles {}
@Injectable({ scope: Scope.TRANSIENT })
class PerUser extends Handles {}
@Injectable()
class Tainted extends Handles {
  constructor(@Inject(REQUEST) readonly request: unknown) {
    super();
  }
}

test.for([
  [{ providers: [PerRequest] }, 'PerRequest has @Consume methods but is request-scoped'],
  [{ providers: [Tainted] }, 'Tainted has @Consume methods but is request-scoped, or depends on a provider that is'],
  [{ providers: [PerUser] }, 'PerUser has @Consume methods but is transient'],
  [{ imports: [inMemory(), inMemory()] }, 'import forRoot or forRootAsync once'],
  [{ imports: [AckordModule.forRoot({ url: 'memory:', queues: ['missing'] })] }, 'missing'],
  [{ imports: [AckordModule.forRoot({ uri: 'memory:' } as never)] }, 'uri is not an option'],
] as [ModuleMetadata, string][])('the application does not start: %$', async ([metadata, problem]) => {
  await expect(boot({ imports: [inMemory()], ...metadata })).rejects.toThrow(problem);
});
