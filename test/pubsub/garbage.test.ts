import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { describeBroker } from '../brokers/index.ts';
import { strictPubsub } from '../brokers/pubsub.ts';
import { bundle } from '../faults/bundle.ts';
import { numbers, stage } from './support.ts';

const MESSAGES = 100_000;
const BODY = 'x'.repeat(250);

describeBroker(strictPubsub, (running) => {
  test('after a burst, finished messages do not pile up in old space', { timeout: 300_000 }, async (context) => {
    const { app, queue } = await stage(running(), context);
    const [provisioner, producer] = [app(), app()];
    provisioner.consume(queue, () => {});
    await provisioner.start();
    await provisioner.stop();
    for (let sent = 0; sent < MESSAGES; sent += 2000)
      await Promise.all(numbers(2000).map(() => producer.send(queue, BODY)));

    const program = await bundle(new URL('garbage-program.ts', import.meta.url));
    context.onTestFinished(program.remove);
    const args = ['--expose-gc', '--no-warnings', program.path, running().url, queue, String(MESSAGES)];
    const { stdout } = await promisify(execFile)(process.execPath, args);
    const bytesPerMessage = JSON.parse(stdout);
    // The ack requests leave up to 40. One object literal for each delivery would leave over 350.
    expect(bytesPerMessage).toBeLessThan(150);
  });
});
