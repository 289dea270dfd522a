// Two teams build on the platform team's retry policy, which could as well be a package.
import { EventEmitter, once } from 'node:events';
import { createApp, loadPolicy } from 'ackord';

class ValidationError extends Error {}

const platform = await loadPolicy(new URL('platform-policy.json', import.meta.url));
const policies = {
  // Billing adds a rule in code, and mail changes the waits in a file of its own.
  billing: platform.extend({ rules: [{ when: 'CardDeclined', action: 'discard' }] }),
  mail: await loadPolicy(new URL('mail-policy.json', import.meta.url)),
};

const app = createApp({ url: process.env.ACKORD_URL || 'memory:' });
const deaths = new EventEmitter();
for (const [team, retry] of Object.entries(policies)) {
  console.log(`${team}: ${retry.describe()}`);
  app.consume<{ customer?: string }>(
    `shared-${team}`,
    { subscribe: [{ topic: 'shared-orders' }], retry, onDeadLetter: (letter) => deaths.emit(team, letter) },
    ({ body }) => {
      if (!body.customer) throw new ValidationError('the order has no customer');
    },
  );
}
await app.start();

// Neither team wrote the rule for ValidationError, and both follow it.
const letters = Promise.all(Object.keys(policies).map((team) => once(deaths, team)));
await app.publish('shared-orders', {});
for (const [{ queue, attempts, error }] of await letters)
  console.log(`${queue}: dead-lettered on attempt ${attempts}: ${error.message}`);
await app.stop();
