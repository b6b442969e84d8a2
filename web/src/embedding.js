// A pattern in a frame of somebody else's page. It leaves that page its scrolling and its keys until it is clicked.

import { canvas, find } from "./elements.js";

/** `src/files/link.rs` reads the same link. */
const EMBED_FIELD = /(?<=[#&;])embed=/;

export const isEmbedded = EMBED_FIELD.test(location.hash);

/** @param {Event} event Is left to the browser, and never reaches the game. */
function leaveToPage(event) {
  event.stopPropagation();
}

export function shareInputWithPage() {
  const link = find("#in-full", HTMLAnchorElement);
  Object.assign(link, { href: location.href.replace(EMBED_FIELD, "pattern="), hidden: false });
  addEventListener("hashchange", () => location.reload());

  const { classList } = document.documentElement;
  const isWaiting = () => classList.contains("waiting");
  classList.add("embedded", "waiting");
  // A finger that scrolls the page ends with no such event.
  addEventListener("pointerup", () => classList.remove("waiting"), true);
  addEventListener("blur", (event) => event.target === window && classList.add("waiting"));
  addEventListener("wheel", (event) => isWaiting() && leaveToPage(event), true);
  addEventListener("pointermove", (event) => isWaiting() && event.pointerType === "touch" && leaveToPage(event), true);
  addEventListener("keydown", (event) => isForPage(event) && leaveToPage(event), true);
  canvas.addEventListener("pointerup", () => canvas.focus({ preventScroll: true }));
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether it moves on through the page, or is one of the browser's shortcuts.
 */
function isForPage({ key, ctrlKey, metaKey }) {
  return key === "Tab" || ctrlKey || metaKey;
}
