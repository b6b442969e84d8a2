// Times a first visit to dist/ in Chromium, over a simulated line of 10 Mbit/s with 40 ms of delay.

import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { Host } from "../tests/host.js";

const VISITS = 5;
const LINE = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 1e6 / 8 };

/** Runs in the page. It notes when the first board has been painted, and when the loading screen has gone. */
function watch() {
  const moments = (window.moments = {});
  (function look() {
    // A canvas is 300 wide until it is drawn on.
    if ((document.querySelector("#cover canvas")?.width ?? 300) !== 300) moments.board ??= performance.now();
    if (!document.querySelector("#cover")?.hidden) return requestAnimationFrame(look);
    moments.game = performance.now();
    moments.bytes = performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0);
  })();
}

/**
 * @param {string} address
 * @returns {Promise<Record<string, number>>}
 */
async function visit(address) {
  const browser = await chromium.launch(config.use.launchOptions);
  const page = await browser.newPage({ viewport: config.use.viewport });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINE);
  await page.addInitScript(watch);
  await page.goto(address);
  await page.waitForFunction(() => window.moments.game);
  await page.keyboard.press("p");
  await page.waitForFunction(() => document.querySelector('#widgets [aria-label="Run"]'));
  const moments = await page.evaluate(() => ({ ...window.moments, key: performance.now() }));
  await browser.close();
  return moments;
}

const host = new Host();
await host.start();
const visits = [];
while (visits.length < VISITS) visits.push(await visit(host.address));
host.stop();
for (const [name, label] of Object.entries({
  bytes: "bytes sent before the game shows",
  board: "ms until a living board shows",
  game: "ms until the game shows",
  key: "ms until it has answered a key",
})) {
  const sorted = visits.map((moments) => Math.round(moments[name])).sort((a, b) => a - b);
  console.log(`${sorted[VISITS >> 1]} ${label} (${sorted[0]} to ${sorted.at(-1)})`);
}
