// The page's end of each Web Worker.

/** @typedef {{ worker?: Worker, parcels: Uint8Array[], failure?: string }} Line */

/** @type {Map<number, Line>} */
const lines = new Map();
let lastNumber = 0;

/**
 * @param {string} script
 * @returns {number}
 */
export function startWorker(script) {
  /** @type {Line} */
  const line = { parcels: [] };
  try {
    line.worker = new Worker(new URL(script, import.meta.url), { type: "module" });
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
  lines.set(++lastNumber, line);
  return lastNumber;
}

/** @param {number} number */
export function stopWorker(number) {
  lines.get(number)?.worker?.terminate();
  lines.delete(number);
}

/**
 * @param {number} number
 * @param {Uint8Array<ArrayBuffer>} parcel
 */
export function postParcel(number, parcel) {
  lines.get(number)?.worker?.postMessage(parcel, [parcel.buffer]);
}

/**
 * @param {number} number
 * @param {string} code
 * @param {string} source
 */
export function postLanguage(number, code, source) {
  lines.get(number)?.worker?.postMessage({ code, source });
}

/**
 * @param {number} number
 * @returns {Uint8Array | undefined}
 */
export function takeParcel(number) {
  const line = lines.get(number);
  if (line?.failure !== undefined && line.parcels.length === 0) throw new Error(line.failure);
  return line?.parcels.shift();
}

document.addEventListener("visibilitychange", () =>
  lines.forEach(({ worker }) => worker?.postMessage(document.hidden)),
);
