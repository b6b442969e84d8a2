// A player in a browser that is driven by WebDriver. Like `tests/game.js`, it finds widgets by their names.

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { test as base, expect as hasty } from "@playwright/test";
import { hostFixture } from "../tests/host.js";
import { DRIVERS } from "./drivers.js";

export const expect = hasty.configure({ timeout: 90_000 });
const KEYS = { Control: "\uE009", Enter: "\uE006" };

class Player {
  constructor(send, folder) {
    Object.assign(this, { send, folder });
  }

  evaluate(work, ...args) {
    return this.send("execute", { script: `return (${work})(...arguments)`, args });
  }

  async open(url) {
    await this.send("navigate", { url });
    await this.hasStarted();
  }

  async reload() {
    await this.send("refresh", {});
    await this.hasStarted();
  }

  async hasStarted() {
    const cover = () => (document.querySelector("#cover").hidden ? "" : document.querySelector("#cover p").textContent);
    await expect.poll(() => this.evaluate(cover)).toBe("");
    await this.frames();
  }

  frames(count = 6) {
    return this.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  sees(words) {
    return expect.poll(() => this.evaluate(() => document.querySelector("#widgets").textContent)).toMatch(words);
  }

  /** Once it has come to rest. */
  async middleOf(name) {
    const find = (name) => {
      const widget = [...document.querySelectorAll("#widgets > :not([aria-disabled=true])")].findLast(
        (it) => it.ariaLabel === name,
      );
      const box = widget?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    };
    let middle;
    await expect(async () => {
      middle = await this.evaluate(find, name);
      await this.frames(3);
      expect(middle, name).toBeTruthy();
      expect(await this.evaluate(find, name)).toEqual(middle);
    }).toPass({ timeout: 90_000 });
    return middle;
  }

  /** Presses at the first place, and lets go at the last. */
  async drag(first, ...rest) {
    const move = ([x, y]) => ({ type: "pointerMove", x, y });
    const use = async (...actions) => {
      await this.send("act", { actions: [{ type: "pointer", id: "mouse", actions }] });
      await this.frames();
    };
    await use(move([first[0] + (first[0] > 50 ? -40 : 40), first[1]]), move(first));
    await use({ type: "pointerDown", button: 0 }, ...rest.map(move), { type: "pointerUp", button: 0 });
  }

  async click(...names) {
    for (const name of names) await this.drag(await this.middleOf(name));
  }

  /** Holds the keys down together. */
  async press(...keys) {
    const each = (type, keys) => keys.map((key) => ({ type, value: KEYS[key] ?? key }));
    const actions = [...each("keyDown", keys), ...each("keyUp", keys.toReversed())];
    await this.send("act", { actions: [{ type: "key", id: "keyboard", actions }] });
    await this.frames();
  }
}

export const test = base.extend({
  host: hostFixture,
  player: async ({ host }, use, { project }) => {
    const folder = await mkdtemp(`${tmpdir()}/vivarium-`);
    // The host answers for every other name, so nothing leaves this computer.
    const address = new URL(host.address).host;
    const proxy = { proxyType: "manual", httpProxy: address, sslProxy: address, noProxy: ["127.0.0.1"] };
    const { send, stop } = await DRIVERS[project.name](folder, { proxy });
    try {
      await send("resize", { width: 1100, height: 760 });
      await use(new Player(send, folder));
    } finally {
      stop();
      await rm(folder, { recursive: true, force: true, maxRetries: 5 });
    }
  },
});
