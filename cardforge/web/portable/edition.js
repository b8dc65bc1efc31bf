// What the one-file edition adds around the studio.

import { shortcutOf } from "../shared/keys.js";
import { openDeck } from "../studio/shell/changes.js";
import { ask, toast } from "../studio/shell/dialogs.js";
import { useDeck } from "../studio/shell/server.js";
import { deck, deckToReturnTo, loadDeck, onDeckChange } from "../studio/shell/deck.js";
import { choice, fileMenu } from "../studio/shell/file_menu.js";
import { currentTab, showView } from "../studio/shell/views.js";
import { say, useLanguage } from "../studio/shell/wording.js";
import { startCore } from "./core.js";
import { note, recall } from "./database.js";
import { canSaveInPlace, forgetPlace, movePlace, openFrom, openInPlace, placeOfDeck, save, saveAsNew } from "./in_place.js";
import { hasFiles, hasWorkAtRisk, isKept, keeping, markSavedElsewhere, storageTrouble, sync } from "./kept.js";
import { keyOfCarriedGame, saveCopyWithGame } from "./own_game.js";
import { isSaving } from "./queue.js";
import { showLicences, showStatus, whereKept } from "./status.js";

const LAST_DECK = "last deck";

let lastKey = "";

export async function runStudio() {
  await useLanguage(localStorage.getItem("cardforge.language") ?? "en").catch(() => useLanguage("en"));
  showStatus();
  // A failure is shown by the status, and each call that needs the core is refused.
  const started = startCore().catch(() => {});
  await sync();
  const isLate = storageTrouble() === "slow";
  const [named, last] = [new URLSearchParams(location.search).get("deck"), await lastDeck()];
  const carried = named ? null : await keyOfCarriedGame();
  goToFirstPlace(named ?? carried ?? last?.key);
  extendFileMenu();
  await import("../studio/shell/main.js");
  document.getElementById("splash")?.remove();

  if (carried && last && last.key !== carried) {
    const goBack = /** @type {any} */ ([say("studio.copy.open", last), () => openDeck(last.key)]);
    toast(say("studio.one_file.carried", deck), goBack);
  }
  if (isLate) whenStorageAnswers(named ?? carried);
  keeping.addEventListener("renamed", (event) => followRenaming(/** @type {CustomEvent} */ (event).detail));
  onDeckChange(remember);
  remember();
  addEventListener("beforeunload", (event) => {
    if (!hasWorkAtRisk() && !isSaving()) return;
    event.preventDefault();
    event.returnValue = true;
  });
  addEventListener("keydown", (event) => {
    if (shortcutOf(event) !== "s" || event.defaultPrevented) return;
    event.preventDefault();
    if (!document.querySelector("dialog[open]")) save();
  });
  // The first description of the deck was recorded when this file was built, with no files of the user's.
  if (hasFiles() && deck.origin === "bundled") await started.then(() => loadDeck());
}

/** @returns {Promise<{ key: string, name: string } | null>} */
async function lastDeck() {
  const last = await recall(LAST_DECK);
  return last && isKept(last.name) ? last : null;
}

/**
 * A double click opens the first screen, on the deck that this file carries or that was last open.
 * @param {string | undefined} key
 */
function goToFirstPlace(key) {
  const search = new URLSearchParams(location.search);
  const hash = location.hash || (search.has("deck") ? "" : "#/home");
  if (key) search.set("deck", key);
  useDeck(key);
  history.replaceState(null, "", `${String(search) && `?${search}`}${hash}`);
}

/**
 * Her decks then appear. The one that was wanted opens, unless she has begun on another, or on a card or a game.
 * @param {string | null} wanted
 */
function whenStorageAnswers(wanted) {
  const standIn = deck.key;
  async function catchUp() {
    if (storageTrouble() === "slow") return keeping.addEventListener("trouble", catchUp, { once: true });
    const key = wanted ?? (await lastDeck())?.key;
    const isIdle = deck.key === standIn && !document.querySelector(".editing, .stage, dialog[open]");
    if (key && key !== deck.key && isIdle) await openDeck(key);
    else if (currentTab() === "home") await showView();
  }
  catchUp();
}

/**
 * Storage held another file under the name of one of this tab's. Her work, and its place on the disk, go on under the new name.
 * @param {string[]} names
 */
async function followRenaming([old, name]) {
  const [key, newKey] = [old, name].map((one) => deck.folder_key + one);
  const isOpen = deck.key === key;
  await movePlace(key, newKey);
  if (!isOpen) return;
  await openDeck(newKey, { keepsView: true });
  // A game in play has moved with its deck.
  if (document.querySelector(".stage")) await showView();
  await ask(say("studio.one_file.rival_title"), say("studio.one_file.renamed", { old, name }), [[true, say("studio.ok"), "primary"]]);
}

function remember() {
  if (deck.key !== lastKey && !deckToReturnTo) note(LAST_DECK, { key: (lastKey = deck.key), name: deck.name });
}

function extendFileMenu() {
  fileMenu.whereKept = whereKept;
  fileMenu.onDownload = markSavedElsewhere;
  fileMenu.onRemove = forgetPlace;
  fileMenu.onDrop = async (file, item) => openFrom(file, await item.getAsFileSystemHandle?.().catch(() => null));
  fileMenu.choices = async ({ decks, open, ...others }) => {
    const name = (await placeOfDeck())?.handle.name;
    // A school's policy may forbid the picker that gives a file's place.
    const openIt = () => openInPlace().catch((error) => (error.name === "SecurityError" ? open.run() : Promise.reject(error)));
    const inPlace = [{ ...open, run: openIt }, ...(name ? [choice("save", "tick", save, { name })] : []), choice("save_as", "pencil", saveAsNew)];
    return [
      decks,
      ...(canSaveInPlace() ? inPlace : [open]),
      choice("copy", "copy", saveCopyWithGame),
      ...Object.values(others),
      choice("about", "info", showLicences),
    ];
  };
}
