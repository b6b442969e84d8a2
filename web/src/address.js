// The address bar, and the browser's history, which has an entry for each scene that the player goes to.

import { closeWithoutAsking } from "./closing.js";
import { isEmbedded } from "./embedding.js";
import { tellGame } from "./events.js";

/** Where the bare address leads. */
const PLAY = "#v=1&scene=play";

let isRestarting = false;

/** @returns {string} */
export function siteAddress() {
  return location.origin + location.pathname;
}

/** @returns {string | undefined} The link in the address bar. From now on, the game is told of each new one. */
export function firstLink() {
  if (!isEmbedded) addEventListener("hashchange", () => tellGame({ kind: "link", text: location.hash || PLAY }));
  if (!location.hash) showFragment("", PLAY);
  return location.hash || undefined;
}

/** Loads the page again without its link, which leads to where the last player was. The game asks in every frame. */
export function restart() {
  if (isRestarting) return;
  isRestarting = true;
  closeWithoutAsking();
  location.replace(location.href.split("#")[0]);
}

/**
 * @param {string} fragment
 * @param {string} scene The link to the scene in front.
 */
export function showFragment(fragment, scene) {
  if (isRestarting) return;
  const address = location.pathname + location.search + fragment;
  // An entry with no scene is one that the browser has just made, for a link that was followed.
  const isNewScene = (history.state?.scene ?? scene) !== scene;
  try {
    history[isNewScene ? "pushState" : "replaceState"]({ scene }, "", address);
  } catch (error) {
    // Safari refuses when it is asked too often.
    console.warn(error);
  }
}
