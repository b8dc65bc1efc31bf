// The bar's File menu, and files that are dropped on the page.

import { html } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { button } from "./controls.js";
import { deck, switchTo } from "./deck.js";
import { dialog, toast } from "./dialogs.js";
import { saveAs } from "./files.js";
import { chooseFile, postForFile, upload } from "./server.js";
import { go, mayLeaveView } from "./views.js";
import { say } from "./wording.js";
import { downloadWork, removeDeck, takeInGame, takeInWork } from "./work.js";

/** @typedef {{ label: string, help?: string, icon: string, run: () => unknown }} Choice */

const DECK_FILES = ".yaml,.yml,.xlsx,.ods,.csv,.zip";

/** What differs between the editions. The one-file edition puts its own here. */
export const fileMenu = {
  /** @type {(usual: Record<string, Choice>) => Promise<Choice[]>} */
  choices: async (usual) => Object.values(usual),
  whereKept: () => say("studio.file.kept", { folder: deck.folder }),
  /** @type {(file: File, item: DataTransferItem) => unknown} */
  onDrop: (file) => openFile(file),
  /** With no name, it was all her work. @type {(name?: string) => void} */
  onDownload() {},
  /** @type {(key: string) => void | Promise<void>} */
  onRemove() {},
};

export function fileButton() {
  const attributes = { kind: "file-menu", icon: "shelf", "data-focus": "file", "aria-haspopup": "dialog" };
  return button(html("span", say("studio.file.menu")), () => void showMenu(), attributes);
}

/**
 * Takes the file in among the user's decks, and shows it.
 * @param {File | null} file
 * @returns {Promise<boolean>} Whether it is now the open deck.
 */
export async function openFile(file) {
  if (!file || !(await mayLeaveView())) return false;
  const isGame = /\.ya?ml$/i.test(file.name) && /^events *:/im.test(await file.text().catch(() => ""));
  if (isGame || /\.zip$/i.test(file.name)) return (isGame ? takeInGame : takeInWork)(file).then(() => false);
  switchTo((await upload("/api/deck/upload", file)).deck);
  go("cards");
  toast(say("studio.file.opened", { name: deck.name }));
  return true;
}

/**
 * A copy to take away has its included cards written out. One that is saved `in_place` is her own text.
 * @param {{ format?: string, in_place?: boolean }} how
 * @returns {Promise<File>}
 */
export function deckFile(how = {}) {
  return postForFile("/api/deck/download", { format: "yaml", ...how });
}

/** @param {Parameters<deckFile>[0]} how */
export async function downloadDeck(how = {}) {
  const [file, { name }] = [await deckFile(how), deck];
  saveAs(file);
  fileMenu.onDownload(name);
  toast(say("studio.file.downloaded", { name: file.name }));
}

export async function downloadAll() {
  await downloadWork();
  fileMenu.onDownload();
}

/** @param {{ key: string, name: string, title: string }} one */
export async function deleteDeck(one) {
  if (await removeDeck(one)) await fileMenu.onRemove(one.key);
}

export function watchForDrops() {
  // A card's picture that is dragged within the page also counts as a file.
  let isFromHere = false;
  const isFile = (/** @type {DragEvent} */ event) => !isFromHere && event.dataTransfer?.types.includes("Files");
  const sign = html("div.drop-sign");
  addEventListener("dragstart", () => (isFromHere = true), true);
  addEventListener("dragend", () => (isFromHere = false), true);
  addEventListener("dragover", (event) => {
    if (!isFile(event) || event.defaultPrevented) return sign.remove();
    event.preventDefault();
    sign.textContent = say("studio.file.drop");
    if (!sign.isConnected) document.body.append(sign);
  });
  addEventListener("dragleave", (event) => event.relatedTarget || sign.remove());
  addEventListener("drop", (event) => {
    sign.remove();
    if (!isFile(event) || event.defaultPrevented) return;
    event.preventDefault();
    const item = [...(event.dataTransfer?.items ?? [])].find(({ kind }) => kind === "file");
    const file = item?.getAsFile();
    if (item && file && !document.querySelector("dialog[open]")) fileMenu.onDrop(file, item);
  });
}

/**
 * @param {string} name The key of its words under `studio.file`.
 * @param {string} picture
 * @param {() => unknown} run
 * @param {Record<string, unknown>} values
 * @returns {Choice}
 */
export function choice(name, picture, run, values = {}) {
  return { label: say(`studio.file.${name}`), help: say(`studio.file.${name}_help`, values), icon: picture, run };
}

async function showMenu() {
  const choices = await fileMenu.choices({
    decks: choice("decks", "cards", () => go("home")),
    open: choice("open", "shelf", async () => openFile(await chooseFile(DECK_FILES))),
    work: choice("work", "download", downloadAll),
    download: choice("download", "download", () => downloadDeck()),
    xlsx: choice("xlsx", "download", () => downloadDeck({ format: "xlsx" })),
    csv: choice("csv", "download", () => downloadDeck({ format: "csv" })),
    ...(deck.origin !== "bundled" && { remove: choice("remove", "bin", () => deleteDeck(deck), { name: deck.name }) }),
  });
  const row = (/** @type {Choice} */ one, /** @type {(chosen: Choice) => void} */ close) =>
    html(
      "li",
      html("button", { type: "button", onclick: () => close(one) }, icon(one.icon), html("strong", one.label), html("span.help", one.help)),
    );
  /** @type {Choice | undefined} */
  const chosen = await dialog(say("studio.file.menu"), (/** @type {(chosen: Choice) => void} */ close) => ({
    body: [html("p.help", fileMenu.whereKept()), html("ul.file-choices", choices.map((one) => row(one, close)))],
    actions: [],
  }));
  await chosen?.run();
}
