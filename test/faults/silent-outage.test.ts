import { createApp } from 'ackord';
import { expect, onTestFinished, test } from 'vitest';
import { describeBroker } from '../brokers/index.ts';
import { startProxy } from '../brokers/proxy.ts';
import { fauxqs } from '../brokers/sqs.ts';
import { emulatorAt } from '../brokers/sqs-emulator.ts';
import { silent } from '../silent.ts';

describeBroker(fauxqs, (running) => {
  // Tried one by one, 30 dead connections would outlast the send's timeout several times over.
  test('one silent connection to SQS ends the use of all that died with it', { timeout: 120_000 }, async () => {
    const proxy = await startProxy(Number(new URL(running().clientConfig.endpoint).port));
    const app = createApp({ url: emulatorAt(proxy.port).url, logger: silent, sendTimeout: '40s' });
    onTestFinished(() => app.stop().then(proxy.stop));
    app.consume('work', () => {});
    await app.send('work', 'first');
    await Promise.all(Array.from({ length: 300 }, (_, index) => app.send('work', index)));
    expect(proxy.connections()).toBeGreaterThan(15);
    proxy.blackHole();
    proxy.restore();
    await expect(app.send('work', 'last')).resolves.toBeUndefined();
  });
});
