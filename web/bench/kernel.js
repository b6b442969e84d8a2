// Times the WebAssembly kernel in Chromium, beside the native figures that come on standard input.
// Arguments: the folder that `scripts/web kernel` wrote, and the path of vivarium-cli.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";

const [folder, cli] = process.argv.slice(2);
const SIDES = [1024, 4096, 16384];
const GENERATIONS = 256;

/**
 * Runs in the page. The first run is left out, since the browser is still optimising.
 * @param {{ script: string, wasm: number[], side: number, generations: number }} task
 * @returns {Promise<{ seconds: number, population: number }>} The median.
 */
async function timeKernel({ script, wasm, side, generations }) {
  const { default: load, Soup } = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  await load({ module_or_path: new Uint8Array(wasm) });
  const runs = [];
  for (const began = performance.now(); runs.length < 4 || performance.now() - began < 2000;) {
    const soup = new Soup(side, 1);
    const start = performance.now();
    soup.advance(generations);
    runs.push({ seconds: (performance.now() - start) / 1000, population: soup.population() });
    soup.free();
    await new Promise((resolve) => setTimeout(resolve));
  }
  return runs.slice(1).sort((a, b) => a.seconds - b.seconds)[(runs.length - 1) >> 1];
}

/**
 * @param {number} side
 * @returns {number}
 */
function nativePopulation(side) {
  const soup = `${folder}/soup.rle`;
  execFileSync(cli, ["random", "--size", `${side}x${side}`, "--percent", "50", "--seed", "1", "--output", soup]);
  const report = execFileSync(cli, ["run", soup, "--generations", String(GENERATIONS)], { encoding: "utf8" });
  return Number(/population (\d+)/.exec(report)?.[1]);
}

/**
 * @param {string} name
 * @param {string[]} figures
 */
function printRow(name, figures) {
  console.log(name.padEnd(34) + figures.map((figure) => figure.padStart(10)).join(""));
}

const native = readFileSync(0, "utf8");
process.stdout.write(native);
const [script, wasm] = [readFileSync(`${folder}/kernel.js`, "utf8"), [...readFileSync(`${folder}/kernel_bg.wasm`)]];
const browser = await chromium.launch(config.use?.launchOptions);
const page = await browser.newPage();
/** @type {number[]} */
const rates = [];
for (const side of SIDES) {
  const { seconds, population } = await page.evaluate(timeKernel, { script, wasm, side, generations: GENERATIONS });
  if (population !== nativePopulation(side)) throw new Error(`The populations differ at ${side} a side.`);
  rates.push((side * side * GENERATIONS) / seconds);
}
printRow(
  `Chromium ${browser.version()}`,
  rates.map((rate) => rate.toExponential(2).replace("+", "")),
);
await browser.close();
for (const [, level, figures] of native.matchAll(/^B3\/S23, (.+), 1 thread\(s\) +(.+)$/gm)) {
  printRow(
    `  as a share of ${level}`,
    figures.split(/ +/).map((rate, index) => (rates[index] / Number(rate)).toFixed(2)),
  );
}
