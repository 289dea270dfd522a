import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestBroker } from './broker.ts';

/** Private to each app that opens it. */
export const memoryBroker: TestBroker = {
  name: 'memory:',
  missing: () => undefined,
  start: async () => ({ url: 'memory:', env: {}, stop: async () => {} }),
};

export const fileBroker: TestBroker = {
  name: 'file:',
  missing: () => undefined,
  async start() {
    const directory = await mkdtemp(join(tmpdir(), 'ackord-'));
    return {
      url: `file:${join(directory, 'broker.db')}`,
      env: {},
      stop: () => rm(directory, { recursive: true, force: true }),
    };
  },
};

export const embeddedBrokers: TestBroker[] = [memoryBroker, fileBroker];
