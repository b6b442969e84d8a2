import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  // A test spends much of its time waiting for frames, but with no GPU more than two would only slow each other.
  workers: 2,
  timeout: 300_000,
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 960, height: 600 },
    // The opening board then waits, and with no GPU its pictures would take most of the time.
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
      args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
    },
  },
});
