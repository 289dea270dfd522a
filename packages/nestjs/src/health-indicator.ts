import type { App, ConsumerHealth } from '@ackord/core';

/** One entry of a Terminus health check. */
export type AckordHealthResult = Record<string, { status: 'up' | 'down'; consumers: readonly ConsumerHealth[] }>;

/** Reports `app.health()` to `@nestjs/terminus` 11 or later. */
export class AckordHealthIndicator {
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  /** `up` while the app is started and each consumer is consuming, or paused on purpose. It makes no broker call. */
  isHealthy(key = 'ackord'): AckordHealthResult {
    const { ok, consumers } = this.#app.health();
    return { [key]: { status: ok ? 'up' : 'down', consumers } };
  }
}
