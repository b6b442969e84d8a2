// What the page does for the game. `src/platform/web/page.rs` is the other half.

import { canvas, find, stage } from "./elements.js";
import { tellGame } from "./events.js";

export * from "./address.js";
export { play } from "./audio.js";
export { readClipboard } from "./clipboard.js";
export * from "./closing.js";
export { closeCopyBox, writeClipboard } from "./copying.js";
export { isPersistent } from "./database.js";
export { showGame, showStopped } from "./cover.js";
export { listen, nextEvent } from "./events.js";
export { fetchFont, fetchTranslation, firstTranslation } from "./extras.js";
export { chooseFile, chooseFolder, download, printPage, readPart } from "./files.js";
export { mirrorWidgets } from "./mirror.js";
export { currentProfile, eraseProfile } from "./profile.js";
export { readRecord, setRecordAside, updateRecord } from "./records.js";
export * from "./boards.js";
export { languages, showLanguage } from "./words.js";
export { postLanguage, postParcel, startWorker, stopWorker, takeParcel } from "./workers.js";

const dialog = find("#question", HTMLDialogElement);
const answer = find("#question input", HTMLInputElement);

dialog.addEventListener("close", () => {
  tellGame({ kind: "answer", text: dialog.returnValue === "done" ? answer.value : undefined });
  canvas.focus();
});

/** @returns {number} Of the room for the canvas, in CSS pixels. A hidden frame has none, and a window needs some. */
export function stageWidth() {
  return Math.max(stage.clientWidth, 1);
}

/** @returns {number} */
export function stageHeight() {
  return Math.max(stage.clientHeight, 1);
}

/**
 * @param {string} query
 * @returns {boolean}
 */
export function matchesMedia(query) {
  return matchMedia(query).matches;
}

/** @returns {string} */
export function userAgent() {
  return navigator.userAgent;
}

/** @returns {number} */
export function secondsAheadOfUtc() {
  return -60 * new Date().getTimezoneOffset();
}

/**
 * A real text field, since only that brings up a phone's keyboard.
 * @param {string} label
 * @param {string} text
 * @param {boolean} isNumber
 * @param {number} longest
 */
export function ask(label, text, isNumber, longest) {
  find("#question span", HTMLElement).textContent = label;
  Object.assign(answer, { value: text, inputMode: isNumber ? "numeric" : "text", maxLength: longest });
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  answer.select();
}
