import { type Broker, embedded, openBroker } from '@ackord/embedded';
import { afterAll, beforeAll } from 'vitest';
import { fileBroker, memoryBroker } from '../brokers/embedded.ts';
import { describeConformance } from './describe-conformance.ts';

// By its URL, `memory:` is private to one app, and the scenarios need several.
let shared: Broker;
beforeAll(async () => {
  shared = await openBroker({ url: 'memory:' });
});
afterAll(() => shared.close());

describeConformance(memoryBroker, () => embedded({ broker: shared }));
describeConformance(fileBroker, (url) => embedded({ url }));
