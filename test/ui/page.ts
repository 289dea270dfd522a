import axe from 'axe-core';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { buildPage, chromiumPath, launchChromium } from './chromium.ts';
import { type Defer, openDashboard, type Scene, temporaryDirectory } from './dashboard.ts';

const MISSING = 'Install Chromium (on Debian, `bash .ci/install` as root), or set ACKORD_TEST_CHROMIUM to its path.';

export const patience = { timeout: 30_000 };

async function visit(browser: Browser, pageDirectory: string, defer: Defer, scene: Scene) {
  const dashboard = await openDashboard(defer, { pageDirectory, ...scene });
  const context = await browser.newContext({ viewport: { width: 1400, height: 900 } });
  const page = await context.newPage();
  const { origin } = new URL(dashboard.link);
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => request.url().startsWith(`${origin}/`) || faults.push(request.url()));
  page.on('console', (line) => /Content Security Policy|Trusted/.test(line.text()) && faults.push(line.text()));
  defer(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(dashboard.link);
  return {
    ...dashboard,
    page,
    origin,
    button: (name: string | RegExp) => page.getByRole('button', { name, exact: true }),
    see: (text: string | RegExp) => page.getByText(text).first().waitFor(),
    openQueue: (name = 'billing') => page.getByRole('main').getByRole('link', { name, exact: true }).click(),
    listed: () => page.locator('tbody .id').allTextContents(),
  };
}

/**
 * Runs `define`'s tests in Chromium. Each fails if its page throws, breaks its policy or asks another server for
 * anything. A missing browser is a loud skip, and under CI a failure.
 */
export function describePage(
  name: string,
  define: (open: (defer: Defer, scene?: Scene) => ReturnType<typeof visit>) => void,
) {
  describe(name, () => {
    if (!chromiumPath) {
      test('needs Chromium', ({ skip }) => {
        if (process.env.CI) throw new Error(MISSING);
        process.stderr.write(`\nSKIPPED: the tests of the dashboard's page. ${MISSING}\n`);
        skip(MISSING);
      });
      return;
    }
    const cleanUps = [];
    let browser: Browser;
    let pageDirectory: string;
    beforeAll(async () => {
      pageDirectory = await temporaryDirectory((cleanUp) => cleanUps.push(cleanUp));
      [browser] = await Promise.all([launchChromium(), buildPage(pageDirectory)]);
    });
    afterAll(() => Promise.all([browser?.close(), ...cleanUps.map((cleanUp) => cleanUp())]));
    define((defer, scene = {}) => visit(browser, pageDirectory, defer, scene));
  });
}

/** What axe finds wrong with the page as it is, in light and in dark. */
export async function accessibilityFaults(page: Page) {
  await page.evaluate(axe.source);
  const faults = [];
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ preload: false })');
    faults.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme}, ${id}: ${html}`)));
  }
  return faults;
}
