// Drains a backlog, and prints how many bytes each message left in old space. Arguments: a URL, a queue and a count.
import { GCProfiler, type HeapSpaceStatistics } from 'node:v8';
import { createApp } from 'ackord';
import { silent } from '../silent.ts';

const [url, queue, count] = [process.argv[2], process.argv[3], Number(process.argv[4])];
const app = createApp({ url, logger: silent });
const profiler = new GCProfiler();
const BURST = 1000;
const warm = count / 2;

const oldSpace = ({ heapSpaceStatistics }: { heapSpaceStatistics: HeapSpaceStatistics[] }) =>
  heapSpaceStatistics.find(({ spaceName }) => spaceName === 'old_space').spaceUsedSize;

function report() {
  const { statistics } = profiler.stop();
  const freed = statistics.map(({ beforeGC, afterGC }) => Math.max(0, oldSpace(beforeGC) - oldSpace(afterGC)));
  const grown = oldSpace(statistics.at(-1).afterGC) - oldSpace(statistics[0].beforeGC);
  console.log(freed.reduce((sum, bytes) => sum + bytes, grown) / (count - warm));
  process.exit();
}

let handled = 0;
app.consume(queue, { concurrency: BURST }, () => {
  // Messages that are alive at a minor collection look long-lived to V8.
  if (++handled % BURST === 0 && handled < 20 * BURST) gc({ type: 'minor' });
  if (handled === warm) profiler.start();
  if (handled === count) report();
});
await app.start();
