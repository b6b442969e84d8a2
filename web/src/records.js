// Progress, designs and the other small records. The game reads them from a copy here, which follows other tabs.

import { answerTo, askToPersist, Database, refusal } from "./database.js";
import { isEmbedded } from "./embedding.js";
import { wakeGame } from "./events.js";
import { currentProfile, DEVICE_RECORD, FIRST_PROFILE, storageName, useProfile } from "./profile.js";

/** The records of the device, or those of a profile. */
class Records {
  /** @type {Map<IDBValidKey, string> | Error} */
  texts = new Map();

  /** @param {string} name */
  constructor(name) {
    this.database = new Database(() => name, ["records"]);
    this.otherTabs = new BroadcastChannel(name);
    this.otherTabs.onmessage = () => this.load().then(wakeGame);
  }

  /** Never fails, since the game can be played with no storage. */
  async load() {
    this.texts = await this.database
      .transact("readonly", async (store) => {
        const [names, texts] = await Promise.all([answerTo(store.getAllKeys()), answerTo(store.getAll())]);
        return new Map(names.map((name, index) => [name, String(texts[index])]));
      })
      .catch((error) => error);
  }
}

/** @type {Map<string, Records>} */
const opened = new Map();

/**
 * @param {string} [record]
 * @returns {Records} Those that it is among.
 */
function recordsWith(record) {
  const name = `${storageName(record)}-records`;
  const records = opened.get(name) ?? new Records(name);
  opened.set(name, records);
  return records;
}

/**
 * @param {string} name
 * @returns {any} Nothing if it cannot be read, which the game then reports.
 */
function parsed(name) {
  try {
    return JSON.parse(readRecord(name) ?? "");
  } catch {
    return undefined;
  }
}

/** @returns {{ id: number, language?: string }[]} */
function listedProfiles() {
  const profiles = parsed(DEVICE_RECORD)?.profiles;
  return Array.isArray(profiles) ? profiles.filter((profile) => Number.isSafeInteger(profile?.id)) : [];
}

/** Loads the device's record, and then those of the profile that it names. `Profiles::id_to_open` chooses likewise. */
export async function loadRecords() {
  await recordsWith(DEVICE_RECORD).load();
  const [ids, next] = [listedProfiles().map(({ id }) => id), parsed(DEVICE_RECORD)?.next];
  useProfile(ids.includes(next) ? next : (ids[0] ?? FIRST_PROFILE));
  await recordsWith().load();
}

/** @returns {unknown} The code of the language that the game will ask for, unless that is the browser's. */
export function chosenLanguage() {
  return (parsed("settings") ?? listedProfiles().find(({ id }) => id === currentProfile()))?.language;
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function readRecord(name) {
  if (isEmbedded) return undefined;
  const { texts } = recordsWith(name);
  if (texts instanceof Error) throw texts;
  return texts.get(name);
}

/**
 * @param {string} name
 * @param {(stored: string | undefined) => string | undefined} revise
 */
export async function updateRecord(name, revise) {
  const records = recordsWith(name);
  await records.database.transact("readwrite", async (store) => {
    const text = revise(await answerTo(store.get(name)));
    if (text !== undefined) store.put(text, name);
  });
  await records.load();
  records.otherTabs.postMessage(name);
  if (["progress", "designs", "drafts", "class"].includes(name)) askToPersist();
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {string} Where it is.
 */
export function setRecordAside(name, text) {
  try {
    for (let number = 1; ; number++) {
      const place = `${storageName(name)}/${name}.damaged-${number}`;
      if ((localStorage.getItem(place) ?? text) !== text) continue;
      localStorage.setItem(place, text);
      return place;
    }
  } catch (cause) {
    throw refusal(cause);
  }
}
