// The parts of index.html that scripts use.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`The page has no ${selector}.`);
}

export const stage = find("#stage", HTMLElement);
export const canvas = find("#game", HTMLCanvasElement);
