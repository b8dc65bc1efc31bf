// All her work as one file, taking such a file or a saved game in, and deleting a deck.

import { everyDecksChoices, forgetDeck, recall, remember } from "./remembered.js";
import { openDeck } from "./changes.js";
import { deck, loadDeck, lossOfDeck } from "./deck.js";
import { ask, toast } from "./dialogs.js";
import { address, download, postForFile, upload } from "./server.js";
import { go, mayLeaveView, showView } from "./views.js";
import { say } from "./wording.js";

const FIRST_DECK = "ready:classic";

/** @param {File} file */
export const isWork = ({ name }) => /\.zip$|\.game(-\d+)?( ?\(\d+\))?\.yaml$/i.test(name);

export async function downloadWork() {
  toast(say("studio.file.downloaded", { name: await download("/api/work/download", { choices: everyDecksChoices() }) }));
}

/**
 * What this browser has chosen already stays.
 * @param {File} file
 */
export async function takeInWork(file) {
  /** @type {{ decks: string[], games: (string | null)[], renamed: string[], choices: Record<string, string> }} */
  const { decks, games, renamed, choices } = await upload("/api/work/upload", file);
  for (const [key, text] of Object.entries(choices)) if (recall(key, true) === null) remember(key, text, true);
  const isOneGame = !/\.zip$/i.test(file.name);
  const key = isOneGame ? games[0] : decks.length === 1 || lossOfDeck ? decks[0] : null;
  await (key ? openDeck(key, { keepsView: true }) : loadDeck());
  await show(isOneGame ? "play" : "home");
  const counts = { decks: say("studio.work.decks", { n: decks.length }), games: say("studio.work.games", { n: games.length }) };
  const words = isOneGame ? say("studio.work.game_opened") : say("studio.work.opened", counts);
  if (!renamed.length) return toast(words);
  const text = `${words} ${say("studio.work.renamed", { names: renamed.join(", ") })}`;
  await ask(say("studio.work.title"), text, [[true, say("studio.ok"), "primary"]]);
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
  const undoing = await postForFile(address("/api/deck/remove", { deck: key }), { name });
  forgetDeck(key);
  await (isOpen ? openDeck(FIRST_DECK, { keepsView: true }) : loadDeck());
  await show("home");
  toast(say("studio.work.removed", { name }), /** @type {any} */ ([say("studio.undo"), () => takeInWork(undoing)]));
  return true;
}

/** @param {string} view */
async function show(view) {
  if (location.hash === `#/${view}`) await showView();
  else go(view);
}
