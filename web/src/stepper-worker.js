// The Web Worker. It takes parcels, translations, and word of whether the page is hidden.
// It sends parcels, or why it has failed.

import { setLanguage, Stepper } from "./stepper.js";
import { load } from "./workers-module.js";

/** @param {unknown} error */
const fail = (error) => postMessage(String(error));

const ready = load().then(() => new Stepper());
// Loading may fail before the first parcel arrives.
ready.catch(fail);
/** Lets messages in between slices, without the delay that a timer adds. */
const { port1: nextSlice, port2: sliceIsDue } = new MessageChannel();
let isHidden = false;
let isWorking = false;

/** @param {(stepper: Stepper) => void} use */
function withStepper(use) {
  ready.then(use).catch(fail);
}

/** @param {Stepper} stepper */
function work(stepper) {
  isWorking = !isHidden && stepper.work();
  for (let parcel; (parcel = stepper.parcel());) postMessage(parcel, [parcel.buffer]);
  if (isWorking) nextSlice.postMessage(null);
}

sliceIsDue.onmessage = () => withStepper(work);
addEventListener("message", ({ data }) =>
  withStepper((stepper) => {
    if (data instanceof Uint8Array) stepper.accept(data);
    else if (typeof data === "object") setLanguage(data.code, data.source);
    else isHidden = data;
    if (!isWorking) work(stepper);
  }),
);
