import { setFlagsFromString } from 'node:v8';

/** A pass keeps little, but V8 would let its garbage pile up to twice the memory, which a worker's container may lack. */
export const collectEarly = (): void => setFlagsFromString('--semi-space-growth-factor=1 --heap-growing-percent=30');
