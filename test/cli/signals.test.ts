import { setTimeout as sleep } from 'node:timers/promises';
import { describe, test } from 'vitest';
import { eventually, executable, project, start } from './harness.ts';

const WORKER = `
import { once } from 'node:events';
import { createApp } from 'ackord';
const app = createApp({ url: 'memory:' });
app.consume('work', async () => {
  console.log('started');
  process.once('SIGINT', () => console.log('signalled'));
  await once(process.stdin.resume(), 'end');
  console.log('finished');
});
await app.send('work', 1);
await app.run();`;

/** A worker whose handler runs until its input is closed. */
async function busyWorker(expect) {
  const worker = start([...executable.slice(0, -1), 'worker.mjs'], { cwd: project({ 'worker.mjs': WORKER }) });
  await eventually(() => expect(worker.output()).toContain('started'));
  return worker;
}

describe.concurrent('run', () => {
  test('drains when one Ctrl-C arrives twice, as it does under npm', async ({ expect }) => {
    const { child, ended } = await busyWorker(expect);
    child.stdout.once('data', () => {
      child.kill('SIGINT');
      setTimeout(() => child.stdin.end(), 200);
    });
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ code: 0, out: 'started\nsignalled\nfinished\n' });
  });

  test('lets a second Ctrl-C end the process', async ({ expect }) => {
    const { child, ended } = await busyWorker(expect);
    while (child.kill('SIGINT')) await sleep(300);
    expect((await ended).out).not.toContain('finished');
    expect(child.signalCode).toBe('SIGINT');
  });
});
