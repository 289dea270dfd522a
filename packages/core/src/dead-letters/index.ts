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
export type { DeadLetters, PassOptions, PassProgress, RedriveOptions } from './dead-letters.ts';
export type { DeadLetterFilter } from './filter.ts';
