// Compiled in both dialects, and run, by compiled.test.ts.
import { Consume, ConsumeBatch, createApp, type Message, type Middleware, Retry, Use } from 'ackord';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';

const Order = z.object({ total: z.string().transform(Number) });
type Order = z.infer<typeof Order>;
const calls = (count: number) => ({ immediate: count - 1, delays: [] });
const quiet = () => {};

class Recorder {
  readonly seen: unknown[] = [];

  protected fail(label: string): never {
    this.seen.push(label);
    throw new Error(label);
  }
}

const tag = (label: string): Middleware =>
  function (this: Recorder, next) {
    return (message) => {
      this.seen.push(label);
      return next(message);
    };
  };

/** Registers an instance, takes one message on each of its queues to its end, and gives what the instance saw. */
async function drive(instance: Recorder) {
  let settled = 0;
  const logger = { debug: quiet, info: quiet, warn: quiet, error: quiet };
  const app = createApp({ url: 'memory:', retry: calls(1), logger, observers: [{ settled: () => void settled++ }] });
  onTestFinished(() => app.stop());
  const consumers = app.register(instance);
  await app.start();
  for (const [index, { queue }] of consumers.entries()) {
    await app.send(queue, { total: '7' });
    await vi.waitFor(() => expect(settled).toBe(index + 1), { timeout: 30_000, interval: 5 });
  }
  return instance.seen;
}

const register = (instance: object) => () => createApp({ url: 'memory:' }).register(instance);

test('a method gets its own instance, private state included, and the checked body', async () => {
  class Billing extends Recorder {
    readonly #rate: number;
    constructor(rate: number) {
      super();
      this.#rate = rate;
    }
    @Consume('billing', { schema: Order })
    charge({ body }: Message<Order>) {
      this.seen.push(body.total * this.#rate);
    }
  }
  const [first, second] = [new Billing(2), new Billing(3)];
  expect([await drive(first), await drive(second)]).toEqual([[14], [21]]);
});

test('one method serves several queues, and another takes batches', async () => {
  class Service extends Recorder {
    @Consume('a')
    @Consume('b')
    both({ queue }: Message) {
      this.seen.push(queue);
    }
    @ConsumeBatch('c', { schema: Order, wait: 5 })
    @Use(tag('each'))
    many(messages: Message<Order>[]) {
      this.seen.push(messages.map(({ body }) => body.total));
    }
  }
  expect(await drive(new Service())).toEqual(['a', 'b', 'each', [7]]);
});

test('middleware nests in reading order: classes, base first, then the method, then the option', async () => {
  @Use(tag('1'), tag('2'))
  @Use(tag('3'))
  class Base extends Recorder {
    @Use(tag('5'))
    @Consume('q', { use: [tag('8')] })
    @Use(tag('6'))
    handle() {}
  }
  @Use(tag('4'))
  class Derived extends Base {
    @Use(tag('7'))
    override handle() {}
  }
  expect((await drive(new Derived())).join('')).toBe('12345678');
  expect((await drive(new Base())).join('')).toBe('123568');
});

test("a method's policy wins over its class's, and a subclass's over its base's", async () => {
  @Retry(calls(2))
  class Base extends Recorder {
    @Consume('a')
    a() {
      this.fail('a');
    }
    @Retry(calls(3))
    @Consume('b')
    b() {
      this.fail('b');
    }
    @Consume('c', { retry: calls(4) })
    c() {
      this.fail('c');
    }
  }
  @Retry(calls(1))
  class Derived extends Base {
    @Retry(calls(2))
    override c() {
      super.c();
    }
  }
  expect((await drive(new Base())).join('')).toBe('aabbbcccc');
  expect((await drive(new Derived())).join('')).toBe('abbbcc');
});

test('a plain override is called, one with @Consume starts afresh, and siblings stay apart', async () => {
  class Base extends Recorder {
    @Consume('base')
    @Use(tag('inherited'))
    handle({ queue }: Message) {
      this.seen.push(`base on ${queue}`);
    }
  }
  class Plain extends Base {
    override handle({ queue }: Message) {
      this.seen.push(`plain on ${queue}`);
    }
  }
  class Moved extends Base {
    @Consume('moved')
    override handle(message: Message) {
      super.handle(message);
    }
  }
  expect(await drive(new Plain())).toEqual(['inherited', 'plain on base']);
  expect(await drive(new Moved())).toEqual(['base on moved']);
  expect(await drive(new Base())).toEqual(['inherited', 'base on base']);
});

test("another library's decorator may wrap the method, above or below", async () => {
  // biome-ignore lint/suspicious/noExplicitAny: it serves both dialects
  const wrapped: any = (method: () => void, _name: unknown, descriptor?: PropertyDescriptor) => {
    const inner = descriptor?.value ?? method;
    function value(this: Recorder) {
      this.seen.push('wrapper');
      inner.call(this);
    }
    return descriptor ? { ...descriptor, value } : value;
  };
  class Service extends Recorder {
    @wrapped
    @Consume('q')
    @wrapped
    handle() {
      this.seen.push('method');
    }
  }
  expect(await drive(new Service())).toEqual(['wrapper', 'wrapper', 'method']);
});

test('register refuses what would otherwise do nothing', () => {
  class Forgot {
    @Retry(calls(2))
    handle() {}
  }
  class Both {
    @Retry(calls(2))
    @Consume('q', { retry: calls(3) })
    handle() {}
  }
  expect(register(new Forgot())).toThrow('Forgot.handle has @Retry or @Use, but no @Consume');
  expect(register(new Both())).toThrow('Both.handle has both @Retry and the retry option');
  expect(register(Both)).toThrow('give an instance, such as new Both()');
  expect(register(new Recorder())).toThrow('Recorder has no method with @Consume');
  expect(register(undefined as never)).toThrow('undefined has no method with @Consume');
});

test('a decorator in the wrong place, or with a wrong argument, fails as its class is defined', () => {
  // biome-ignore lint/suspicious/noExplicitAny: as in JavaScript, where no type stops it
  const untyped: any = Consume('q');
  expect(() => {
    class Field {
      @untyped handle = quiet;
    }
    return Field;
  }).toThrow('@Consume on handle: it belongs on an instance method');
  expect(() => {
    class Static extends Recorder {
      @untyped static handle() {}
    }
    return Static;
  }).toThrow('@Consume on handle: it belongs on an instance method');
  expect(() => {
    @untyped
    class Whole {}
    return Whole;
  }).toThrow("@Consume('q') belongs on a method");
  expect(() => {
    @Retry(calls(1))
    @Retry(calls(2))
    class Twice {}
    return Twice;
  }).toThrow('@Retry stands twice');
  expect(() => Retry({ delays: ['soon'] })).toThrow('@Retry: delays[0] must be');
  expect(() => Use(undefined as never)).toThrow('must be a function');
});
