// The open deck as the server last described it, kept fresh for every view.

import { GONE, Refusal, get, isLeftBehind, useDeck } from "./server.js";

const MILLISECONDS_BETWEEN_LOOKS = 800;
const events = new EventTarget();

/** @type {any} */
export let deck = null;
/** Why the deck that this tab had open can't be reached, if it can't. */
export let lossOfDeck = null;
/** While a deck is open only to be played, the key of the one to go back to. */
export let deckToReturnTo = new URLSearchParams(location.search).get("back");

// Each tab keeps its own deck, in its address. Back and Forward change the view, and never the deck.
useDeck(new URLSearchParams(location.search).get("deck"));
addEventListener("popstate", keepInAddress);

function keepInAddress() {
  const search = new URLSearchParams(location.search);
  if (!deck || (search.get("deck") === deck.key && search.get("back") === deckToReturnTo)) return;
  search.set("deck", deck.key);
  if (deckToReturnTo) search.set("back", deckToReturnTo);
  else search.delete("back");
  history.replaceState(history.state, "", `?${search}${location.hash}`);
}

/** Calls `listener` each time the deck has changed, here or in another program, until `signal` aborts. */
export function onDeckChange(listener, signal) {
  events.addEventListener("change", (event) => listener(event.detail), { signal });
}

/** Calls `listener(isReachable)` when the server goes away or comes back. */
export function onConnection(listener, signal = undefined) {
  events.addEventListener("connection", (event) => listener(event.detail), { signal });
}

/** `keepsView` is for a copy, in which the work on the screen goes on. A deck that is opened `toPlay` is left with that view. */
export function adopt(described, { fromOutside = false, keepsView = false, toPlay = false } = {}) {
  const isAnother = deck !== null && deck.key !== described.key;
  if (isAnother) deckToReturnTo = toPlay ? (deckToReturnTo ?? deck.key) : null;
  if (deckToReturnTo === described.key) deckToReturnTo = null;
  deck = described;
  if (isAnother) lossOfDeck = null;
  useDeck(deck.key);
  keepInAddress();
  events.dispatchEvent(new CustomEvent("change", { detail: { fromOutside, isAnother, keepsView } }));
}

export function switchTo(described) {
  adopt(described);
}

export async function loadDeck(signal = undefined) {
  const key = deck?.key;
  try {
    const described = await get("/api/deck", {}, signal);
    if (key === deck?.key) adopt(described);
  } catch (error) {
    if (deck || error.status !== GONE) throw error;
    lossOfDeck = error.problems;
    adopt(await get("/api/deck", { deck: "" }));
  }
}

export async function returnFromPlay() {
  const key = deckToReturnTo;
  deckToReturnTo = null;
  // One that has been deleted meanwhile is not gone back to.
  adopt(await get("/api/deck", { deck: key }).catch(() => deck), { keepsView: true });
}

let changesUnderWay = 0;

/** Runs a change of our own, which the watch must not take for another program's. */
export async function unwatched(job) {
  changesUnderWay += 1;
  try {
    return await job();
  } finally {
    changesUnderWay -= 1;
  }
}

export async function watchDeck() {
  for (let last = 200; ;) {
    await new Promise((done) => setTimeout(done, MILLISECONDS_BETWEEN_LOOKS));
    if (document.hidden) continue;
    const { status, problems } = await look();
    if (status === GONE || last === GONE) lossOfDeck = status === GONE ? problems : null;
    if (status !== last) events.dispatchEvent(new CustomEvent("connection", { detail: status !== 0 }));
    last = status;
  }
}

async function look() {
  const known = deck;
  try {
    const described = (await get("/api/deck/version")) !== known.version && (await get("/api/deck"));
    // A change of our own may have overtaken either answer.
    if (described && deck === known && !changesUnderWay) adopt(described, { fromOutside: true });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!isLeftBehind(error) && !(error.status === GONE && changesUnderWay)) return error;
  }
  return { status: 200 };
}
