import { defineConfig } from 'playwright/test';

export default defineConfig({
  // Each test has the keyboard focus and both cores to itself.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'app', testDir: 'test/e2e' },
    { name: 'package', testDir: 'test/package' },
    { name: 'screenshots', testDir: 'test/screenshots' },
  ],
});
