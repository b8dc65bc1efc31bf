// Opening and saving a deck's own file, in browsers that let a page write to the disk.

import { deck } from "../studio/shell/deck.js";
import { ask, toast } from "../studio/shell/dialogs.js";
import { deckFile, downloadDeck, fileMenu, openFile } from "../studio/shell/file_menu.js";
import { say } from "../studio/shell/wording.js";
import { note, recall, renameNote } from "./database.js";

/** A deck's file, and when that was last changed as far as we know. @typedef {{ handle: FileSystemFileHandle, time: number }} Place */

const YAML = { "application/yaml": [".yaml", ".yml"] };
const HER_TEXT = { in_place: true };

export const canSaveInPlace = () => typeof showSaveFilePicker === "function";

/** @returns {Promise<Place | undefined>} */
export function placeOfDeck() {
  return recall(`place ${deck.key}`);
}

/** A later deck of that name must not be saved into this one's file. @param {string} key */
export function forgetPlace(key) {
  return note(`place ${key}`, undefined);
}

/** @type {(key: string, newKey: string) => Promise<void>} */
export const movePlace = (key, newKey) => renameNote(`place ${key}`, `place ${newKey}`);

export async function openInPlace() {
  const accept = { ...YAML, "application/octet-stream": [".xlsx", ".ods", ".csv", ".zip"] };
  const [handle] = (await showOpenFilePicker?.({ types: [{ description: say("studio.file.type"), accept }] })) ?? [];
  await openFrom(await handle.getFile(), handle);
}

/**
 * @param {File} file
 * @param {FileSystemHandle | null | undefined} handle
 */
export async function openFrom(file, handle) {
  // A spreadsheet is never written to: it may hold more than its cards.
  if ((await openFile(file)) && handle && /\.ya?ml$/i.test(file.name)) {
    await note(`place ${deck.key}`, { handle, time: file.lastModified });
  }
}

/** Into the deck's file if it has one, or else wherever the browser can. */
export async function save() {
  if (!canSaveInPlace()) return downloadDeck(HER_TEXT);
  const place = await placeOfDeck();
  if (!place) return saveAsNew();
  if ((await place.handle.requestPermission({ mode: "readwrite" })) !== "granted") return saveAsNew();
  const present = await place.handle.getFile().catch(() => null);
  if (!present) return saveAsNew();
  if (present.lastModified === place.time) return write(place.handle);
  const answer = await ask(say("studio.file.changed_title"), say("studio.file.changed", { name: present.name }), [
    [() => write(place.handle), say("studio.file.replace"), "danger"],
    [saveAsNew, say("studio.file.save_as"), "primary"],
  ]);
  return answer?.();
}

export async function saveAsNew() {
  const options = { suggestedName: deck.name.replace(/\.\w+$/, ".yaml"), types: [{ description: say("studio.file.type"), accept: YAML }] };
  // The picker empties the file that is chosen, so the deck must be at hand first.
  const file = await deckFile(HER_TEXT);
  const handle = await showSaveFilePicker?.(options).catch((error) => {
    if (error.name === "AbortError") throw error;
  });
  // A school's policy may forbid the picker.
  return handle ? write(handle, file) : downloadDeck(HER_TEXT);
}

/**
 * @param {FileSystemFileHandle} handle
 * @param {File} [given]
 */
async function write(handle, given) {
  const { key, name } = deck;
  const file = given ?? (await deckFile(HER_TEXT));
  try {
    // The browser writes to a copy, and swaps that in on closing.
    const stream = await handle.createWritable();
    await stream.write(file);
    await stream.close();
  } catch {
    await downloadDeck(HER_TEXT);
    return toast(say("studio.file.not_saved", { name: handle.name }));
  }
  await note(`place ${key}`, { handle, time: (await handle.getFile()).lastModified });
  fileMenu.onDownload(name);
  toast(say("studio.file.saved", { name: handle.name }));
}
