export {
  type Capability,
  type ConformanceOptions,
  type ConformanceTest,
  conformanceTests,
} from './conformance/index.ts';
export type { FaultOptions, InjectedFault } from './kit/faults.ts';
export type { HistoryEntry, SentMessage } from './kit/journal.ts';
export type { TestKitOptions } from './kit/options.ts';
export type { BrokerProfile } from './kit/profile.ts';
export { createTestKit, type TestKit } from './kit/test-kit.ts';
