import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  timeout: 120_000,
  expect: { timeout: 40_000 },
  // The page keeps every core busy by itself.
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
    // scripts/test sets CHROMIUM if it finds one; otherwise Playwright uses its own.
    launchOptions: { executablePath: process.env.CHROMIUM || undefined },
  },
});
