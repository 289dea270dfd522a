import { type Duration, toMilliseconds } from '@ackord/core';
import { ConfigError, type Transport } from '@ackord/core/transport';
import type { Capability, Scenario } from './scenario.ts';
import { acknowledgement } from './scenarios/acknowledgement.ts';
import { batches } from './scenarios/batches.ts';
import { bodies } from './scenarios/bodies.ts';
import { brokerFaults } from './scenarios/broker-faults.ts';
import { crashLoops } from './scenarios/crash-loops.ts';
import { deadLetters } from './scenarios/dead-letters.ts';
import { delays } from './scenarios/delays.ts';
import { failures } from './scenarios/failures.ts';
import { flowControl } from './scenarios/flow-control.ts';
import { leases } from './scenarios/leases.ts';
import { lifecycle } from './scenarios/lifecycle.ts';
import { ordering } from './scenarios/ordering.ts';
import { refusals } from './scenarios/refusals.ts';
import { retries } from './scenarios/retries.ts';
import { routing } from './scenarios/routing.ts';
import { Stage } from './stage.ts';

export type { Capability } from './scenario.ts';

// The slowest come first, so that the others run beside them.
const GROUPS: Record<string, readonly Scenario[]> = {
  'crash loops': crashLoops,
  leases,
  retries,
  delays,
  ordering,
  acknowledgement,
  'flow control': flowControl,
  failures,
  bodies,
  'dead letters': deadLetters,
  routing,
  batches,
  lifecycle,
  'broker faults': brokerFaults,
  refusals,
};

/** What the conformance suite runs against. */
export interface ConformanceOptions {
  /** Makes a new, unconnected transport. All of them must reach the same broker. First called when a test runs. */
  transport(): Transport;
  /** What the broker cannot do, each with the reason. The tests that need it are skipped. */
  lacks?: Partial<Record<Capability, string>> | undefined;
  /** How long to wait for each thing that must happen. Default `'60s'`. */
  patience?: Duration | undefined;
  /** Starts the name of every queue and topic that the tests create. Default `'conformance'`. */
  prefix?: string | undefined;
}

/** One test of the conformance suite. Tests share no names, so they can run at the same time on one broker. */
export interface ConformanceTest {
  readonly name: string;
  /** Rejects if the transport breaks the promise. Resolves with a reason if the test does not apply to it. */
  run(): Promise<{ readonly skipped?: string }>;
}

/** Ackord's promises as tests that any transport must pass, for any test runner. */
export function conformanceTests(options: ConformanceOptions): ConformanceTest[] {
  const { transport, lacks = {}, prefix = 'conformance' } = options;
  const patience = toMilliseconds(options.patience ?? '60s', 'conformanceTests: patience');
  const capabilities = new Set<string>(Object.values(GROUPS).flatMap((all) => all.flatMap(({ needs = [] }) => needs)));
  for (const [capability, reason] of Object.entries(lacks)) {
    if (capabilities.has(capability) && reason) continue;
    throw new ConfigError(
      `conformanceTests: lacks.${capability} must be one of ${[...capabilities].join(', ')}, with a reason as its value`,
    );
  }
  return Object.entries(GROUPS).flatMap(([group, scenarios]) =>
    scenarios.map((scenario) => ({
      name: `${group}: ${scenario.name}`,
      async run() {
        const stage = new Stage(transport, prefix, patience);
        const lacking = scenario.needs?.find((capability) => lacks[capability]);
        const skipped = lacking ? `no ${lacking}: ${lacks[lacking]}` : scenario.moot?.(stage.limits);
        if (skipped) return { skipped };
        await stage.play(scenario);
        return {};
      },
    })),
  );
}
