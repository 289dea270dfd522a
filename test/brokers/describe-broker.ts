import { afterAll, beforeAll, describe, test } from 'vitest';
import type { RunningBroker, TestBroker } from './broker.ts';

/** Runs `define`'s tests against one instance of a broker. A missing broker is a loud skip, and under CI a failure. */
export function describeBroker<Running extends RunningBroker>(
  broker: TestBroker<Running>,
  define: (running: () => Running) => void,
) {
  describe(broker.name, () => {
    const missing = broker.missing();
    if (missing) {
      test(`needs ${broker.name}`, ({ skip }) => {
        if (process.env.CI) throw new Error(missing);
        process.stderr.write(`\nSKIPPED: the tests on ${broker.name}. ${missing}\n`);
        skip(missing);
      });
      return;
    }
    let running: Running;
    beforeAll(async () => {
      running = await broker.start();
      Object.assign(process.env, running.env);
    });
    afterAll(() => running?.stop());
    define(() => running);
  });
}
