// Shows the view that the address names: #/cards, #/card/3, #/play/anything.

import { dropStyles, fill, html } from "../../shared/dom.js";
import { deckToReturnTo, returnFromPlay } from "./deck.js";

// Each is the `mount(element, { path, signal })` of static/<name>/view.js, under one tab of the bar.
const TAB_OF_VIEW = { home: "home", cards: "cards", card: "cards", board: "board", print: "print", play: "play", solve: "solve" };

let shown = { hash: null, controller: new AbortController(), mayLeave: null };

function addressed() {
  const [name, ...path] = location.hash.replace(/^#\/?/, "").split("/");
  return Object.hasOwn(TAB_OF_VIEW, name) ? { name, path } : { name: "cards", path: [] };
}

export function currentTab() {
  return TAB_OF_VIEW[addressed().name];
}

/** `go("card", 3)`. */
export function go(...parts) {
  location.hash = `#/${parts.join("/")}`;
}

/** As `go`, but the view stays as it is, and Back does not stop here. */
export function replaceAddress(...parts) {
  history.replaceState(null, "", `#/${parts.join("/")}`);
  shown.hash = location.hash;
}

/** Asks the view now, for a step that is about to replace it. One that agrees is not asked again. */
export async function mayLeaveView() {
  if (shown.mayLeave && !(await shown.mayLeave())) return false;
  shown.mayLeave = null;
  return true;
}

/** Mounts the addressed view afresh. One that is being left may object, with the `mayLeave` that it returned. */
export async function showView() {
  const wanted = location.hash;
  const isNewPlace = shown.hash !== null && wanted !== shown.hash;
  if (isNewPlace && shown.mayLeave && !(await shown.mayLeave())) {
    history.replaceState(null, "", shown.hash);
    return;
  }
  shown.controller.abort();
  const own = (shown = { hash: wanted, controller: new AbortController(), mayLeave: null });
  const { signal } = own.controller;
  const { name, path } = addressed();
  if (deckToReturnTo && name !== "play") await returnFromPlay();
  const { mount } = await import(`../${name}/view.js`);
  if (signal.aborted) return;
  const element = html("div", { tabindex: -1 });
  fill(document.getElementById("view"), element);
  dropStyles();
  document.body.dataset.view = name;
  if (isNewPlace) {
    element.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  own.mayLeave = (await mount(element, { path, signal }))?.mayLeave;
}
