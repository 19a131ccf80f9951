import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.mjs';

const port = 4329;

// The timeouts only guard against a hang: no test measures speed.
export default defineConfig({
  projects: ['browser', 'sweep', 'engines'].map((name) => ({ name, testDir: `tests/${name}` })),
  timeout: 180_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  // A test that passes only at its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'dot',
  // offline.spec.ts allows service workers. Elsewhere each test would download the whole book.
  use: { serviceWorkers: 'block', baseURL: `http://127.0.0.1:${port}`, launchOptions, reducedMotion: 'reduce' },
  webServer: { command: `node dist/lib/cli/main.js serve --host 127.0.0.1 --port ${port}`, port },
});
