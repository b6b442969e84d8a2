// The Web Worker that runs jobs. It takes parcels and translations, and sends parcels or why it has failed.
// To cancel is to end it.

import { JobWorker, setLanguage } from "./stepper.js";
import { load } from "./workers-module.js";

/** @param {unknown} error */
const fail = (error) => postMessage(String(error));

const ready = load().then(() => new JobWorker());
// Loading may fail before the first parcel arrives.
ready.catch(fail);

addEventListener("message", ({ data }) => {
  if (data instanceof Uint8Array) ready.then((worker) => worker.accept(data)).catch(fail);
  else if (typeof data === "object") ready.then(() => setLanguage(data.code, data.source)).catch(fail);
});
