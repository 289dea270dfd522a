// The other processes of file.test.ts. Each prints a line for what the broker has confirmed.
import { appendFileSync, writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { openBroker } from 'ackord/embedded';

const [role, url, parameter] = process.argv.slice(2);
const print = (line: string) => writeSync(1, `${line}\n`);
const broker = await openBroker({ url });
await broker.createQueue('work', { ordered: true });

const roles: Record<string, () => Promise<void>> = {
  async send() {
    for (let n = 0; n < 50_000; n++) print((await broker.send('work', { body: 'x'.repeat(n % 5000) })).id);
  },

  async consume() {
    const holder = broker.newHolder();
    print('ready');
    for (;;) {
      const messages = await broker.receive('work', { count: 7, holder, wait: Infinity, lease: '10m' });
      for (const { body, receipt } of messages) {
        await sleep(Math.random());
        appendFileSync(parameter, `${body}\n`);
        print(`${body}`);
        await broker.ack([receipt]);
      }
    }
  },

  // The test limits the size of this process's files, and then lifts the limit.
  async fill() {
    process.on('SIGXFSZ', () => {});
    print('ready');
    await broker.receive('work', { wait: Infinity, ack: 'auto' });
    let failed = false;
    for (let n = 0; n < 2000; n++) {
      const result = await broker.send('work', { body: 'x'.repeat(50_000) }).catch((error) => error);
      print(result.id ? `stored ${result.id}` : `failed ${result.kind}: ${result.message}`);
      if (result.id && failed) return;
      failed ||= !result.id;
      if (failed) await sleep(50);
    }
  },
};

await roles[role]();
await broker.close();
