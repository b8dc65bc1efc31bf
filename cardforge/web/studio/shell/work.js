// All her work as one file, taking such a file or a saved game in, and deleting a deck.

import { decksRemembered, forgetDeck, recall, recallAll, remember } from "./remembered.js";
import { leaveDeck, openDeck } from "./changes.js";
import { deck, loadDeck, lossOfDeck } from "./deck.js";
import { ask, toast } from "./dialogs.js";
import { saveAs } from "./files.js";
import { MOST_MEGABYTES, address, changeForFile, postForFile, upload } from "./server.js";
import { go, mayLeaveView, showView } from "./views.js";
import { say } from "./wording.js";

const BUNDLED = "ready:";
const FIRST_DECK = `${BUNDLED}classic`;
// The class form remembers these under names of its own.
const OF_THE_CLASS = ["sticks", "desk"];

/**
 * Each goes under its deck's file's name, or its key if it is bundled: "friday.yaml/class.week".
 * @param {string[]} keys
 */
function choicesOf(keys) {
  const named = (/** @type {string} */ key) => Object.entries(recallAll(key)).map(([choice, text]) => [`${key.replace(deck.folder_key, "")}/${choice}`, text]);
  return Object.fromEntries(keys.flatMap(named));
}

export async function downloadWork() {
  const keys = decksRemembered().filter((key) => key.startsWith(deck.folder_key) || key.startsWith(BUNDLED));
  const file = await postForFile("/api/work/download", { choices: { ...recallAll(true), ...choicesOf(keys) } });
  saveAs(file);
  const words = say("studio.file.downloaded", { name: file.name });
  await tell(words, file.size > MOST_MEGABYTES * 2 ** 20 ? [say("studio.work.too_large", { most: MOST_MEGABYTES })] : []);
}

/**
 * What this browser has chosen already stays.
 * @param {File} file
 */
export async function takeInWork(file) {
  /** @type {{ decks: Record<string, string>, games: number, notes: string[], choices: Record<string, string> }} */
  const { decks: keys, games, notes, choices } = await upload("/api/work/upload", file);
  for (const [path, text] of Object.entries(choices).sort()) {
    const [name, of] = path.split("/").reverse();
    const [key, owner] = [OF_THE_CLASS.includes(name) ? `class.${name}` : name, of?.startsWith(BUNDLED) ? of : !of || keys[of]];
    if (owner && recall(key, owner) === null) remember(key, text, owner);
  }
  const decks = Object.values(keys);
  await (decks.length === 1 || (decks.length && lossOfDeck) ? openDeck(decks[0], { keepsView: true }) : loadDeck());
  await show("home");
  const counts = { decks: say("studio.work.decks", { n: decks.length }), games: say("studio.work.games", { n: games }) };
  await tell(say("studio.work.opened", counts), notes);
}

/** @param {File} file */
export async function takeInGame(file) {
  await openDeck((await upload("/api/work/game/upload", file)).deck, { keepsView: true });
  await show("play");
  toast(say("studio.work.game_opened"));
}

/**
 * With `notes`, it stays until it is read.
 * @param {string} words
 * @param {string[]} notes
 */
function tell(words, notes) {
  return notes.length ? ask(words, notes.join(" "), [[true, say("studio.ok"), "primary"]]) : toast(words);
}

/**
 * @param {{ key: string, name: string, title: string }} one
 * @returns {Promise<boolean>} Whether it is gone.
 */
export async function removeDeck({ key, name, title }) {
  const answers = [[false, say("play.saved.keep")], [true, say("studio.work.remove"), "danger"]];
  const isOpen = key === deck.key;
  if (isOpen && !(await mayLeaveView())) return false;
  if (!(await ask(say("studio.work.remove_it", { title: title || name }), say("studio.work.remove_help", { name }), answers))) return false;
  const remove = () => changeForFile(address("/api/deck/remove", { deck: key }), { name, choices: choicesOf([key]) });
  const undoing = await (isOpen ? leaveDeck(remove, FIRST_DECK) : remove());
  forgetDeck(key);
  if (!isOpen) await loadDeck();
  await show("home");
  toast(say("studio.work.removed", { name }), /** @type {any} */ ([say("studio.undo"), () => takeInWork(undoing)]));
  return true;
}

/** @param {string} view */
async function show(view) {
  if (location.hash === `#/${view}`) await showView();
  else go(view);
}
