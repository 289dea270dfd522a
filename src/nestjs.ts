import type { Schemes } from '@ackord/core';
import { AckordModule as BaseModule } from '@ackord/nestjs';
import { schemes } from './schemes.ts';

export * from '@ackord/nestjs';

/** A global module that runs `@Consume` methods on the broker that `url`, or else `ACKORD_URL`, names. */
export class AckordModule extends BaseModule {
  protected static override readonly schemes: Schemes = schemes;
}
