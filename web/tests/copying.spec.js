import { expect, test } from "./game.js";

const RLE = /^(#.*\n)*x = 60, y = 44/;

/** Through a paste, which needs no `navigator.clipboard`. */
async function pasted(context) {
  const page = await context.newPage();
  await page.setContent("<textarea autofocus></textarea>");
  await page.locator("textarea").press("Control+v");
  return page.locator("textarea").inputValue();
}

const asOnPlainHttp = () => delete Navigator.prototype.clipboard;

test("copying works on a plain-HTTP host, from the board and from a text field", async ({ game, page, context }) => {
  await page.addInitScript(asOnPlainHttp);
  await game.open();
  await game.press("Control+c");
  await game.sees("Copied the board");
  expect(await pasted(context)).toMatch(RLE);
  await page.bringToFront();
  await game.click("Search");
  await game.press("a", "b", "Control+a", "Control+c");
  await game.frames(10);
  expect(await pasted(context)).toBe("ab");
});

test("a copy is begun within its press, as Safari requires, and nothing is copied of nothing", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    document.execCommand = () => false;
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    navigator.clipboard.write = async ([item]) => {
      if (!["keydown", "pointerup"].includes(globalThis.event?.type)) throw new DOMException("", "NotAllowedError");
      globalThis.written = await (await item.getType("text/plain")).text();
    };
  });
  const written = () => page.evaluate(() => globalThis.written);
  await game.open();
  await game.press("Control+c");
  await game.sees("Copied the board");
  expect(await written()).toMatch(RLE);
  await game.press("Control+s");
  await game.click("Copy link");
  await game.sees("Copied a link");
  await game.press("Delete", "Control+c");
  await game.sees("the board has no live cells");
  expect(await written()).toContain("#v=1&pattern=");
});

test("where the browser will not copy, the text is shown and the game does not say that it did", async ({
  game,
  page,
}) => {
  await page.addInitScript(asOnPlainHttp);
  await page.addInitScript(() => (document.execCommand = () => false));
  await game.open();
  await game.press("Control+c");
  await expect(page.locator("#copying textarea")).toHaveValue(RLE);
  await page.locator("#copying").getByRole("button", { name: "Close" }).click();
  await game.sees("Nothing was copied");
  await game.press("Control+c");
  await page.locator("#copying textarea").press("Control+c");
  await page.keyboard.press("Escape");
  await game.sees("Copied the board");
});
