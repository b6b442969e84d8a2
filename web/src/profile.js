// Which profile is in use, and the names that each one's data is stored under.

import { refusal } from "./database.js";

/** The one record that belongs to the device, rather than to a profile. */
export const DEVICE_RECORD = "profiles";
export const FIRST_PROFILE = 0;

let current = FIRST_PROFILE;

/** @param {number} id Set once, before anything of the profile's is read. */
export function useProfile(id) {
  current = id;
}

/** @returns {number} */
export function currentProfile() {
  return current;
}

/**
 * @param {number} id
 * @returns {string}
 */
function nameOf(id) {
  return id === FIRST_PROFILE ? "vivarium" : `vivarium-${id}`;
}

/**
 * @param {string} [record]
 * @returns {string} What the names of the databases and the `localStorage` keys for a record or a board start with.
 */
export function storageName(record) {
  return record === DEVICE_RECORD ? "vivarium-device" : nameOf(current);
}

/**
 * @param {string} name
 * @returns {Promise<unknown>}
 */
function deleteDatabase(name) {
  const request = indexedDB.deleteDatabase(name);
  return new Promise((resolve, reject) => {
    request.onsuccess = resolve;
    request.onerror = request.onblocked = reject;
  });
}

/** @param {number} id */
export async function eraseProfile(id) {
  const name = nameOf(id);
  try {
    await Promise.all([name, `${name}-records`].map(deleteDatabase));
    for (const key of Object.keys(localStorage)) if (key.startsWith(`${name}/`)) localStorage.removeItem(key);
  } catch (cause) {
    throw refusal(cause);
  }
}
