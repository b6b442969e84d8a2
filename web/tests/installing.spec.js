import { writeFile } from "node:fs/promises";
import { Game, expect, test } from "./game.js";

test("the site installs as an app, which opens a pattern file", async ({ playwright, launchOptions, host }, info) => {
  // A private window cannot install anything.
  const options = { ...launchOptions, reducedMotion: "reduce", env: { ...process.env, HOME: info.outputPath() } };
  const context = await playwright.chromium.launchPersistentContext(info.outputPath("profile"), options);
  const session = await context.newCDPSession(context.pages()[0]);
  const manifestId = host.address;
  await session.send("PWA.install", { manifestId, installUrlOrBundleUrl: host.address });
  await session.send("PWA.changeAppUserSettings", { manifestId, displayMode: "standalone" });

  const file = info.outputPath("row.cells");
  await writeFile(file, "OOOOOOO");
  const opened = context.waitForEvent("page");
  await session.send("PWA.launchFilesInApp", { manifestId, files: [file] });
  const game = new Game(await opened, host);
  await game.hasStarted();
  await game.accept();
  await game.sees("Population 7");
  expect(game.errors).toEqual([]);
  await context.close();
});
