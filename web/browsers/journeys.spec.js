import { readFile, writeFile } from "node:fs/promises";
import { Host } from "../tests/host.js";
import { expect, test } from "./player.js";

const GLIDER = "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

async function drawBlinker(player) {
  await player.click("Pause", "Clear World");
  const [x, y] = await player.middleOf("Life board");
  await player.drag([x - 5, y + 5], [x + 8, y + 5], [x + 20, y + 5]);
  await player.sees("Population 3");
}

test("a drawing runs, on a grid and on the plane, and outlives a reload", async ({ player, host }) => {
  await player.open(host.address);
  await player.sees(/Generation [1-9]/);
  await drawBlinker(player);
  await player.click("Board", "Unbounded", "Run");
  await player.sees(/Generation [1-9]/);
  await player.press("p");
  await player.reload();
  await player.sees("Population 3");
  await player.sees("Edges Unbounded");
});

test("a challenge is solved, Back leaves it, and a reload finds it solved", async ({ player, host }) => {
  await player.open(host.address);
  await player.click("Play a puzzle");
  await player.sees("Hit the target!");
  await player.click("Life board");
  await player.sees("Solved!");
  await player.evaluate(() => history.back());
  await player.sees("Population");
  await player.reload();
  await player.evaluate(() => (location.hash = "v=1&scene=challenges"));
  await player.click("Chapter map");
  await player.sees(/1 of \d+/);
});

test("a file is opened and saved", async ({ player, host }, { project }) => {
  await player.open(host.address);
  // A driver can fill only a chooser that is in the page, and WebKit's cannot take a download.
  await player.evaluate((takesDownloads) => {
    HTMLInputElement.prototype.click = function () {
      window.chooser = navigator.userActivation.isActive && document.body.appendChild(this);
    };
    if (takesDownloads) return;
    HTMLAnchorElement.prototype.click = async function () {
      window.saved = `${this.download}: ${await (await fetch(this.href)).text()}`;
    };
  }, project.name === "firefox");
  await player.click("Files", "Choose a file");
  const [id] = Object.values(await player.evaluate(() => window.chooser));
  await writeFile(`${player.folder}/a.rle`, GLIDER);
  await player.send("sendKeys", { id, text: `${player.folder}/a.rle` });
  await player.middleOf("As a stamp");
  await player.press("Enter");
  await player.sees("Population 5");

  await player.press("Control", "s");
  await player.click("RLE", "Download");
  const onDisk = () => readFile(`${player.folder}/glider.rle`, "utf8").then((text) => `glider.rle: ${text}`, String);
  const saved = () => (project.name === "firefox" ? onDisk() : player.evaluate(() => window.saved ?? ""));
  await expect.poll(saved).toMatch(/^glider.rle: .*bo\$2bo\$3o!/s);
});

test("it plays offline after one visit to a host that sends Vary", async ({ player, host }) => {
  host.answer = (name, response) => (
    response.setHeader("Vary", "Origin, Accept, Accept-Encoding, Sec-Fetch-Dest"),
    Host.read(name)
  );
  await player.open(host.address);
  await expect.poll(() => player.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  host.stop();
  // Firefox's driver reloads as Shift does, which goes round the service worker.
  await player.send("navigate", { url: "about:blank" });
  await player.open(host.address);
  await drawBlinker(player);
});

test("a plain-HTTP host plays, copies and keeps a drawing", async ({ player, host }) => {
  await player.open(host.address.replace(/\/\/[^/]+/, "//school.test"));
  expect(await player.evaluate(() => isSecureContext)).toBe(false);
  await drawBlinker(player);
  await player.press("Control", "c");
  await player.sees("Copied the board");
  await player.click("Clear World");
  await player.press("Control", "v");
  await player.middleOf("As a stamp");
  await player.press("Enter");
  await player.reload();
  await player.sees("Population 3");
});
