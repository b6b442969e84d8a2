// The page's own words. index.html has their table, and fills in each element that has a `data-message`.

/** @type {Record<string, Record<string, string>>} */
const table = JSON.parse(document.querySelector("#words")?.textContent ?? "");

/**
 * @param {string} id A message of `locales/en/page.ftl`.
 * @returns {string}
 */
export function words(id) {
  return table[document.documentElement.lang][id];
}

/** @returns {string} */
export function languages() {
  return navigator.languages.join(" ");
}

/** @param {unknown} code Anything but the code of one of the game's languages is ignored. */
export function showLanguage(code) {
  if (typeof code === "string" && Object.hasOwn(table, code)) document.documentElement.lang = code;
}
