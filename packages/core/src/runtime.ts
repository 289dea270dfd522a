import type { AppSettings } from './app-options.ts';
import type { Link } from './broker/link.ts';
import type { Outbox } from './broker/outbox.ts';
import type { Clock } from './clock.ts';
import type { Solitude } from './crash/solitude.ts';
import type { Logger } from './logger.ts';
import type { Observer } from './observer.ts';
import type { Transport } from './transport/transport.ts';

/** What the parts of one app share, once its transport is loaded. */
export interface Runtime {
  readonly settings: AppSettings;
  readonly clock: Clock;
  readonly logger: Logger;
  readonly observers: readonly Observer[];
  readonly transport: Transport;
  readonly link: Link;
  readonly outbox: Outbox;
  readonly solitude: Solitude;
  /** Aborts when the app closes its connection. */
  readonly closing: AbortSignal;
}
