import type { AppOptions, Middleware } from '@ackord/core';
import type { ConfigurableModuleAsyncOptions } from '@nestjs/common';

/** Injects the `App` itself, for dead letters, pausing, or `consume` calls in `onModuleInit`. */
export const ACKORD_APP: symbol = Symbol.for('ackord.app');

/** The options of `createApp`, where `logger` defaults to Nest's. */
export interface AckordModuleOptions extends AppOptions {
  /** Middleware around every consumer. */
  readonly use?: readonly Middleware[] | undefined;
}

/** What `useClass` and `useExisting` name. */
export interface AckordOptionsFactory {
  createAckordOptions(): AckordModuleOptions | Promise<AckordModuleOptions>;
}

/** Options of `forRootAsync`: `imports`, and `useFactory` with `inject`, or `useClass`, or `useExisting`. */
export type AckordAsyncOptions = ConfigurableModuleAsyncOptions<AckordModuleOptions, 'createAckordOptions'>;
