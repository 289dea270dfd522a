import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import { createApp } from 'ackord';
import { expect, onTestFinished, test } from 'vitest';
import { describeBroker } from '../brokers/index.ts';
import { strictPubsub } from '../brokers/pubsub.ts';
import { bundle } from '../faults/bundle.ts';

const MESSAGES = 100_000;
const BODY = 'x'.repeat(250);

async function backlogAt(url: string) {
  const queue = `q${randomUUID()}`;
  const [provisioner, producer] = [createApp({ url }), createApp({ url })];
  onTestFinished(() => producer.stop());
  provisioner.consume(queue, () => {});
  await provisioner.start();
  await provisioner.stop();
  for (let sent = 0; sent < MESSAGES; sent += 2000)
    await Promise.all(Array.from({ length: 2000 }, () => producer.send(queue, BODY)));
  return queue;
}

describeBroker(strictPubsub, (running) => {
  test('after a burst, finished messages do not pile up in old space', { timeout: 300_000 }, async () => {
    const { url } = running();
    const program = await bundle(new URL('garbage-program.ts', import.meta.url));
    onTestFinished(program.remove);
    const args = ['--expose-gc', '--no-warnings', program.path, url, await backlogAt(url), String(MESSAGES)];
    const { stdout } = await promisify(execFile)(process.execPath, args);
    const bytesPerMessage = JSON.parse(stdout);
    expect(bytesPerMessage).toBeLessThan(2 * BODY.length);
  });
});
