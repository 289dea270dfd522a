export { type BodyView, viewBody } from './body-view.ts';
export {
  type CauseGroup,
  type CauseSummary,
  CauseTally,
  causeOf,
  type DeadLetterCause,
  groupByCause,
} from './causes.ts';
export type { DeadLetter } from './dead-letter.ts';
export type { DeadLetters, RedriveOptions } from './dead-letters.ts';
export { readExport, toExportLine } from './export-format.ts';
export type { DeadLetterFilter } from './filter.ts';
export type { PassOptions, PassProgress } from './pass.ts';
