export type { DeadLetter } from './dead-letter.ts';
export type { DeadLetters, PassOptions, PassProgress, RedriveOptions } from './dead-letters.ts';
export type { DeadLetterFilter } from './filter.ts';
