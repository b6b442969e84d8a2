// What the game opens, downloads and prints.

import { canvas } from "./elements.js";
import { tellGame } from "./events.js";
import { words } from "./words.js";

const BACKUP = /\.vivarium$/i;
const LARGEST_FILE = 256 << 20;
/** Long enough for any browser to have taken a download over. */
const DOWNLOAD_MILLISECONDS = 60_000;
const MOST_BROWSED = 20_000;

/** The backups and the folders' files that have been handed over, by path. The game reads them when it needs them. */
const held = /** @type {Map<string, File>} */ (new Map());

/**
 * @param {string} name
 * @param {number} start
 * @param {number} end
 * @returns {Promise<{ bytes?: Uint8Array }>}
 */
export async function readPart(name, start, end) {
  const part = await held.get(name)?.slice(start, end).arrayBuffer();
  return { bytes: part && new Uint8Array(part) };
}

/** @param {File | undefined} file */
export async function handOver(file) {
  if (!file) return;
  if (BACKUP.test(file.name)) held.set(file.name, file);
  const isWanted = file.size <= LARGEST_FILE && !BACKUP.test(file.name);
  const contents = isWanted ? await file.arrayBuffer().catch(() => undefined) : undefined;
  tellGame({ kind: "file", text: file.name, bytes: contents && new Uint8Array(contents) });
  canvas.focus();
}

/** @param {[string, File][]} files Each with its path, which starts with the folder's name. */
function handOverFolder(files) {
  const visible = files.filter(([path]) => !path.includes("/.")).sort(([a], [b]) => (a < b ? -1 : 1));
  for (const [path, file] of visible) held.set(path, file);
  const paths = visible.map(([path]) => path);
  tellGame({ kind: "folder", text: [paths[0]?.split("/")[0] ?? words("page-unnamed-folder"), ...paths].join("\0") });
  canvas.focus();
}

/**
 * @param {FileSystemEntry} entry
 * @param {[string, File][]} found
 * @returns {Promise<[string, File][]>}
 */
async function collectFiles(entry, found) {
  if (entry.isFile) {
    const file = await new Promise((resolve) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, () => resolve(null)),
    );
    if (file) found.push([entry.fullPath.slice(1), file]);
    return found;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  while (found.length < MOST_BROWSED) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    if (batch.length === 0) break;
    for (const inner of batch) await collectFiles(inner, found);
  }
  return found;
}

/**
 * @param {boolean} webkitdirectory Whether to ask for a folder.
 * @param {(files: File[]) => void} take
 */
function choose(webkitdirectory, take) {
  const chooser = Object.assign(document.createElement("input"), { type: "file", webkitdirectory });
  chooser.addEventListener("change", () => take([...(chooser.files ?? [])]));
  chooser.click();
}

export function chooseFile() {
  choose(false, ([file]) => handOver(file));
}

export function chooseFolder() {
  choose(true, (files) => handOverFolder(files.map((file) => [file.webkitRelativePath, file])));
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  downloadParts(name, [bytes]);
}

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function downloadParts(name, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/**
 * In a frame, which no pop-up blocker stops.
 * @param {string} html
 */
export function printPage(html) {
  document.querySelector("iframe")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { srcdoc: html, inert: true });
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0";
  frame.addEventListener("load", () => {
    frame.contentWindow?.print();
    canvas.focus();
  });
  document.body.append(frame);
}

/** @param {{ files: FileSystemFileHandle[] }} launch Of the installed app, with any file that it is to open. */
async function takeLaunch({ files }) {
  await handOver(await files[0]?.getFile());
}

/** @type {any} */ (window).launchQueue?.setConsumer(takeLaunch);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  const [file, text] = [event.dataTransfer?.files[0], event.dataTransfer?.getData("text/plain")];
  const entry = event.dataTransfer?.items[0]?.webkitGetAsEntry();
  if (entry?.isDirectory) collectFiles(entry, []).then(handOverFolder);
  else if (file) handOver(file);
  else if (text) tellGame({ kind: "paste", text });
});
