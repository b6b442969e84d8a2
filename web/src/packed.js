// Downloads the site's large files. They are packed, since many static hosts send a file as it is.

const GZIP_FIRST_BYTE = 0x1f;

/**
 * @param {URL} url
 * @returns {Promise<ReadableStream<Uint8Array>>} The file, unpacked.
 */
export async function download(url) {
  return unpack(await fetch(url));
}

/**
 * @param {Response} response
 * @returns {Promise<ReadableStream<Uint8Array>>}
 */
export async function unpack(response) {
  // Some hosts send a page in the place of a file that they lack.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || !response.body || isPage) throw new Error(`The host did not send ${response.url}.`);
  const [start, whole] = response.body.tee();
  const reader = start.getReader();
  // Others unpack `.gz` on the way.
  const isPacked = (await reader.read()).value?.[0] === GZIP_FIRST_BYTE;
  reader.cancel().catch(() => {});
  return isPacked ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
}

/**
 * @param {ReadableStream<Uint8Array>} code
 * @returns {Promise<WebAssembly.Module>}
 */
export function compile(code) {
  return WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
}
