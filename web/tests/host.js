// A plain static host that serves dist/ from a sub-path, with no headers but the type.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const SUB_PATH = "/school/life/";
const DIST = new URL("../../dist/", import.meta.url);
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export class Host {
  /** A test can replace this, to serve something else or to take over the response. */
  answer = (name) => Host.read(name);

  static read(name) {
    return readFile(new URL(name, DIST));
  }

  async start() {
    this.server = createServer(async (request, response) => {
      const { pathname } = new URL(request.url, "http://127.0.0.1");
      const name = pathname.slice(SUB_PATH.length) || "index.html";
      response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
      const body = pathname.startsWith(SUB_PATH) && (await this.answer(name, response).catch(() => undefined));
      if (!body) response.statusCode = 404;
      response.end(body || undefined);
    });
    await new Promise((resolve) => this.server.listen(0, "127.0.0.1", resolve));
    this.address = `http://127.0.0.1:${this.server.address().port}${SUB_PATH}`;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
export async function hostFixture({}, use) {
  const host = new Host();
  await host.start();
  await use(host);
  host.stop();
}
