import { readdir, readFile } from "node:fs/promises";
import { expect, Game, test } from "./game.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const permissions = ["clipboard-read", "clipboard-write"];
const clipboard = (game) => game.page.evaluate(() => navigator.clipboard.readText());

/** Returns a function that gives a message of one line, in Spanish. */
async function spanish() {
  const folder = new URL("../../locales/es/", import.meta.url);
  const files = await Promise.all((await readdir(folder)).map((name) => readFile(new URL(name, folder), "utf8")));
  return (id) => files.join("\n").match(new RegExp(`^${id} = (.*)$`, "m"))[1];
}

/** Applies the tool with the cursor. Columns and rows count from 1, as they do in the status line. */
async function applyAt(game, ...cells) {
  const readout = game.page.locator("#widgets").getByText(/^\S+ \d+, \d+: /);
  for (const [column, row] of cells) {
    await game.press("ArrowUp", "ArrowDown");
    const [x, y] = (await readout.first().textContent()).match(/\d+/g).map(Number);
    const steps = (count, ways) => Array(Math.abs(count)).fill(ways[Number(count > 0)]);
    await game.press(...steps(column - x, ["ArrowLeft", "ArrowRight"]), ...steps(row - y, ["ArrowUp", "ArrowDown"]));
    await game.press("Space");
  }
}

const [LEFT, MIDDLE, RIGHT, ABOVE, BELOW] = [[6, 6], [7, 6], [8, 6], [7, 5], [7, 7]]; // prettier-ignore

test("a teacher's pack is solved in Spanish on a phone, and the class table names the misconception", async ({
  game: teacher,
  context,
  browser,
  host,
}) => {
  test.slow();
  await context.grantPermissions(permissions);
  await teacher.page.setViewportSize({ width: 960, height: 720 });
  await teacher.open("#v=1&scene=create");
  await teacher.click("Make a challenge");
  const solutions = {
    "Find the period": () => teacher.type("Your answer", "2"),
    "Make it vanish": () => applyAt(teacher, MIDDLE).then(() => teacher.click("Check Answer")),
    "What comes next?": () => applyAt(teacher, LEFT, RIGHT, ABOVE, BELOW).then(() => teacher.click("Check Answer")),
  };
  for (const [index, [task, solve]] of Object.entries(solutions).entries()) {
    if (index > 0) await teacher.click("Pack", "Add a challenge");
    await applyAt(teacher, LEFT, MIDDLE, RIGHT);
    await teacher.click("Task", "Choose the task", task, "Solve it");
    await solve();
    await teacher.click("Back to the editor");
  }
  await teacher.click("Pack", "Copy link");
  await expect.poll(() => clipboard(teacher)).toContain("packdata=");

  const [es, device] = [await spanish(), await browser.newContext({ ...PHONE, locale: "es-ES", permissions })];
  const pupil = new Game(await device.newPage(), host);
  await pupil.open((await clipboard(teacher)).slice(host.address.length));
  const answer = async (label, text) => {
    await pupil.scrollTo(label);
    await pupil.tap(label);
    await expect(pupil.page.getByRole("dialog").getByLabel(label)).toBeFocused();
    await pupil.page.keyboard.type(`${text}\n`);
  };
  await answer(es("course-your-answer"), "2");
  await pupil.tap(es("course-next"));
  await applyAt(pupil, MIDDLE);
  await pupil.tap(es("course-check"), es("course-next"));
  await applyAt(pupil, LEFT, RIGHT);
  await pupil.tap(es("course-check"), es("command-map"));
  const handIn = await pupil.page
    .locator("#widgets")
    .getByLabel(/: My challenges$/)
    .first()
    .getAttribute("aria-label");
  await pupil.tap(handIn);
  await answer(es("course-your-name"), "Íñigo");
  await pupil.scrollTo(es("part-copy-link"));
  await pupil.tap(es("part-copy-link"));
  await expect.poll(() => clipboard(pupil)).toContain("result=");

  await teacher.follow((await clipboard(pupil)).slice(host.address.length));
  await teacher.sees("Íñigo");
  await teacher.sees("2 of 3");
  await teacher.sees("Forgets births (1)");
  expect(pupil.errors).toEqual([]);
  await device.close();
});
