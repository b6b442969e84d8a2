import { defineConfig } from "@playwright/test";

// Playwright only runs these tests. It cannot drive the browsers that people have, so WebDriver does.
export default defineConfig({
  workers: 1,
  timeout: 300_000,
  forbidOnly: true,
  reporter: "list",
  outputDir: "../test-results/browsers",
  projects: [{ name: "firefox" }, { name: "webkit" }],
});
