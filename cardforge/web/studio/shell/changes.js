// Changes to the deck. Each is saved at once, after those before it, and can be undone.

import { html, isTyping, refill } from "../../shared/dom.js";
import { shortcutOf } from "../../shared/keys.js";
import { LONGEST_TITLE, field, iconButton, segments, textInput } from "./controls.js";
import { adopt, deck, loadDeck, onDeckChange, unwatched } from "./deck.js";
import { ask, isPrintable, toast } from "./dialogs.js";
import { CLASH, edition, get, post } from "./server.js";
import { say } from "./wording.js";

let queue = Promise.resolve();

/** Resolves to the server's answer, or to null where the change was not made. */
export async function change(path, values = {}, isStillWanted = undefined) {
  try {
    return await tryChange(path, values, isStillWanted);
  } catch (error) {
    if (error.status !== CLASH) throw error;
    const text = say(error.answer.gone ? "studio.clash.gone_already" : "studio.clash.deck", { name: deck.name });
    await ask(say("studio.clash.title"), text, [
      [true, say("studio.ok"), "primary"],
    ]);
    return null;
  }
}

/** As `change`, but a clash with another program's change is left to the caller. */
export function tryChange(path, values, isStillWanted = () => true) {
  return inTurn(async () => {
    if (!isStillWanted()) return null;
    if (deck.origin !== "own" && !(await makeOwnCopy())) return null;
    try {
      return await send(path, { version: deck.version, ...values });
    } catch (error) {
      if (error.status === CLASH) await loadDeck();
      throw error;
    }
  });
}

export function inTurn(job) {
  const done = queue.then(job);
  queue = done.catch(() => {});
  return done;
}

function send(path, values, how = {}) {
  return unwatched(async () => {
    const answer = await post(path, values);
    adopt(answer.deck, how);
    return answer;
  });
}

/** Neither a bundled deck nor a spreadsheet is ever written to. Resolves to whether a copy is now open. */
export async function makeOwnCopy() {
  const why = html("p", say(`studio.copy.why.${deck.origin}`));
  const title = await askForTitle("copy", deck.title, why);
  if (title === null) return false;
  await send("/api/deck/copy", { title }, { keepsView: true });
  toast(say("studio.copy.made", { name: deck.name }));
  return true;
}

/** A new deck: an empty one, a copy of the open one, or one of the `chosen` cards. Resolves to whether it is open. */
export async function makeDeck(chosen = null) {
  let way = deck.origin === "own" || chosen ? "new" : "copy";
  const ways = [
    ["copy", say("studio.decks.from_copy", { title: deck.title || deck.name })],
    ["new", say("studio.decks.from_nothing")],
  ];
  const start = !chosen && segments(say("studio.decks.start_with"), ways, way, (one) => (way = one));
  const title = await askForTitle("decks", say("studio.decks.untitled"), start);
  if (title === null) return false;
  await inTurn(() => send(chosen ? "/api/deck/extract" : `/api/deck/${way}`, { title, chosen }));
  return true;
}

async function askForTitle(section, title, opening) {
  const input = textInput(title, (typed) => (title = typed), { maxlength: LONGEST_TITLE });
  const where = say(edition === "installed" ? "studio.copy.where" : "studio.copy.in_browser", { folder: deck.folder });
  const answers = [
    [false, say("studio.cancel")],
    [true, say(`studio.${section}.confirm`), "primary"],
  ];
  const body = [opening, field(say(`studio.${section}.name`), input, where)];
  return (await ask(say(`studio.${section}.make`), body, answers, () => isPrintable(title))) ? title : null;
}

/** `how` is as for `adopt`. */
export function openDeck(key, how = {}) {
  return inTurn(() => unwatched(async () => adopt(await get("/api/deck", { deck: key }), how)));
}

/** Runs the `deletion` of the open deck and opens another, as one change. */
export function leaveDeck(deletion, nextKey) {
  return inTurn(() =>
    unwatched(async () => {
      const answer = await deletion();
      adopt(await get("/api/deck", { deck: nextKey }), { keepsView: true });
      return answer;
    }),
  );
}

export function toastWithUndo(text) {
  toast(text, [say("studio.undo"), () => travel("undo")]);
}

async function travel(way) {
  if (await change(`/api/deck/${way}`, {}, () => deck[`can_${way}`])) toast(say(`studio.did.${way}`));
}

const OF_THE_DECK = { can: (way) => deck[`can_${way}`], travel, onChange: onDeckChange };

/** The undo and redo buttons, with their usual keys. */
export function historyButtons(signal, history = OF_THE_DECK) {
  const element = html("div.row.tight");
  const one = (way) =>
    iconButton(way, say(`studio.${way}`), () => history.travel(way), { disabled: !history.can(way), "data-focus": way });
  const draw = () => refill(element, one("undo"), one("redo"));
  const onKey = (event) => {
    const way = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[shortcutOf(event)];
    if (!way || isTyping(event) || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    history.travel(way);
  };
  addEventListener("keydown", onKey, { signal });
  history.onChange(draw, signal);
  return draw();
}
