import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** `$CHROMIUM`, or one on the `PATH`, or else the one that `playwright install` brings. */
const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => [join(folder, "chromium"), join(folder, "chromium-browser")])
    .find(existsSync);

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
    launchOptions: executablePath ? { executablePath } : {},
  },
  projects: [
    { name: "tests", testMatch: "*.spec.ts" },
    { name: "latency", testMatch: "latency.ts" },
    { name: "screenshot", testMatch: "screenshot.ts" },
  ],
});
