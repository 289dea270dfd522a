import type { Logger } from '../logger.ts';
import type { Observer } from '../observer.ts';
import type { Transport } from '../transport/transport.ts';

/** Where every copy of `@opentelemetry/api` 1.x keeps what an SDK has registered. */
const REGISTRY = Symbol.for('opentelemetry.js.api.1');

/** An observer that reports to OpenTelemetry, if an SDK is registered. With none, nothing is imported. */
export async function detectTelemetry(transport: Transport, logger: Logger): Promise<Observer | undefined> {
  const { trace, metrics, version } = Object(Reflect.get(globalThis, REGISTRY));
  if (!trace && !metrics) return undefined;
  const { Telemetry, seesSdk } = await import('./telemetry.ts');
  if (!seesSdk({ trace, metrics })) {
    logger.warn(
      { version },
      "The OpenTelemetry SDK uses an older @opentelemetry/api than Ackord's, and gets nothing from Ackord; upgrade it",
    );
  }
  return new Telemetry(transport);
}
