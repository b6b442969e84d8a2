// A player in the browser. Widgets are found by the names that a screen reader gets, and used with real input.

import { test as base, expect as hasty } from "@playwright/test";
import { hostFixture } from "./host.js";

/** The limit only turns a hang into a failure. */
const expect = hasty.configure({ timeout: 60_000 });
const DOUBLE_TAP_MILLISECONDS = 500;
const SCENES = ["Play", "Create Your World", "Master the Rules", "Challenges"];
const PAD_BUTTONS = "South East West North LB RB LT RT Select Start L3 R3 Up Down Left Right Home".split(" ");

export class Game {
  constructor(page, host) {
    Object.assign(this, { page, host, errors: [] });
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("request", (request) => {
      if (request.url().startsWith("http") && !request.url().startsWith(host.address)) this.errors.push(request.url());
    });
  }

  async open(link = "") {
    await this.page.goto(this.host.address + link);
    await this.hasStarted();
  }

  /** As a link does that is followed while the game is open. */
  async follow(link) {
    await this.page.evaluate((link) => (location.hash = link), link);
    await this.frames(8);
  }

  async reload() {
    await this.page.reload();
    await this.hasStarted();
  }

  async hasStarted() {
    const cover = this.page.locator("#cover");
    await expect.poll(async () => this.errors.length > 0 || (await cover.isHidden())).toBe(true);
    expect(this.errors).toEqual([]);
    await this.frames();
  }

  /** Enough for an input to reach the screen, however slowly that is drawn. */
  frames(count = 4) {
    return this.page.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  widget(name) {
    return this.page.locator("#widgets").getByLabel(name, { exact: true });
  }

  sees(words) {
    return expect(this.page.locator("#widgets")).toContainText(words);
  }

  async figure(name) {
    const line = this.page.locator("#widgets").getByText(new RegExp(`^${name} `));
    return (await line.textContent()).slice(name.length + 1);
  }

  /** Once it has come to rest. egui measures a new dialog in an unseen frame, with all of it disabled and out of place. */
  async middleOf(name) {
    // A dialog's widgets come after those behind it.
    const widget = this.widget(name).last();
    await expect(widget).not.toHaveAttribute("aria-disabled", "true");
    for (let before; ; await this.frames(2)) {
      // A new layout can replace the element just as it is measured.
      const box = await widget.boundingBox();
      if (!box) continue;
      const { x, y, width, height } = box;
      const middle = [x + width / 2, y + height / 2];
      if (String(middle) === String(before)) return middle;
      before = middle;
    }
  }

  /** With the wheel, until it is well inside the window or can move no further. */
  async scrollTo(name) {
    const { height } = this.page.viewportSize();
    for (let before; ; await this.frames(12)) {
      const [x, y] = await this.middleOf(name);
      if (Math.abs(y - height / 2) < height / 5 || y === before) return;
      before = y;
      await this.page.mouse.move(x, height / 2);
      await this.frames(2);
      await this.page.mouse.wheel(0, y - height / 2);
    }
  }

  /** Never the second of a double click, since the pointer comes from somewhere else. */
  async click(...names) {
    for (const name of names) {
      // In a window of this width, the scenes are in a menu.
      if (SCENES.includes(name) && (await this.widget(name).count()) === 0) await this.click("Scenes");
      const [x, y] = await this.middleOf(name);
      await this.page.mouse.move(x > 50 ? x - 40 : x + 40, y);
      await this.page.mouse.move(x, y);
      await this.frames(2);
      await this.page.mouse.down();
      await this.page.mouse.up();
      await this.frames();
    }
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  async type(field, text) {
    await this.click(field);
    await this.press(...text, "Enter");
  }

  /** Each argument is where the fingers are at one moment. They then lift. */
  async touch(...moments) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    for (const [index, fingers] of [...moments, []].entries()) {
      const hasLanded = fingers.length > (moments[index - 1]?.length ?? 0);
      const type = fingers.length === 0 ? "touchEnd" : hasLanded ? "touchStart" : "touchMove";
      await this.session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
      });
    }
    await this.frames();
  }

  /** Never the second of a double tap. */
  async tap(...names) {
    for (const name of names) {
      await this.page.waitForTimeout(DOUBLE_TAP_MILLISECONDS);
      await this.touch([await this.middleOf(name)]);
    }
  }

  drop(name, text) {
    return this.page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      [name, text],
    );
  }

  /** Takes the preview's usual choice. */
  async accept() {
    await this.middleOf("As a stamp");
    await this.press("Enter");
    await this.sees("Opened ");
  }

  plugInPad() {
    return this.page.evaluate((names) => {
      const buttons = names.map(() => ({ pressed: false, touched: false, value: 0 }));
      const pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
      navigator.getGamepads = () => [pad];
      dispatchEvent(new Event("gamepadconnected"));
    }, PAD_BUTTONS);
  }

  /** A pad is polled, so each change is held until the game has looked. */
  async pressPad(...names) {
    for (const name of names) {
      await this.page.evaluate(async (index) => {
        const [pad] = navigator.getGamepads();
        for (const pressed of [true, false]) {
          pad.buttons[index] = { pressed, touched: pressed, value: Number(pressed) };
          await new Promise((resolve) => (navigator.getGamepads = () => (resolve(), [pad])));
        }
      }, PAD_BUTTONS.indexOf(name));
      await this.frames();
    }
  }
}

export const test = base.extend({
  host: hostFixture,
  game: async ({ page, host }, use) => {
    const game = new Game(page, host);
    await use(game);
    expect(game.errors, "page errors and requests to other hosts").toEqual([]);
  },
});

export { expect };
