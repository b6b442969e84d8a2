// The canvas's size, and which keys and gestures are the game's rather than the browser's.

import { canvas, stage } from "./elements.js";
import { isEmbedded } from "./embedding.js";

/** The board's picture is a little larger than the canvas. */
const SPARE_PIXELS = 256;
/** With Ctrl or Cmd: select all, search, open, save, redo, undo and nudge. Every other chord is left to the browser. */
const CHORDS = /^([akosyz]|Arrow.*)$/i;
/** Alone or with Shift. F5, F11, F12 and the like are left to the browser. */
const KEYS = /^(.|Arrow.*|Page.*|Home|End|Tab|Backspace|F1)$/u;

/** @param {number} side Of the largest texture, in pixels. */
export function keepCanvasWithin(side) {
  const fit = () => {
    stage.style.maxWidth = stage.style.maxHeight = `${Math.floor((side - SPARE_PIXELS) / devicePixelRatio)}px`;
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", fit, { once: true });
  };
  fit();
}

/**
 * A layout with no Latin letters goes by where the key is, in the game as in the browser.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function latinKeyOf({ key, code }) {
  return /^[^\p{Script=Latin}]$/u.test(key) && /\p{Letter}/u.test(key) ? (/^Key(.)$/.exec(code)?.[1] ?? key) : key;
}

export function keepInputFromPage() {
  canvas.addEventListener("keydown", (event) => {
    const ours = event.ctrlKey || event.metaKey ? CHORDS : KEYS;
    if (!event.altKey && ours.test(latinKeyOf(event))) event.preventDefault();
  });
  for (const kind of ["wheel", "contextmenu", "auxclick", "touchend"]) {
    canvas.addEventListener(kind, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
  canvas.addEventListener("pointerdown", () => isEmbedded || canvas.focus());
}

/**
 * Chromium's device emulation gives a box's size in the real screen's pixels, so the game would be the wrong size.
 * Remove when `devicePixelContentBoxSize` agrees with an emulated `devicePixelRatio`.
 */
export function mendEmulatedPixels() {
  const [entries, name] = [ResizeObserverEntry.prototype, "devicePixelContentBoxSize"];
  const measure = Object.getOwnPropertyDescriptor(entries, name)?.get;
  if (!measure) return;
  Object.defineProperty(entries, name, {
    /** @this {ResizeObserverEntry} */
    get() {
      const { width, height } = this.contentRect;
      const [inlineSize, blockSize] = [width, height].map((side) => Math.round(side * devicePixelRatio));
      const measured = measure.call(this);
      return Math.abs(measured[0].inlineSize - inlineSize) <= 1 ? measured : [{ inlineSize, blockSize }];
    },
  });
}
