// The saved boards. Cards are stored apart from boards, so that listing them is quick.

import { answerTo, askToPersist, Database } from "./database.js";
import { isEmbedded } from "./embedding.js";
import { downloadParts } from "./files.js";
import { storageName } from "./profile.js";

/**
 * @typedef {object} Plan
 * @property {{ key: string } | null} written Its card.
 * @property {string | null} copyOf
 * @property {boolean} takesFile
 * @property {boolean} isWork
 * @property {string[]} removed
 */

const database = new Database(storageName, ["cards", "boards"]);
/** Those of the backup that is being listed: bytes, or the key of a board. */
const backupParts = /** @type {(Uint8Array<ArrayBuffer> | string)[]} */ ([]);

/**
 * @param {IDBObjectStore} cards
 * @returns {Promise<string>} As JSON.
 */
async function list(cards) {
  return JSON.stringify(await answerTo(cards.getAll()));
}

/** @returns {Promise<string>} As JSON. */
export async function listBoards() {
  return isEmbedded ? "[]" : database.transact("readonly", list);
}

/**
 * @param {string} key
 * @returns {Promise<{ bytes?: Uint8Array }>}
 */
export async function readBoard(key) {
  const bytes = await database.transact("readonly", (_, boards) => answerTo(boards.get(key)));
  return { bytes: bytes instanceof Uint8Array ? bytes : undefined };
}

/**
 * @param {Uint8Array} view Into the game's memory, and so good only until this first waits.
 * @param {(listing: string) => string | undefined} plan
 */
export async function changeBoards(view, plan) {
  const file = view.slice();
  await database.transact("readwrite", async (cards, boards) => {
    const planned = plan(await list(cards));
    if (planned === undefined) return;
    /** @type {Plan} */
    const { written, copyOf, takesFile, isWork, removed } = JSON.parse(planned);
    const board = takesFile ? file : copyOf && (await answerTo(boards.get(copyOf)));
    for (const old of removed) [cards, boards].forEach((store) => store.delete(old));
    if (written) cards.put(written, written.key);
    if (written && board) boards.put(board, written.key);
    if (isWork) askToPersist();
  });
}

/**
 * @param {string} name
 * @param {(listing: string) => string | undefined} listParts
 */
export async function downloadBackup(name, listParts) {
  const blobs = await database.transact("readonly", async (cards, boards) => {
    const isListed = listParts(await list(cards)) !== undefined;
    // One at a time, since a browser can keep a blob on the disk.
    const blobs = [];
    for (const part of backupParts.splice(0)) {
      blobs.push(new Blob([typeof part === "string" ? await answerTo(boards.get(part)) : part]));
    }
    return isListed ? blobs : undefined;
  });
  if (blobs) downloadParts(name, blobs);
}

/** @param {Uint8Array} view Into the game's memory. */
export function addBytesToBackup(view) {
  backupParts.push(view.slice());
}

/** @param {string} key */
export function addBoardToBackup(key) {
  backupParts.push(key);
}
