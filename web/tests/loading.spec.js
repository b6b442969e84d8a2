import { expect, test } from "./game.js";
import { Host } from "./host.js";

const isGame = (name) => name.endsWith("game.wasm.xz");
const isKept = (page, release) =>
  page.evaluate(
    async (release) =>
      (await navigator.serviceWorker.ready).active.state === "activated" &&
      !(await navigator.serviceWorker.ready).installing &&
      (await caches.keys()).some((name) => name.includes(release)),
    release,
  );

test("progress is real, and a download that breaks off says so", async ({ page, host }) => {
  let breakOff;
  host.answer = async (name, response) => {
    const body = await Host.read(name);
    if (!isGame(name)) return body;
    response.write(body.subarray(0, body.length / 2));
    await new Promise((resolve) => (breakOff = resolve));
    response.destroy();
  };
  await page.goto(host.address);
  const share = () => page.getByRole("progressbar").evaluate((bar) => bar.value);
  await expect.poll(share).toBeGreaterThan(0.3);
  expect(await share()).toBeLessThan(0.7);
  breakOff();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await expect(page.getByRole("button", { name: "Reload" })).toBeVisible();
});

test("a living board shows while the game is still on its way", async ({ page, host }) => {
  host.answer = (name) => (isGame(name) ? new Promise(() => {}) : Host.read(name));
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto(host.address);
  const pictures = new Set();
  const look = () => page.locator("#cover canvas").evaluate((canvas) => canvas.toDataURL());
  await expect.poll(async () => pictures.add(await look()).size).toBeGreaterThan(2);
});

test("a missing script is reported too", async ({ page, host }) => {
  host.answer = (name) => Host.read(name.replace("game.js", "missing.js"));
  await page.goto(host.address);
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
});

test("a browser with no WebGL 2 is told so", async ({ page, host }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(host.address);
  await expect(page.getByRole("alert")).toContainText("needs WebGL 2");
});

for (const [fault, spoil] of Object.entries({
  "is cut short": (body) => body.subarray(0, -20),
  "is damaged": (body) => body.fill(0, 5000, 5010),
  "is a page in its place": () => "<!doctype html><p>There is no such file.",
})) {
  test(`a download that ${fault} says so`, async ({ page, host }) => {
    host.answer = async (name) => (isGame(name) ? spoil(await Host.read(name)) : Host.read(name));
    await page.goto(host.address);
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  });
}

test("a game that loses its GPU says that it has stopped", async ({ game, page }) => {
  await game.open();
  expect(game.errors).toEqual([]);
  page.removeAllListeners("pageerror").removeAllListeners("console");
  await page
    .locator("#game")
    .evaluate((it) => it.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await expect(page.getByRole("alert")).toContainText("The game has stopped");
});

test("it picks up a new release, and plays that offline, though the host sends Vary", async ({ game, page, host }) => {
  await game.open();
  await expect.poll(() => isKept(page, "release-")).toBe(true);
  host.answer = async (name, response) => {
    // A cache refuses such a response as it is.
    response.setHeader("Vary", "*");
    const body = await Host.read(name.replace("newer-", "release-"));
    return /\/|png$/.test(name) ? body : String(body).replaceAll("release-", "newer-");
  };
  await game.reload();
  expect(await page.content()).toContain("newer-");
  await expect.poll(() => isKept(page, "newer-")).toBe(true);
  host.stop();
  await game.reload();
  expect(await page.content()).toContain("newer-");
  await game.press(".");
  await game.sees("Generation 1");
});

for (const [state, spoil] of Object.entries({
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  blocked: () => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  },
})) {
  test(`when storage is ${state} there is a notice, and play goes on`, async ({ game, page }) => {
    await page.addInitScript(spoil);
    await game.open("#v=1&challenge=neighbours");
    await game.press("2");
    await game.sees(`this browser's storage is ${state}`);
    await game.sees("Solved!");
  });
}
