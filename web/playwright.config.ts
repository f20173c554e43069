import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tests/browsers.ts";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
    launchOptions: findBrowser("CHROMIUM", "chromium", "chromium-browser"),
  },
  projects: [
    { name: "chromium", testMatch: "*.spec.ts" },
    { name: "firefox", testMatch: "firefox.ts" },
    { name: "latency", testMatch: "latency.ts" },
    { name: "screenshot", testMatch: "screenshot.ts" },
  ],
});
