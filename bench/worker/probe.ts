// Loaded ahead of the `ackord` command, to say what it used.
import { writeSync } from 'node:fs';
import { cpuTime, peakMegabytes } from './usage.ts';

process.on('exit', () => writeSync(3, JSON.stringify({ cpu: cpuTime(), memory: peakMegabytes() })));
