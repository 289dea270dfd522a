import { type App, type AppOptions, createApp as createCoreApp } from '@ackord/core';
import { schemes } from './schemes.ts';

export * from '@ackord/core';

/** Makes an app on the broker that `url`, or else `ACKORD_URL`, names. */
export function createApp(options: AppOptions = {}): App {
  return createCoreApp(options, schemes);
}
