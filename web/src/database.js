// IndexedDB. A transaction is whole or not at all, and holds off every other tab, even where there are no Web Locks.

import { words } from "./words.js";

/**
 * The browser's refusal to store, in words that a player can act on.
 * @param {unknown} cause
 * @returns {Error}
 */
export function refusal(cause) {
  const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
  const error = new Error(words(isFull ? "page-storage-full" : "page-storage-blocked"), { cause });
  return isFull ? Object.assign(error, { name: cause.name }) : error;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Database {
  /** @type {Promise<IDBDatabase> | undefined} */
  #opened;

  /**
   * @param {() => string} name Asked for when it is opened, by which time the profile is known.
   * @param {string[]} stores
   */
  constructor(name, stores) {
    this.name = name;
    this.stores = stores;
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(...stores: IDBObjectStore[]) => Promise<T>} work It may wait for nothing but the stores.
   * @returns {Promise<T>}
   */
  async transact(mode, work) {
    /** @type {IDBTransaction | undefined} */
    let transaction;
    try {
      const begun = (transaction = (await (this.#opened ??= this.#open())).transaction(this.stores, mode));
      const done = new Promise((resolve, reject) => {
        begun.oncomplete = resolve;
        begun.onabort = () => reject(begun.error);
      });
      const [result] = await Promise.all([work(...this.stores.map((name) => begun.objectStore(name))), done]);
      return result;
    } catch (cause) {
      try {
        transaction?.abort();
      } catch {
        // It is over already.
      }
      // The browser may have closed it.
      this.#opened = undefined;
      throw refusal(cause);
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    const request = indexedDB.open(this.name(), 1);
    request.onupgradeneeded = () => this.stores.forEach((name) => request.result.createObjectStore(name));
    return answerTo(request);
  }
}

let isKeptForGood = false;
let hasAsked = false;
navigator.storage?.persisted?.().then((answer) => (isKeptForGood ||= answer), console.warn);

/** Asks the browser never to clear the storage by itself. Some put that to the player, so it waits for their work. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().then((answer) => (isKeptForGood = answer), console.warn);
  hasAsked = true;
}

/** @returns {boolean} */
export function isPersistent() {
  return isKeptForGood;
}
