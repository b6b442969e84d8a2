import { readFile } from "node:fs/promises";
import { expect, Game, test } from "./game.js";

const sample = (path) => readFile(new URL(`../../${path}`, import.meta.url));

/** Holds up every write to IndexedDB until the page is gone, as a slow disk might. */
const stallStorage = (page) =>
  page.evaluate(async () => {
    for (const name of ["vivarium", "vivarium-records"]) {
      const database = await new Promise(
        (resolve) => (indexedDB.open(name).onsuccess = (it) => resolve(it.target.result)),
      );
      const [first] = database.objectStoreNames;
      const store = database.transaction([...database.objectStoreNames], "readwrite").objectStore(first);
      (function ask() {
        store.count().onsuccess = ask;
      })();
    }
  });

/** A page that shares the game's storage. It names an icon, so that the browser asks for none. */
async function openBlankPage(page, host) {
  const address = `${host.address}blank`;
  await page.route(address, (route) =>
    route.fulfill({ contentType: "text/html", body: "<link rel=icon href=data:,>" }),
  );
  await page.goto(address);
}

const leftovers = (page) => page.evaluate(() => Object.keys(localStorage));

/** Accepts each question about closing, and counts them. */
function questionsOf(page) {
  const questions = [];
  page.on("dialog", (dialog) => (questions.push(dialog.type()), dialog.accept()));
  return questions;
}

async function choose(game, name, buffer) {
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.click("Restore a backup")]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
}

for (const edges of ["Wrapped", "Unbounded"]) {
  test(`an edit in a run outlives a reload straight after it, with edges ${edges}`, async ({ game, page }) => {
    const questions = questionsOf(page);
    await game.open();
    await game.press("Delete");
    await game.click("Board", edges);
    await stallStorage(page);
    await game.press("ArrowUp", "Space", "ArrowLeft", "Space", "ArrowLeft", "Space", ".", ".");
    await game.sees("Generation 2Population 3");
    await game.press("ArrowLeft", "Space", "p");
    await game.sees("Population 6");
    await game.reload();
    await game.sees("Population 6");
    await game.click("Recall Initial");
    await game.sees(`Generation 0Population 4`);
    await game.sees(`Edges ${edges}`);
    await expect.poll(() => leftovers(page)).toEqual([]);
    await game.click("Files", "My boards");
    await expect(page.locator("#widgets").getByLabel(/^Board \d+: /)).toHaveCount(1);
    expect(questions).toEqual([]);
  });
}

test("a drawing, a world and a solution outlive closing the tab", async ({ game, page, context, host }) => {
  await game.open();
  await stallStorage(page);
  await game.click("Create Your World");
  await game.press("ArrowUp", "Space", "ArrowLeft", "Space");
  await game.click("Load this World");
  await game.follow("#v=1&challenge=neighbours");
  await game.click("2");
  await game.sees("Solved!");
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);

  const next = new Game(await context.newPage(), host);
  await next.open();
  await next.sees("Population 2");
  await next.click("Create Your World");
  await next.sees("Population 2");
  await next.click("Challenges");
  await expect(next.widget("How many neighbours?, solved")).toBeAttached();
  expect(next.errors).toEqual([]);
});

test("closing asks first while an edit is too large to be stored in time, and not after", async ({ game, page }) => {
  const questions = questionsOf(page);
  await page.setViewportSize({ width: 960, height: 900 });
  await game.open();
  await game.click("Board");
  await game.type("Width", "7000");
  await game.type("Height", "7000");
  await game.sees("Grid 7000x7000");
  await stallStorage(page);
  await game.click("Fill from seed");
  await expect.poll(async () => (await game.figure("Population")).length).toBeGreaterThan(8);
  await game.reload();
  expect(questions).toEqual(["beforeunload"]);
});

test("two tabs that change one record at once lose nothing, and each shows the other's", async ({ game, context }) => {
  const other = new Game(await context.newPage(), game.host);
  for (const tab of [game, other]) {
    await tab.open("#scene=create");
    // The second tab opens on the first one's drawing, so it toggles another cell.
    await tab.press("ArrowUp", ...(tab === other ? ["ArrowLeft"] : []), "Space");
    await tab.click("Keep");
  }
  // Both changes are made while neither can be stored.
  const third = await context.newPage();
  await openBlankPage(third, game.host);
  await stallStorage(third);
  await game.type("Name", "a");
  await other.type("Name", "b");
  await third.close();
  for (const tab of [game, other]) {
    await expect.poll(() => leftovers(tab.page)).toEqual([]);
    await expect(async () => {
      await tab.press("Shift");
      await expect(tab.page.locator("#widgets").getByLabel(/^Rename [ab]$/)).toHaveCount(2);
    }).toPass();
  }
});

test("what the first release stored opens whole", async ({ game, page, host }) => {
  const records = ["designs", "progress"].map(async (name) => [name, await sample(`tests/samples/${name}-1.json`)]);
  const texts = (await Promise.all(records)).map(([name, bytes]) => [name, String(bytes)]);
  const [file, card] = await Promise.all(["json", "card"].map((part) => sample(`tests/samples/board-1.${part}`)));
  await openBlankPage(page, host);
  await page.evaluate(
    async ([texts, file, card]) => {
      for (const [name, text] of texts) localStorage.setItem(`vivarium/${name}`, text);
      const [request, key] = [indexedDB.open("vivarium", 1), "1798000000000-0000abcd-00000000"];
      const bytes = new TextEncoder().encode(file);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("cards").put({ key, bytes: bytes.length, card }, key);
        request.result.createObjectStore("boards").put(bytes, key);
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
    },
    [texts, String(file), String(card)],
  );
  await game.open();
  await expect.poll(() => leftovers(page)).toEqual([]);
  await game.reload();
  await game.sees("Generation 1Population 3");
  await expect(game.widget("Open Zoë's glider")).toBeAttached();
  await game.click("Master the Rules");
  await game.sees("Problem 3 of 10");
  await game.click("For a class");
  await game.sees("You are doing set A4821-10D");
});

test("version 1 of what a closed page leaves behind opens whole", async ({ game, page, host }) => {
  const entries = JSON.parse(await sample("tests/samples/closed-page-1.json"));
  await openBlankPage(page, host);
  await page.evaluate((entries) => Object.assign(localStorage, entries), entries);
  await game.open();
  await game.sees("Generation 5");
  await game.sees("B36/S23");
  await expect(game.widget("Open Row")).toBeAttached();
  await expect.poll(() => leftovers(page)).toEqual([]);
});

test("a desktop's backup is restored, and the browser's own outlives its storage", async ({ game, page, browser }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (globalThis.hasAsked = true)));
  await game.open();
  await game.press("Delete", "ArrowUp", "Space", "Escape");
  await expect.poll(() => page.evaluate(() => globalThis.hasAsked)).toBe(true);
  await game.click("Files", "My boards", "Backup");
  await choose(game, "backup.vivarium", await sample("tests/samples/backup-1.vivarium"));
  await game.sees("It added 1 board");
  await game.click("Files", "My boards", "More for board 2", "Duplicate");
  await game.middleOf("Board 1: Copy of Plane");
  await game.click("Backup");
  const [download] = await Promise.all([page.waitForEvent("download"), game.click("Back up everything")]);
  const bytes = await readFile(await download.path());
  await page.close();

  const fresh = new Game(await browser.newPage({ viewport: { width: 960, height: 600 } }), game.host);
  await fresh.open();
  await fresh.click("Files", "My boards", "Backup");
  await choose(fresh, download.suggestedFilename(), bytes);
  await fresh.sees("It added 3 boards");
  await fresh.click("Files", "My boards", "Board 1: Copy of Plane");
  await fresh.sees("Generation 1Population 5");
  await expect(fresh.widget("Open Wink")).toBeAttached();
  await fresh.page.close();
});
