import { expect, test } from "./game.js";

test("a newcomer draws on a living board, and solves a puzzle with two more presses", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.open();
  await expect.poll(async () => Number(await game.figure("Generation"))).toBeGreaterThan(3);
  await game.click("Life board");
  await game.middleOf("Undo");
  await game.middleOf("Pause");
  await game.click("Play a puzzle");
  await game.sees("Hit the target!");
  await game.click("Life board");
  await game.sees("Solved!");
});

test("the mouse draws and runs, and the wheel and Space leave the page alone", async ({ game, page }) => {
  await game.open();
  await game.click("Clear World");
  const [x, y] = await game.middleOf("Life board");
  const empty = await page.screenshot({ clip: { x: x - 40, y: y - 40, width: 80, height: 80 } });
  await page.mouse.move(x - 5, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + 13, y + 5, { steps: 3 });
  await page.mouse.up();
  await page.mouse.move(x + 150, y + 150);
  await game.sees("Population 3");
  await game.frames();
  expect(await page.screenshot({ clip: { x: x - 40, y: y - 40, width: 80, height: 80 } })).not.toEqual(empty);
  await game.click("Run");
  await expect.poll(async () => Number(await game.figure("Generation"))).toBeGreaterThan(3);
  await game.sees("Population 3");

  await page.evaluate(() => {
    window.stopped = [];
    const note = (event) => event.defaultPrevented && window.stopped.push(event.key ?? event.type);
    ["keydown", "wheel"].forEach((kind) => addEventListener(kind, note));
  });
  await page.mouse.wheel(0, 100);
  await game.press("Space", "F5", "F12", "Control+r", "Control+l", "Alt+ArrowLeft", "Control+z");
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Control",
    code: "ControlLeft",
    modifiers: 2,
  });
  await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "ы", code: "KeyS", modifiers: 2 });
  await game.middleOf("Download");
  expect(await page.evaluate(() => window.stopped)).toEqual(["wheel", " ", "z", "ы"]);
});

test("the keyboard finishes a quiz problem", async ({ game, page }) => {
  await game.open();
  await game.press("Shift+M", "ArrowUp", "ArrowDown", "Space");
  await expect(page.getByRole("status")).toHaveText("Cell 3, 3: alive, marked");
  await game.press("c");
  await expect(page.getByRole("status")).toContainText("Right! This is the next generation.");
});

test("a pad finishes a challenge, and a reload finds progress, designs and settings kept", async ({ game }) => {
  await game.open("#v=1&scene=create");
  await game.press("ArrowUp", "Space");
  await game.click("Keep");
  await game.type("Name", "dot");
  await game.press("g");
  await game.follow("#v=1&challenge=neighbours");
  await game.plugInPad();
  await game.frames();
  await game.pressPad("Select", "Right", "Right", "South");
  await game.sees("Solved!");
  await game.sees("South: Press");

  await game.reload();
  await game.click("Chapter map");
  await expect(game.widget("How many neighbours?, solved")).toBeAttached();
  await game.click("Close", "Play");
  await expect(game.widget("Open dot")).toBeAttached();
  await game.click("View");
  await expect(game.widget("Grid lines")).not.toBeChecked();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });

  test("one finger draws, two pinch, and a field opens the phone's keyboard", async ({ game, page }) => {
    await game.open();
    await game.tap("Clear World");
    const [x, y] = await game.middleOf("Life board");
    const cellsDrawn = async (y) => {
      const before = Number(await game.figure("Population"));
      await game.touch([[x - 60, y]], [[x, y]], [[x + 60, y]]);
      return Number(await game.figure("Population")) - before;
    };
    const wide = await cellsDrawn(y - 50);
    const apart = (reach) => [-reach, reach].map((offset) => [x + offset, y]);
    await game.touch([[x - 30, y]], apart(30), apart(60), apart(90));
    expect(Number(await game.figure("Population"))).toBe(wide);
    expect(wide / (await cellsDrawn(y + 50))).toBeCloseTo(3, 0);

    await game.tap("Panel", "Cursor", "Column");
    await expect(page.getByRole("dialog").getByLabel("Column")).toBeFocused();
    await page.keyboard.type("25\n");
    await expect(game.widget("Column")).toHaveText("25");
    await game.sees("Cell 25, ");
  });

  test("the canvas follows the window and the pixel ratio", async ({ game, page }) => {
    await game.open();
    await page.setViewportSize({ width: 640, height: 360 });
    await expect.poll(async () => (await game.middleOf("Panel"))[0]).toBeGreaterThan(500);
    expect(await page.locator("#game").evaluate(({ width, height }) => [width, height])).toEqual([1280, 720]);
  });
});

test("a link opens a challenge or a set, and the address follows the game", async ({ game, page }) => {
  await game.open("#v=1&challenge=tub");
  await game.sees("The tub");
  await game.click("Skip");
  await expect(page).toHaveURL(/#v=1&challenge=boat$/);
  await page.evaluate(() => (location.hash = "v=1&set=A4821-10D"));
  await game.sees("Problem 1 of 10");
});

test("a teacher copies a link, prints a worksheet and chooses a pack", async ({ game, page, context, host }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 960, height: 720 });
  await game.open("#v=1&scene=quiz");
  await game.click("For a class", "Teacher's desk");
  await game.type("Set seed", "4821");
  await game.type("Problems", "10");
  await game.click("Copy link");
  await game.scrollTo("Print worksheet");
  await game.click("Print worksheet");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${host.address}#v=1&set=A4821-10D`);
  await expect(page.frameLocator("iframe").locator("body")).toContainText("A4821-10D");

  await game.click("Close", "Challenges", "Chapter map");
  await game.scrollTo("Choose a file");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.click("Choose a file")]);
  await chooser.setFiles({ name: "list.ron", mimeType: "text/plain", buffer: Buffer.from("milk, eggs") });
  await game.sees("Could not open list.ron");
});

test("Back and Forward go through the scenes that were visited", async ({ game, page }) => {
  await game.open();
  await game.click("Master the Rules");
  await game.sees("Level 1");
  await game.follow("v=1&challenge=glider-far");
  await game.sees("Long range");
  await game.click("Create Your World");
  await expect(page).toHaveURL(/scene=create$/);
  for (const words of ["Long range", "Level 1", "Grid 60x44"]) {
    await page.goBack();
    await game.sees(words);
  }
  await page.goForward();
  await game.sees("Level 1");
});
