import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  timeout: 120_000,
  expect: { timeout: 40_000 },
  // The tests spend half of their time waiting, and the page's own workers need the cores for the rest.
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
    // Storing the whole site takes a while, so only the tests that depend on that allow it.
    serviceWorkers: "block",
  },
  // scripts/test sets CHROMIUM and FIREFOX to the browsers that it finds. Without the first, Playwright uses its own.
  projects: [
    { name: "chromium", use: { launchOptions: { executablePath: process.env.CHROMIUM || undefined } } },
    // Playwright is held at 1.64, since later versions send a command that Firefox ESR does not know.
    {
      name: "firefox",
      testMatch: "journeys.spec.js",
      use: { browserName: "firefox", channel: "moz-firefox", launchOptions: { executablePath: process.env.FIREFOX } },
    },
  ],
});
