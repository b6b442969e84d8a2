// The screen in front of the game: progress while it loads, and the reason if it cannot go on.

import { canvas, find, stage } from "./elements.js";
import { isEmbedded } from "./embedding.js";

const cover = find("#cover", HTMLElement);
const bar = find("#cover progress", HTMLProgressElement);
const words = find("#cover p", HTMLElement);
let hasFailed = false;

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  bar.value = share;
  if (share >= 1 && !hasFailed) words.dataset.message = "page-starting";
}

export function showGame() {
  if (hasFailed) return;
  cover.hidden = true;
  if (!isEmbedded) canvas.focus();
}

/**
 * The first reason stands, since later ones follow from it.
 * @param {string} reason The id of its message.
 */
export function showFailure(reason) {
  if (hasFailed) return;
  hasFailed = stage.inert = bar.hidden = true;
  const reload = find("#cover button", HTMLButtonElement);
  cover.hidden = reload.hidden = false;
  words.dataset.message = reason;
  if (!isEmbedded) reload.focus();
}

export function showStopped() {
  showFailure("page-stopped");
}
