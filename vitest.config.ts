import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import tsconfig from './tsconfig.base.json' with { type: 'json' };

const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [path]]) => ({
  find: new RegExp(`^${name.replace('*', '(.+)')}$`),
  replacement: fileURLToPath(new URL(path, import.meta.url)).replace('*', '$1'),
}));

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['packages/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    // These need the network and some minutes: npm run test:install
    exclude: ['**/node_modules/**', 'test/install/**'],
    // Most tests wait on a broker, so two files side by side suit even two cores.
    maxWorkers: 2,
    maxConcurrency: 16,
    testTimeout: 60_000,
    hookTimeout: 180_000,
    // Without these the cloud clients probe a metadata address.
    env: { AWS_EC2_METADATA_DISABLED: 'true', METADATA_SERVER_DETECTION: 'none' },
  },
});
