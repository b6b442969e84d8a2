// Loads the WebAssembly module that both kinds of Web Worker run.

import { compile, download } from "./packed.js";
import start from "./stepper.js";

export async function load() {
  await start({ module_or_path: await compile(await download(new URL("stepper.wasm.xz", import.meta.url))) });
}
