// The page's end of each Web Worker.

/** @typedef {{ worker?: Worker, parcels: Uint8Array[], failure?: string }} Connection */

/** @type {Map<number, Connection>} */
const connections = new Map();
let lastNumber = 0;

/**
 * @param {string} script
 * @returns {number}
 */
export function startWorker(script) {
  /** @type {Connection} */
  const connection = { parcels: [] };
  try {
    connection.worker = new Worker(new URL(script, import.meta.url), { type: "module" });
    connection.worker.addEventListener("message", ({ data }) => {
      if (data instanceof Uint8Array) connection.parcels.push(data);
      else connection.failure = data;
    });
    connection.worker.addEventListener("error", (event) => {
      event.preventDefault();
      connection.failure = event.message ?? "it could not be loaded";
    });
  } catch (error) {
    connection.failure = String(error);
  }
  connections.set(++lastNumber, connection);
  return lastNumber;
}

/** @param {number} number */
export function stopWorker(number) {
  connections.get(number)?.worker?.terminate();
  connections.delete(number);
}

/**
 * @param {number} number
 * @param {Uint8Array<ArrayBuffer>} parcel
 */
export function postParcel(number, parcel) {
  connections.get(number)?.worker?.postMessage(parcel, [parcel.buffer]);
}

/**
 * @param {number} number
 * @param {string} code
 * @param {string} source
 */
export function postLanguage(number, code, source) {
  connections.get(number)?.worker?.postMessage({ code, source });
}

/**
 * @param {number} number
 * @returns {Uint8Array | undefined}
 */
export function takeParcel(number) {
  const connection = connections.get(number);
  if (connection?.failure !== undefined && connection.parcels.length === 0) throw new Error(connection.failure);
  return connection?.parcels.shift();
}

document.addEventListener("visibilitychange", () =>
  connections.forEach(({ worker }) => worker?.postMessage(document.hidden)),
);
