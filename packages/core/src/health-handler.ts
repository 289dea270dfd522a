import * as v from 'valibot';
import type { Health } from './consumer/health.ts';
import { parseOptions } from './parse-options.ts';

/** The part of a Node or Express response that a probe needs. */
export interface ProbeResponse {
  writeHead(status: number, headers: Record<string, string>): unknown;
  end(body: string): unknown;
}

/**
 * An HTTP handler that answers 200 or 503, with `app.health()` as JSON. Both probes fail while a consumer is detached,
 * cannot settle or has every slot stuck. `readiness` also fails while the app starts and stops.
 */
export function healthHandler(
  app: { health(): Health },
  probe: 'readiness' | 'liveness' = 'readiness',
): (request: unknown, response: ProbeResponse) => void {
  parseOptions(v.picklist(['readiness', 'liveness']), probe, 'healthHandler: the probe');
  return (_request, response) => {
    const health = app.health();
    const isLive = health.consumers.every(
      ({ state }) => state !== 'recovering' && state !== 'stuck' && state !== 'stopped',
    );
    const ok = probe === 'readiness' ? health.ok : isLive;
    response.writeHead(ok ? 200 : 503, { 'content-type': 'application/json', 'cache-control': 'no-store' });
    response.end(JSON.stringify({ ...health, ok }));
  };
}
