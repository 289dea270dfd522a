export {
  type Capability,
  type ConformanceOptions,
  type ConformanceTest,
  conformanceTests,
} from './conformance/index.ts';
