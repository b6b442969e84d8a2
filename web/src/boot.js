// Checks the browser, downloads the game and starts it.

import { keepCanvasWithin, keepInputFromPage, mendEmulatedPixels } from "./canvas.js";
import { showFailure, showProgress, showStopped } from "./cover.js";
import { canvas } from "./elements.js";
import { isEmbedded, shareInputWithPage } from "./embedding.js";
import { fetchFirstTranslation } from "./extras.js";
import startGame from "./game.js";
import { compile, unpack } from "./packed.js";
import { chosenLanguage, loadRecords } from "./records.js";
import { showLanguage } from "./words.js";

/** A module whose one type takes a 128-bit vector. */
const SIMD_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);

/** @returns {number | undefined} The side of the largest texture, if there is WebGL 2. */
function largestTexture() {
  const gl = document.createElement("canvas").getContext("webgl2");
  const side = gl?.getParameter(gl.MAX_TEXTURE_SIZE);
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return side;
}

/**
 * @param {Promise<Response>} download
 * @returns {Promise<WebAssembly.Module>}
 */
async function compileGame(download) {
  const code = await unpack(download);
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      showProgress((bytes += chunk.length) / Number(canvas.dataset.bytes));
      output.enqueue(chunk);
    },
  });
  return compile(code.pipeThrough(counter));
}

/** Gets what the game needs at once: the player's records, and then their language. */
async function prepare() {
  if (!isEmbedded) await loadRecords();
  showLanguage(chosenLanguage());
  await fetchFirstTranslation(document.documentElement.lang);
}

function watchForStop() {
  const folder = new URL(".", import.meta.url).href;
  addEventListener("error", ({ error, filename }) => {
    if (error instanceof WebAssembly.RuntimeError || filename?.startsWith(folder)) showStopped();
  });
  canvas.addEventListener("webglcontextlost", () => showStopped());
}

/** @param {Promise<Response>} download */
async function start(download) {
  if (!globalThis.WebAssembly?.validate(SIMD_PROBE)) return showFailure("page-too-old");
  const side = largestTexture();
  if (!side) return showFailure("page-no-webgl");
  keepCanvasWithin(side);
  keepInputFromPage();
  if (isEmbedded) shareInputWithPage();
  mendEmulatedPixels();
  const prepared = prepare();
  const code = await compileGame(download).catch(console.warn);
  if (!code) return showFailure("page-no-download");
  watchForStop();
  await prepared;
  await startGame({ module_or_path: code });
  // Only now, so that it finds the game in the browser's cache. Without it, all that is lost is offline play.
  if (!isEmbedded) navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

/** @param {Promise<Response>} download The page begins it, so that it need not wait for these scripts. */
export function boot(download) {
  start(download).catch((error) => {
    console.error(error);
    showStopped();
  });
}
