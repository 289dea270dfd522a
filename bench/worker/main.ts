// Runs one task with one library, and prints its figures.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Task } from '../task.ts';
import { peakMegabytes } from './usage.ts';
import { workloads } from './workloads.ts';

const task: Task = JSON.parse(process.argv[2] as string);
const { open } = await import(`./clients/${task.client}.ts`);
const client = await open(task);
const sample = await workloads[task.workload](client, task);
// Most peers do not wait for their last acks when they close.
if (task.client !== 'ackord') await sleep(250);
await client.stop();
process.stdout.write(JSON.stringify({ ...sample, memory: peakMegabytes() }), () => process.exit());
