import { mkdir, readFile, writeFile } from "node:fs/promises";
import { expect, Game, test } from "./game.js";

const GLIDER = "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** The text of each saved board, oldest first. */
const saves = (page) =>
  page.evaluate(async () => {
    const answerTo = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answerTo(indexedDB.open("vivarium"));
    const files = await answerTo(database.transaction("boards").objectStore("boards").getAll());
    database.close();
    return files.map((file) => new TextDecoder().decode(file));
  });

const hasSaved = (page, words) => expect.poll(async () => (await saves(page)).at(-1) ?? "").toContain(words);

test("a file is chosen or dropped, previewed and opened, and a bad one is refused by name", async ({ game, page }) => {
  await game.open();
  await game.click("Files");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.click("Choose a file")]);
  await chooser.setFiles({ name: "a.rle", mimeType: "text/plain", buffer: Buffer.from(GLIDER) });
  await game.accept();
  await game.sees("Population 5");

  await game.drop("row.cells", "OOOOOOO");
  await game.accept();
  await game.sees("Population 7");
  await game.drop("bad.rle", "x = 3, y = 1\n3?!");
  await game.sees("Line 2, column 2");
  await game.press("Escape");
  await game.drop("list.ron", "milk, eggs");
  await game.sees("Could not open list.ron");
});

test("a pattern is pasted by key, into the box and by button, and a selection is copied", async ({ game, context }) => {
  const { page } = game;
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open();
  await page.evaluate((text) => navigator.clipboard.writeText(text), GLIDER);
  await game.press("Control+v");
  await game.accept();
  await game.sees("Population 5");

  await page.evaluate(() => navigator.clipboard.writeText("#N Block\nx = 2, y = 2\n2o$2o!"));
  await game.click("Files", "Paste RLE");
  await game.press("Control+v");
  await game.click("Open text");
  await game.accept();
  await game.sees("Population 4");

  await page.evaluate(() => navigator.clipboard.writeText("xp2_7"));
  await game.click("Files", "Open clipboard");
  await game.accept();
  await game.press("Control+a", "r");
  await game.sees("3x1 selected");
  await game.press("Control+c");
  await expect.poll(() => clipboard(page)).toBe("x = 3, y = 1, rule = B3/S23\n3o!\n");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a pattern that is pasted into the box keeps its lines", async ({ game, page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await game.open();
    await page.evaluate((text) => navigator.clipboard.writeText(text), GLIDER);
    await game.touch([[1, 1]]);
    await game.tap("Files", "Paste RLE");
    await expect(page.locator("#question input")).toBeFocused();
    await page.keyboard.press("Control+v");
    await game.sees("Population: 5");
    await game.tap("On the plane");
    await game.sees("Opened Glider");
  });
});

test("the board is downloaded as text and as a picture", async ({ game, page }) => {
  await game.open();
  await game.drop("a.rle", GLIDER);
  await game.accept();
  await game.press(".", ".", ".", ".");
  const download = async (format) => {
    await game.press("Control+s");
    await game.click(format);
    const [file] = await Promise.all([page.waitForEvent("download"), game.click("Download")]);
    return [file.suggestedFilename(), await readFile(await file.path(), "latin1")];
  };
  expect(await download("RLE")).toEqual(["glider.rle", `#CXRLE Pos=1,1 Gen=4\n${GLIDER}`]);
  expect(await download("GIF")).toEqual(["glider.gif", expect.stringMatching(/^GIF89a/)]);
});

test("a link opens its pattern without losing the board that was there", async ({ game, page, context, host }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open();
  await game.drop("a.rle", "#N Shared\nx = 3, y = 1, rule = B36/S23:P9,7\n3o!");
  await game.accept();
  await game.press("Control+s");
  await game.click("Copy link");
  await expect.poll(() => clipboard(page)).toContain(`${host.address}#v=1&pattern=`);
  const link = await clipboard(page);
  await game.drop("a.rle", GLIDER);
  await game.sees("Population: 5");
  await game.accept();
  await hasSaved(page, "Glider");

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("about:blank");
  await game.open(link.slice(host.address.length));
  await game.middleOf("Pause");
  await game.sees("Grid 9x7Edges FiniteRule B36/S23");
  await expect.poll(() => page.url()).toBe(host.address);
  await game.press("p", "{");
  await game.sees("Population 5");
  await game.reload();
  await game.click("Tab 2: Shared");
  await game.sees("Rule B36/S23");
});

test("a folder is browsed, and a pattern in it finds its rule file", async ({ game, page }, info) => {
  const folder = info.outputPath("Mine");
  await mkdir(folder, { recursive: true });
  await writeFile(`${folder}/a.rle`, GLIDER);
  await writeFile(`${folder}/b.rle`, "x = 2, y = 1, rule = Fade\nAB!");
  const table = "n_states:3\nneighborhood:oneDimensional\nsymmetries:none\n1,0,0,2\n";
  await writeFile(`${folder}/Fade.rule`, `@RULE Fade\n@TABLE\n${table}`);
  await game.open();
  await game.click("Files");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.click("Choose a folder")]);
  await chooser.setFiles(folder);
  await game.sees("2 patterns in Mine");
  await game.click("Preview b.rle");
  await game.accept();
  await game.sees("Rule Fade");
  await game.middleOf("Eyedropper");
});

test("the board outlives a reload, and two tabs keep each other's", async ({ game, page, context, host }) => {
  await game.open();
  await game.press("Delete", "4", "ArrowUp", "Space", "Escape", ".", ".");
  await hasSaved(page, '"generation":"2"');
  await game.reload();
  await game.sees("Generation 2Population 5");

  const other = new Game(await context.newPage(), host);
  await other.open();
  await other.press(".", ".", ".");
  await hasSaved(page, '"generation":"5"');
  await other.page.close();
  await game.press(",");
  await hasSaved(page, '"generation":"1"');
  await game.click("Files", "My boards", "Board 2: Untitled board");
  await game.sees("Generation 5Population 5");
});

test("storage that is full is reported, closing asks first, and the board is still there", async ({ game, page }) => {
  await game.open();
  await game.press("ArrowUp", "Space", "Escape", ".");
  await hasSaved(page, '"generation":"1"');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await game.press(".");
  await game.sees("This board is not being saved: this browser's storage is full");
  await game.middleOf("See what takes the space");
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.accept());
  await game.reload();
  await asked;
  await game.sees("Generation 2P");
});

test("a pattern is identified and counted, and its fate is told", async ({ game }) => {
  await game.open();
  await game.drop("r.rle", "b2o$2o$bo!");
  await game.accept();
  await game.press("Shift+I");
  await game.sees("It leaves 8 blocks, 6 gliders");
  await game.click("Board");
  await game.type("Go to generation", "1103");
  await game.sees("Settled from generation 1,103");
  await game.press("Escape", "c");
  await expect(game.widget("4 beehives")).toBeAttached();
});
