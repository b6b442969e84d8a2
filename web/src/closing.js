// Keeps the last changes when a page is closed. IndexedDB needs time that a closing page does not get, so until it has
// a change, that also waits in `localStorage`, where the next launch looks. With no room there, closing asks first.

import { isEmbedded } from "./embedding.js";
import { storageName } from "./profile.js";

/** No record has this name. */
const BOARD = "board";
const VERSION = 1;
const MOST_BOARD_BYTES = 4 << 20;
const TAB = Math.random().toString(36).slice(2);

/** The entries that this tab answers for, its own or a closed tab's, by the name of their record. */
const held = /** @type {Map<string, string[]>} */ (new Map());
/** The records whose changes are stored nowhere. */
const atRisk = /** @type {Set<string>} */ (new Set());
let leaveBoards = () => true;
/** @type {string[]} */
let ownBoards = [];
let hasAskedAlready = false;

/**
 * @param {string} name
 * @returns {string} What the keys of a record's entries start with.
 */
function keyOf(name) {
  return `${storageName(name)}/${name}`;
}

/**
 * @template T
 * @param {() => T} use
 * @returns {T | undefined} Nothing if the storage is full or blocked, or belongs to the game in full.
 */
function attempt(use) {
  try {
    return isEmbedded ? undefined : use();
  } catch {
    return undefined;
  }
}

/** @param {string[] | undefined} keys */
function remove(keys) {
  keys?.forEach((key) => attempt(() => localStorage.removeItem(key)));
}

/**
 * @param {string} key
 * @param {object} entry
 * @returns {boolean} Whether there was room.
 */
function put(key, entry) {
  return attempt(() => (localStorage.setItem(key, JSON.stringify({ version: VERSION, ...entry })), true)) ?? false;
}

/**
 * Takes over what other tabs have left, oldest first.
 * @param {string} name
 * @returns {Record<string, string>[]}
 */
function adopt(name) {
  const keys = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(`${keyOf(name)}/`));
  const entries = keys.sort().map((key) => ({ ...attempt(() => JSON.parse(localStorage[key])), key }));
  const readable = entries.filter(({ version }) => version === VERSION);
  held.set(
    name,
    readable.map(({ key }) => key),
  );
  return readable;
}

/**
 * @param {string} name
 * @returns {string} As JSON.
 */
export function recordsLeftUnsaved(name) {
  const left = adopt(name);
  // This is where the first release stored its records.
  const after = attempt(() => localStorage.getItem(keyOf(name)));
  if (typeof after === "string") held.get(name)?.push(keyOf(name));
  return JSON.stringify(typeof after === "string" ? [{ after }, ...left] : left);
}

/**
 * @param {string} name
 * @param {string} before
 * @param {string} after
 */
export function noteUnsavedRecord(name, before, after) {
  const key = `${keyOf(name)}/${TAB}`;
  const others = held.get(name)?.filter((other) => other !== key) ?? [];
  const isPut = put(key, { before, after });
  // It includes whatever was taken over from them.
  if (isPut) remove(others.splice(0));
  held.set(name, [...others, key]);
  if (isPut) atRisk.delete(name);
  else atRisk.add(name);
}

/** @param {string} name */
export function noteSavedRecord(name) {
  remove(held.get(name));
  held.delete(name);
  atRisk.delete(name);
}

/** @returns {{ text: string, bytes: Uint8Array }[]} */
export function boardsLeftUnsaved() {
  return adopt(BOARD).map(({ label = "", file = "" }) => ({
    text: label,
    bytes: Uint8Array.from(attempt(() => atob(file)) ?? "", (character) => character.charCodeAt(0)),
  }));
}

/**
 * @param {string} label
 * @param {Uint8Array} bytes
 * @returns {boolean} Whether there was room.
 */
export function leaveBoard(label, bytes) {
  if (bytes.length > MOST_BOARD_BYTES) return false;
  const key = `${keyOf(BOARD)}/${Date.now()}-${TAB}-${String(ownBoards.length).padStart(4, "0")}`;
  ownBoards.push(key);
  return put(key, { label, file: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) });
}

/** @param {boolean} areEditsSaved */
export function noteBoardsChanged(areEditsSaved) {
  if (areEditsSaved) noteSavedRecord(BOARD);
  if (document.hidden) prepareToClose();
  else remove(ownBoards.splice(0));
}

/** @returns {boolean} Whether nothing would be lost. */
function prepareToClose() {
  remove(ownBoards.splice(0));
  return (attempt(leaveBoards) ?? false) && atRisk.size === 0;
}

/** The game has saved what it can, and has asked the player about the rest. */
export function closeWithoutAsking() {
  hasAskedAlready = true;
}

/** @param {() => boolean} leave */
export function beforeClosing(leave) {
  if (isEmbedded) return;
  leaveBoards = leave;
  addEventListener("beforeunload", (event) => prepareToClose() || hasAskedAlready || event.preventDefault());
  // A phone closes a tab with no more warning than these.
  addEventListener("pagehide", prepareToClose);
  document.addEventListener("visibilitychange", () => document.hidden && prepareToClose());
}
