// What was chosen for printing. The printer's and the class's choices serve every deck; the others belong to one.

import { attempt } from "../../shared/attempt.js";
import { deck } from "./deck.js";

const FOR_EVERY_DECK = "cardforge.print";
// Each deck keeps its answers to the class form. The others describe a class, and so are the first answers for the next deck too.
const OF_ONE_DECK = ["week", "topic", "add_cards", "pace", "game"];

/** With true it is for every deck, and with a key for that deck. The open one is the default. @typedef {boolean | string} Owner */

/** @param {Owner} owner */
function placeOf(owner) {
  return owner === true ? FOR_EVERY_DECK : `${FOR_EVERY_DECK}.${owner || /** @type {any} */ (deck).key}`;
}

/**
 * @param {Owner} owner
 * @returns {Record<string, unknown>}
 */
export function recallAll(owner) {
  return { ...attempt(() => JSON.parse(localStorage.getItem(placeOf(owner)) ?? "{}")) };
}

/** The keys of the decks for which anything is remembered. */
export function decksRemembered() {
  const start = `${FOR_EVERY_DECK}.`;
  return Object.keys(localStorage).flatMap((place) => (place.startsWith(start) ? place.slice(start.length) : []));
}

/**
 * So that a new deck of the same name starts afresh.
 * @param {string} key
 */
export function forgetDeck(key) {
  localStorage.removeItem(placeOf(key));
}

/**
 * @param {string} key
 * @param {Owner} [owner]
 * @returns {string | null}
 */
export function recall(key, owner = false) {
  const value = recallAll(owner)[key];
  return value === undefined ? null : String(value);
}

/**
 * Null forgets. The other choices are read anew, so that those of another tab stay.
 * @param {string} key
 * @param {string | null} text
 * @param {Owner} [owner]
 */
export function remember(key, text, owner = false) {
  const all = { ...recallAll(owner), [key]: text ?? undefined };
  // Where the browser's store is full, a choice lasts as long as the view.
  attempt(() => localStorage.setItem(placeOf(owner), JSON.stringify(all)));
}

/**
 * An answer to the class form.
 * @param {string} name
 */
export function recallOfClass(name) {
  return recall(`class.${name}`) ?? recall(`class.${name}`, !OF_ONE_DECK.includes(name));
}

/**
 * @param {string} name
 * @param {string} text
 */
export function rememberOfClass(name, text) {
  remember(`class.${name}`, text);
  if (!OF_ONE_DECK.includes(name)) remember(`class.${name}`, text, true);
}
