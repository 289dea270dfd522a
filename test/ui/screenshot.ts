// Remakes the picture in the docs, from made-up messages: npx tsx test/ui/screenshot.ts [DIRECTORY FOR MORE VIEWS]
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createApp } from 'ackord';
import { silent } from '../silent.ts';
import { buildPage, launchChromium } from './chromium.ts';
import { letter, openDashboard, temporaryDirectory } from './dashboard.ts';

const cleanUps = [];
const defer = (cleanUp) => cleanUps.unshift(cleanUp);
const hex = (seed: unknown, length: number) => createHash('sha256').update(String(seed)).digest('hex').slice(0, length);

const CAUSES = [
  [84, 'exhausted', 'GatewayTimeout', (n) => `POST /charges gave no answer within ${5000 + (n % 3) * 2500} ms`],
  [31, 'permanent', 'CardDeclined', (n) => `Card ending ${4000 + n * 37} has expired`],
  [9, 'invalid', 'ValidationError', () => 'currency must be a three-letter code'],
  [3, 'undecodable', 'SyntaxError', () => 'Unexpected end of JSON input'],
] as const;

const failures = CAUSES.flatMap(([count, reason, name, describe], cause) =>
  Array.from({ length: count }, (_, n) => {
    const id = `ord_${hex([cause, n], 10)}`;
    const frames = ['charge (src/gateway.ts:48:11)', 'async billOrder (src/billing.ts:27:3)'];
    return letter(id, {
      body: { orderId: id, customer: `cus_${hex(id, 8)}`, amount: 1290 + n * 1700, currency: 'EUR', capture: true },
      headers: { tenant: 'eu-west', 'schema-version': 3, 'x-request-id': hex(n, 24) },
      topic: 'orders',
      key: 'order.created',
      contentType: 'application/json',
      reason,
      error: { name, message: describe(n), stack: [`${name}: ${describe(n)}`, ...frames].join('\n    at ') },
      attempts: reason === 'exhausted' ? 4 : 1,
      failedAt: new Date(Date.now() - 52 * 60_000 * (1 - n / count) - cause * 9000),
    });
  }),
).sort((a, b) => +a.failedAt - +b.failedAt);

const pageDirectory = await temporaryDirectory(defer);
await buildPage(pageDirectory);
const { url, app, link } = await openDashboard(defer, {
  pageDirectory,
  place: 'file:.ackord/broker.db',
  dead: { billing: failures, emails: failures.slice(0, 6), invoices: [], refunds: failures.slice(0, 2), shipping: [] },
});
const send = (queue: string, count: number, options?: object) =>
  Promise.all(Array.from({ length: count }, () => app.send(queue, {}, options)));

const worker = createApp({ url, logger: silent });
defer(() => worker.stop({ timeout: 0 }));
worker.consume('billing', { concurrency: 12, prefetch: 12 }, () => new Promise(() => {}));
await Promise.all([send('billing', 1296), send('shipping', 37)]);
await worker.start();

const browser = await launchChromium();
defer(() => browser.close());
const page = await browser.newPage({ viewport: { width: 1440, height: 880 } });
await page.goto(link);
await page.getByRole('navigation').getByRole('link', { name: 'billing' }).click();
await page.getByRole('radio', { name: 'GatewayTimeout' }).check();
await page.getByRole('button', { name: 'Redrive all 84' }).waitFor();
await page.getByRole('button', { name: /^ord_/ }).nth(1).click();
await page.getByRole('heading', { name: 'Stack' }).waitFor();
await Promise.all([send('billing', 23, { delay: '10s' }), send('billing', 41, { delay: '1m' })]);
await send('billing', 58, { delay: '10m' });
await page.getByText('58', { exact: true }).waitFor();
await page.screenshot({ path: fileURLToPath(new URL('../../docs/dashboard.png', import.meta.url)) });

const more = process.argv[2];
if (more) {
  const shoot = (name: string) => page.screenshot({ path: join(more, `${name}.png`) });
  await page.emulateMedia({ colorScheme: 'dark' });
  await shoot('dark');
  await page.keyboard.press('e');
  await shoot('edit');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.setViewportSize({ width: 390, height: 1100 });
  await shoot('narrow-letter');
  await page.keyboard.press('Escape');
  await page.emulateMedia({ colorScheme: 'light' });
  await shoot('narrow');
  await page.getByRole('button', { name: 'Purge all' }).click();
  await shoot('narrow-purge');
  await page.keyboard.press('Escape');
  await page.keyboard.press('q');
  await page.getByText('37', { exact: true }).waitFor();
  await shoot('narrow-queues');
  await page.setViewportSize({ width: 1280, height: 640 });
  await shoot('queues');
}
for (const cleanUp of cleanUps) await cleanUp();
