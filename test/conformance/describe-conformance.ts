import type { Transport } from '@ackord/core/transport';
import { type ConformanceOptions, conformanceTests } from '@ackord/testing';
import { test } from 'vitest';
import type { TestBroker } from '../brokers/broker.ts';
import { describeBroker } from '../brokers/describe-broker.ts';

/** Runs the conformance suite on one instance of a broker. */
export function describeConformance(
  broker: TestBroker,
  transport: (url: string) => Transport,
  lacks?: ConformanceOptions['lacks'],
) {
  describeBroker(broker, (running) => {
    const patience = process.env.ACKORD_TEST_PATIENCE ?? '3m';
    for (const { name, run } of conformanceTests({ transport: () => transport(running().url), lacks, patience })) {
      test.concurrent(name, { timeout: 600_000 }, async ({ skip }) => {
        const { skipped } = await run();
        if (skipped) skip(skipped);
      });
    }
  });
}
