// Starts Firefox or WebKit. Each gives a function that sends it a WebDriver command, and one that stops it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { expect } from "@playwright/test";

/** Each command's name in Firefox's own protocol, and its method and path in the standard one. */
const COMMANDS = {
  navigate: ["Navigate", "url"],
  refresh: ["Refresh", "refresh"],
  resize: ["SetWindowRect", "window/rect"],
  execute: ["ExecuteScript", "execute/sync"],
  act: ["PerformActions", "actions"],
  sendKeys: ["ElementSendKeys", "element/ID/value"],
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs a program with its own home folder, and returns a function that stops it and its children. */
function run(program, args, home) {
  const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, LANGUAGE: "en" };
  const child = spawn(program, args, { env, detached: true, stdio: "ignore" });
  return () => process.kill(-child.pid, "SIGKILL");
}

async function whenReady(attempt) {
  let result;
  await expect(async () => (result = await attempt())).toPass({ timeout: 120_000 });
  return result;
}

async function firefox(home, capabilities) {
  const [port, profile] = [await freePort(), `${home}/profile`];
  const preferences = {
    "marionette.port": port,
    "browser.download.folderList": 2,
    "browser.download.dir": home,
    "browser.download.alwaysOpenPanel": false,
    "webgl.force-enabled": true,
  };
  await mkdir(profile);
  const lines = Object.entries(preferences).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`);
  await writeFile(`${profile}/user.js`, lines.join(""));
  const stop = run(process.env.FIREFOX ?? "firefox-esr", ["--marionette", "--profile", profile], home);
  const socket = await whenReady(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "data");
    return socket;
  });
  socket.on("error", () => {});

  // A message is its length in bytes, a colon and its JSON.
  async function call(name, parameters) {
    const message = JSON.stringify([0, 0, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    for (let reply = Buffer.alloc(0); ;) {
      reply = Buffer.concat([reply, ...(await once(socket, "data"))]);
      const colon = reply.indexOf(":");
      if (colon < 0 || reply.length <= colon + Number(reply.subarray(0, colon))) continue;
      const [, , error, result] = JSON.parse(reply.subarray(colon + 1));
      if (error) throw new Error(error.message);
      return result?.value;
    }
  }
  await call("NewSession", capabilities);
  return { send: (command, parameters) => call(COMMANDS[command][0], parameters), stop };
}

async function webkit(home, capabilities) {
  const port = await freePort();
  const stop = run("WebKitWebDriver", [`--port=${port}`], home);
  async function call(path, parameters) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method: "POST",
      body: JSON.stringify(parameters),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const { sessionId } = await whenReady(() => call("session", { capabilities: { alwaysMatch: capabilities } }));
  const pathOf = (command, { id }) => `session/${sessionId}/${COMMANDS[command][1].replace("ID", id)}`;
  return { send: (command, parameters) => call(pathOf(command, parameters), parameters), stop };
}

export const DRIVERS = { firefox, webkit };
