import { expect, test } from "./game.js";
import { Host } from "./host.js";

/** The page goes away during the press, so this cannot wait for frames as a click does. */
async function switchTo(game, name) {
  const [x, y] = await game.middleOf(`Play as ${name}`);
  await game.page.mouse.move(x, y);
  await game.frames(2);
  await Promise.all([game.page.waitForEvent("load"), game.page.mouse.click(x, y)]);
  await game.hasStarted();
}

test("a second player has their own work and language, and a name's font is fetched", async ({ game, page, host }) => {
  const fetched = [];
  host.answer = (name) => (fetched.push(name), Host.read(name));
  const extras = () => fetched.filter((name) => /^fonts\/|\.ftl/.test(name)).map((name) => name.split("/")[1]);
  const [root, widgets] = [page.locator("html"), page.locator("#widgets")];

  await game.open();
  await game.follow("#v=1&challenge=neighbours");
  await game.click("2");
  await game.sees("Solved!");
  await game.press("Control+k", ..."profiles", "Enter");
  await game.type("New player", "b");
  await switchTo(game, "b");
  expect(page.url()).toBe(host.address);
  await expect(widgets).not.toContainText("Who is playing?");
  expect(extras()).toEqual([]);

  await game.drop("name.rle", "#N 李明\n3o!");
  await game.accept();
  await expect.poll(extras).toEqual(["WenQuanYiMicroHei.xz"]);
  await game.click("Help", "Language", "Español");
  await expect(root).toHaveAttribute("lang", "es");
  expect(extras()).toEqual(["WenQuanYiMicroHei.xz", "es.ftl.xz"]);

  // Both have been kept, so neither is asked for again.
  await page.goto("about:blank");
  await game.open("#v=1&scene=challenges");
  await expect(root).toHaveAttribute("lang", "es");
  expect(extras()).toHaveLength(2);

  // The focus is on the player who played last, and the first player is above them.
  await game.press("ArrowUp");
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
  await game.hasStarted();
  await expect(root).toHaveAttribute("lang", "en");
  await game.sees("Corners count too");
});
