import { test } from "./game.js";

test("a set keeps its hints through a reload, and its result through practice and the link", async ({ game, page }) => {
  await game.open("#v=1&set=A4821-5X");
  await game.sees("Problem 1 of 5");
  await game.press("n", "n", "h", "h", "h");
  await game.sees("Look at column");
  await game.reload();
  await game.sees("Problem 3 of 5");
  await game.sees("Look at column");
  await game.press("n", "n", "n");
  await game.sees("Hints used: 3.");

  await game.scrollTo("Back to practice");
  await game.click("Back to practice");
  await game.sees("Level 1");
  await page.evaluate(() => (location.hash = "v=1&set=A4821-5X"));
  await game.sees("Hints used: 3.");
});

test("a double click on Next Problem goes on by one", async ({ game, page }) => {
  await game.open("#v=1&set=A4821-5X");
  await game.sees("Problem 1 of 5");
  await page.mouse.move(...(await game.middleOf("Next Problem")));
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await game.frames(1);
  }
  await game.frames(8);
  await game.sees("Problem 2 of 5");
});
