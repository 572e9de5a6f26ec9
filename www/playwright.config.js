import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, chromiumPath, PORT, SITE } from "./tests/browser/setting.js";

/** Each view, the links and the widget, once. `cargo xtask test` runs these, and with `--all` the rest too. */
const CORE = ["solutions", "play", "search", "share", "links", "widget", "loading"].map(
  (name) => `${name}.spec.js`,
);

export default defineConfig({
  testDir: "tests/browser",
  projects: [
    { name: "core", testMatch: CORE },
    { name: "rest", testMatch: "*.spec.js", testIgnore: CORE },
  ],
  // No more, because the solver takes a whole core and its budgets are in real time.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  // A retry would hide a race.
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL: SITE,
    screenshot: "only-on-failure",
    // Requests that a test delays or fails would go round it. The offline tests allow it.
    serviceWorkers: "block",
    locale: "en-GB",
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: chromiumPath(), args: CHROMIUM_FLAGS },
  },
  webServer: { command: "node tests/browser/server.js", port: PORT },
});
