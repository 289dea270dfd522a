import { expect, test } from 'vitest';
import { runApart } from './apart.ts';
import type { Campaign } from './campaign.ts';
import { rabbit } from './sites/rabbitmq.ts';

// Every kind of fault comes once on each transport. The cluster has a test of its own, and is in the long run.
for (const transport of ['embedded', 'rabbitmq', 'sqs', 'pubsub'] as Campaign['transport'][]) {
  test.concurrent(`nothing is lost on ${transport}`, { timeout: 1_200_000 }, async ({ skip }) => {
    skip(transport === 'rabbitmq' && !rabbit && !process.env.CI, 'needs nodes that the tests run themselves');
    const { violations, confirmed, dead, faults } = await runApart({ transport, seed: '1', messages: 3000 });
    expect(violations.slice(0, 10)).toEqual([]);
    expect(confirmed).toBeGreaterThan(2500);
    expect(dead).toBeGreaterThan(0);
    expect(faults.length).toBeGreaterThan(20);
  });
}
