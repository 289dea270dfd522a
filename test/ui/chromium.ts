import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { build } from 'vite';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The browser in `ACKORD_TEST_CHROMIUM`, or else on the PATH. */
export const chromiumPath =
  process.env.ACKORD_TEST_CHROMIUM ??
  NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );

export const launchChromium = () =>
  chromium.launch({
    executablePath: chromiumPath,
    args: [
      '--disable-gpu',
      '--disable-lcd-text',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
    ],
  });

/** Builds the page from source, by default to where the command looks for it. */
export async function buildPage(outDir?: string) {
  const root = fileURLToPath(new URL('../../packages/cli/page', import.meta.url));
  await build({ root, logLevel: 'error', build: { outDir, emptyOutDir: false } });
}
