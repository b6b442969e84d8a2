import { expect, test } from "./game.js";
import { Host } from "./host.js";

async function fillLargeBoard(game, side) {
  await game.page.setViewportSize({ width: 960, height: 900 });
  await game.open();
  await game.click("Board");
  await game.type("Width", String(side));
  await game.type("Height", String(side));
  await game.click("Fill from seed");
  await expect.poll(async () => (await game.figure("Population")).length).toBeGreaterThan(8);
}

const generation = async (game) => Number((await game.figure("Generation")).replaceAll(",", ""));

test("a large board runs in a worker, rests while hidden, and comes back exact", async ({ game, page }) => {
  await fillLargeBoard(game, 3000);
  const population = await game.figure("Population");
  await game.press(..."+".repeat(10), "p");
  await expect.poll(() => generation(game)).toBeGreaterThan(100);
  expect(page.workers().filter((worker) => worker.url().endsWith("stepper-worker.js"))).toHaveLength(1);

  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await hide(true);
  await game.frames(20);
  const resting = await generation(game);
  await game.frames(20);
  expect(await generation(game)).toBe(resting);
  await hide(false);
  await expect.poll(() => generation(game)).toBeGreaterThan(resting);

  await game.press("i");
  await game.sees(`Generation 0Population ${population}`);
});

test("if the worker cannot be loaded, the page does its work", async ({ game, host }) => {
  host.answer = (name) => (name.endsWith("stepper.wasm.xz") ? Promise.resolve("damaged") : Host.read(name));
  await fillLargeBoard(game, 3000);
  await game.press(..."+".repeat(10), "p");
  await expect.poll(() => generation(game)).toBeGreaterThan(50);
  await game.drop("row.rle", "7o!");
  await game.sees("Population: 7");
});

test("the plane is drawn on, jumps 2^40 generations and steps back", async ({ game, page }) => {
  await game.open();
  await game.click("Clear World", "Board", "Unbounded");
  await game.press("4", "ArrowUp", "Space");
  await game.sees("Population 5");
  await game.type("Go to generation", "2^40");
  await game.sees("Generation 1,099,511,627,776Population 5");
  await game.press("Escape", ",");
  await game.sees("Generation 1,099,511,627,775Population 5");

  const [x, y] = await game.middleOf("Life board");
  const middle = () => page.screenshot({ clip: { x: x - 30, y: y - 30, width: 60, height: 60 } });
  await game.press("g", "f");
  const withGlider = await middle();
  await game.press("Delete");
  await game.sees("Population 0");
  await game.frames();
  expect(await middle()).not.toEqual(withGlider);
});

test("a hunt runs in a worker, opens a find, and keeps its finds after a reload", async ({ game }) => {
  const showHunt = async () => {
    await game.press("Control+k");
    await game.type("Command, world or rule", "hunt");
  };
  await game.open();
  await showHunt();
  await game.click("Start hunting");
  await game.widget("Find: glider").waitFor({ state: "attached" });
  await game.click("Stop hunting", "Commonest first", "Find: block");
  await game.sees("The block is outlined");
  await game.reload();
  await showHunt();
  await game.click("Commonest first");
  await expect(game.widget("Find: glider")).toBeAttached();
});
