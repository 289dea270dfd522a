import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fileBroker } from '../brokers/embedded.ts';
import { describeBroker, rabbitmqBrokers } from '../brokers/index.ts';
import { strictPubsubProcess } from '../brokers/pubsub.ts';
import { fauxqs } from '../brokers/sqs.ts';
import { bundle } from '../faults/bundle.ts';
import { ackordJson, letter, project, seed } from './harness.ts';

const COUNT = 100_000;
const LIMIT_BYTES = 200e6;
const everything = Boolean(process.env.ACKORD_TEST_FULL_MEMORY);

function* dead() {
  const stack = `TimeoutError\n${'    at charge (file:///srv/billing/src/charge.js:12:9)\n'.repeat(10)}`;
  for (let n = 0; n < COUNT; n++) {
    const raw = Buffer.from(JSON.stringify({ n, note: 'x'.repeat(1000) }));
    yield letter(`order-${n}`, { raw, error: { name: 'TimeoutError', message: `Order ${n} timed out`, stack } });
  }
}

// A child inherits the peak of its parent, so the Pub/Sub server and its bodies stay out of this process.
for (const broker of everything ? [fileBroker, ...rabbitmqBrokers, fauxqs, strictPubsubProcess] : [fileBroker]) {
  describeBroker(broker, (running) => {
    test('100,000 dead letters take at most 200 MB', { timeout: 900_000 }, async () => {
      const { url } = running();
      const queue = await seed(url, dead());
      const cwd = project({
        'peak.cjs':
          "process.on('exit', () => require('fs').writeSync(2, 'peak=' + process.resourceUsage().maxRSS + '\\n'));",
      });
      // A TypeScript loader would add some 50 MB that users do not pay.
      const compiled = await bundle(new URL('../../src/bin.ts', import.meta.url));
      onTestFinished(compiled.remove);
      const command = [process.execPath, '--require', join(cwd, 'peak.cjs'), compiled.path];
      const further = [['list'], ['purge', '--yes'], ['import', 'dead.jsonl'], ['redrive']];
      for (const [name, ...rest] of [['export', 'dead.jsonl'], ...(everything ? further : [])]) {
        const startedAt = performance.now();
        const { code, json, err } = await ackordJson(['dlq', name, queue, ...rest], { url, cwd, command });
        const peak = 1024 * Number(/peak=(\d+)/.exec(err)?.[1]);
        if (everything)
          console.log(
            `${broker.name} ${name}: ${Math.round(peak / 1e6)} MB, ${Math.round(performance.now() - startedAt)} ms`,
          );
        expect([code, json.count ?? json.total]).toEqual([0, COUNT]);
        expect(peak).toBeGreaterThan(0);
        expect.soft(peak).toBeLessThan(LIMIT_BYTES);
      }
    });
  });
}
