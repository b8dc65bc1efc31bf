// A copy of this file with a deck inside, and opening on the deck that such a copy carries.

import { deck } from "../studio/shell/deck.js";
import { ask, toast } from "../studio/shell/dialogs.js";
import { deckFile, fileMenu } from "../studio/shell/file_menu.js";
import { base64Of, saveAs } from "../studio/shell/files.js";
import { get, post } from "../studio/shell/server.js";
import { language, say } from "../studio/shell/wording.js";
import { note, recall } from "./database.js";
import { isKept, isSame, keptFile } from "./kept.js";
import { pageText, partText, wholeFile } from "./page_files.js";
import { bytesOf } from "./parts.js";

export async function saveCopyWithGame() {
  const [file] = await Promise.all([deckFile(), wholeFile]);
  const game = { id: `${Date.now()} ${Math.random()}`, name: file.name, data: await base64Of(file) };
  // The deck is in base64, and with no `<` left, its name can't end the element either.
  const text = JSON.stringify(game).replaceAll("<", "\\u003c");
  const parts = [...document.querySelectorAll('script[data-part]:not([data-part="game"])')];
  const pieces = [
    pageText("head.html"),
    `<script data-part="game" type="application/json">${text}</script>\n`,
    ...parts.map((part) => `${part.outerHTML}\n`),
    "</body>\n</html>\n",
  ];
  const copy = new File(pieces, `${file.name.replace(/\.yaml$/, "")}-cardforge.html`, { type: "text/html" });
  saveAs(copy);
  fileMenu.onDownload(deck.name);
  toast(say("studio.file.downloaded", { name: copy.name }));
}

/**
 * Takes the carried deck in among the user's own, once: later it opens as the user left it.
 * @returns {Promise<string | null>} Its key, or null where this file carries none.
 */
export async function keyOfCarriedGame() {
  if (!partText("game")) return null;
  const { id, name, data } = JSON.parse(partText("game"));
  const [known, own] = [await recall(`game ${id}`), keptFile(name)];
  const isTakenIn = known && isKept(known.name);
  const hasRival = own && !(isTakenIn && known.name === name) && !isSame(own.data, bytesOf(data));
  if (hasRival && !(await wantsTheCarried(name, parseInt(id), own.time))) return (await get("/api/deck", { deck: "" })).folder_key + name;
  if (isTakenIn) return known.key;
  const { key, name: kept } = (await post("/api/deck/upload", { name, data })).deck;
  await note(`game ${id}`, { key, name: kept });
  return key;
}

/**
 * @param {string} name
 * @param {number} carried When this file was saved, in milliseconds since 1970.
 * @param {number} own When her deck of that name was last changed.
 */
function wantsTheCarried(name, carried, own) {
  const { format } = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  const text = say("studio.one_file.rival", { name, carried: format(carried), own: format(own) });
  const answers = [[true, say("studio.one_file.open_carried")], [false, say("studio.one_file.open_own"), "primary"]];
  return ask(say("studio.one_file.rival_title"), text, answers);
}
