// What was chosen for printing. The printer's and the class's choices serve every deck; the others belong to one.

import { deck } from "./deck.js";

const FOR_EVERY_DECK = "cardforge.print";

/** @param {boolean} isForEveryDeck */
function placeOf(isForEveryDeck) {
  return isForEveryDeck ? FOR_EVERY_DECK : `${FOR_EVERY_DECK}.${/** @type {any} */ (deck).key}`;
}

/**
 * @param {boolean} isForEveryDeck
 * @returns {Record<string, unknown>}
 */
function read(isForEveryDeck) {
  try {
    return { ...JSON.parse(localStorage.getItem(placeOf(isForEveryDeck)) ?? "{}") };
  } catch {
    return {};
  }
}

export const everyDecksChoices = () => read(true);

/**
 * @param {string} key
 * @param {boolean} [isForEveryDeck]
 * @returns {string | null}
 */
export function recall(key, isForEveryDeck = false) {
  const value = read(isForEveryDeck)[key];
  return value === undefined ? null : String(value);
}

/**
 * Null forgets. The other choices are read anew, so that those of another tab stay.
 * @param {string} key
 * @param {string | null} text
 * @param {boolean} [isForEveryDeck]
 */
export function remember(key, text, isForEveryDeck = false) {
  const all = { ...read(isForEveryDeck), [key]: text ?? undefined };
  try {
    localStorage.setItem(placeOf(isForEveryDeck), JSON.stringify(all));
  } catch {
    // Where the browser's store is full, a choice lasts as long as the view.
  }
}
