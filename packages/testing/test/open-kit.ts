import { createTestKit, type TestKitOptions } from 'ackord/testing';
import { onTestFinished } from 'vitest';

const quiet = () => {};
export const logger = { debug: quiet, info: quiet, warn: quiet, error: quiet };

export function fail(): never {
  throw new Error('declined');
}

/** A kit that is closed after the test, and an app on it. */
export async function openKit(options?: TestKitOptions) {
  const kit = await createTestKit(options);
  onTestFinished(() => kit.close());
  return { kit, app: kit.createApp({ logger, retry: { immediate: 0, delays: ['1m', '1h', '24h'] } }) };
}
