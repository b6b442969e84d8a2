// Translations and fonts. Each is fetched when it is first needed, and kept for offline play.

import { isEmbedded } from "./embedding.js";
import { download } from "./packed.js";

const SITE = new URL("..", import.meta.url);
/** The service worker has the same name for it. The page fills it, since a first visit starts with no such worker. */
const CACHE = `vivarium-extras ${SITE}`;

/** @type {{ code: string, source: string } | undefined} */
let first;

/** @returns {Promise<Cache | undefined>} Nothing on a plain-HTTP host, in an embed, or if storage is blocked. */
async function openCache() {
  try {
    return isEmbedded ? undefined : await caches.open(CACHE);
  } catch {
    return undefined;
  }
}

/**
 * @param {URL} url
 * @returns {Promise<ArrayBuffer>}
 */
async function fetchAndKeep(url) {
  const cache = await openCache();
  const kept = await cache?.match(url);
  if (kept) return kept.arrayBuffer();
  const bytes = await new Response(await download(url)).arrayBuffer();
  await cache?.put(url, new Response(bytes)).catch(console.warn);
  return bytes;
}

/**
 * @param {string} code
 * @returns {Promise<string>}
 */
export async function fetchTranslation(code) {
  return new TextDecoder().decode(await fetchAndKeep(new URL(`${code}.ftl.xz`, import.meta.url)));
}

/**
 * Fetches the translation that the game starts in. If that fails, the game tries again and tells the player.
 * @param {string} code
 */
export async function fetchFirstTranslation(code) {
  const source = code === "en" ? undefined : await fetchTranslation(code).catch(console.warn);
  if (typeof source === "string") first = { code, source };
}

/**
 * @param {string} code
 * @returns {string | undefined}
 */
export function firstTranslation(code) {
  return first?.code === code ? first.source : undefined;
}

/**
 * @param {string} name
 * @returns {Promise<{ bytes: Uint8Array }>}
 */
export async function fetchFont(name) {
  return { bytes: new Uint8Array(await fetchAndKeep(new URL(`fonts/${name}.xz`, SITE))) };
}
