// Downloads the site's large files, which are packed with xz.

import startUnpacker, { Unpacker } from "./unpack.js";

/** @type {Promise<unknown> | undefined} */
let started;

/**
 * @param {URL} url
 * @returns {Promise<ReadableStream<Uint8Array>>} The file, unpacked.
 */
export function download(url) {
  return unpack(fetch(url));
}

/**
 * @param {Promise<Response>} answer
 * @returns {Promise<ReadableStream<Uint8Array>>} It fails if the file is damaged or cut short.
 */
export async function unpack(answer) {
  const [response] = await Promise.all([answer, (started ??= loadUnpacker())]);
  if (!response.ok || !response.body) throw new Error(`The host did not send ${response.url}.`);
  const unpacker = Unpacker.start();
  const unpacking = new TransformStream({
    transform: (chunk, output) => output.enqueue(unpacker.push(chunk)),
    flush() {
      if (!unpacker.isWhole) throw new Error(`The host sent only part of ${response.url}.`);
      unpacker.free();
    },
  });
  return response.body.pipeThrough(unpacking);
}

/** It is not compiled as a stream, since that needs a header that not every host sends. */
async function loadUnpacker() {
  const response = await fetch(new URL("unpack_bg.wasm", import.meta.url));
  await startUnpacker({ module_or_path: await response.arrayBuffer() });
}

/**
 * @param {ReadableStream<Uint8Array>} code
 * @returns {Promise<WebAssembly.Module>}
 */
export function compile(code) {
  return WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
}
