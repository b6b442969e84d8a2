// The page's end of each Web Worker.

/** @type {{ worker?: Worker, parcels: Uint8Array[], failure?: string }[]} */
const lines = [];

/** @returns {number} */
export function startWorker() {
  /** @type {(typeof lines)[number]} */
  const line = { parcels: [] };
  try {
    line.worker = new Worker(new URL("stepper-worker.js", import.meta.url), { type: "module" });
    line.worker.addEventListener("message", ({ data }) => {
      if (data instanceof Uint8Array) line.parcels.push(data);
      else line.failure = data;
    });
    line.worker.addEventListener("error", (event) => {
      event.preventDefault();
      line.failure = event.message ?? "it could not be loaded";
    });
  } catch (error) {
    line.failure = String(error);
  }
  return lines.push(line) - 1;
}

/**
 * @param {number} number
 * @param {Uint8Array<ArrayBuffer>} parcel
 */
export function postParcel(number, parcel) {
  lines[number].worker?.postMessage(parcel, [parcel.buffer]);
}

/**
 * @param {number} number
 * @returns {Uint8Array | undefined}
 */
export function takeParcel(number) {
  const { worker, parcels, failure } = lines[number];
  if (failure === undefined) return parcels.shift();
  worker?.terminate();
  throw new Error(failure);
}

document.addEventListener("visibilitychange", () =>
  lines.forEach(({ worker }) => worker?.postMessage(document.hidden)),
);
