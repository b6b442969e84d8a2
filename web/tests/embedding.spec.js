import { readFileSync } from "node:fs";
import { expect, test } from "./game.js";
import { Host } from "./host.js";

const LINK = readFileSync(new URL("../../tests/samples/pattern-link-1.txt", import.meta.url), "utf8").trim();
const FRAGMENT = LINK.slice(LINK.indexOf("#"));

test("an embed leaves the page its wheel and keys until it is clicked, and stores nothing", async ({
  game,
  page,
  host,
}) => {
  const frame = `<iframe src="./${FRAGMENT.replace("pattern=", "embed=")}" width="640" height="420"></iframe>`;
  const blog = `<link rel="icon" href="icon.svg"><body style="height: 5000px"><input autofocus><br>${frame}`;
  host.answer = async (name) => (name === "blog.html" ? blog : Host.read(name));
  await page.goto(`${host.address}blog.html`);
  const embed = page.frameLocator("iframe");
  const [widgets, scrolled] = [embed.locator("#widgets"), () => page.evaluate(() => scrollY)];
  await expect(embed.locator("#cover")).toBeHidden();
  await expect(widgets).toContainText("Generation 0");
  await expect(embed.getByRole("link", { name: "Open in Vivarium" })).toHaveAttribute("href", host.address + FRAGMENT);

  await game.press(".");
  await expect(page.locator("input")).toHaveValue(".");
  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, 40);
  await expect.poll(scrolled).toBe(40);

  await page.mouse.click(300, 200);
  await page.mouse.wheel(0, 40);
  await game.press(".");
  await expect(widgets).toContainText("Generation 1");
  expect(await scrolled()).toBe(40);
  await game.press("Tab");
  await expect(embed.getByRole("link")).toBeFocused();

  const stored = async () => [
    ...(await indexedDB.databases()),
    ...Object.keys(localStorage),
    ...(await caches.keys()),
    ...(await navigator.serviceWorker.getRegistrations()),
  ];
  await page.evaluate(() => document.querySelector("iframe").remove());
  expect(await page.evaluate(stored)).toEqual([]);
});
