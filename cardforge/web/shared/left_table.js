// The sticks on the table outlast a reload, but not a step to another card or view.

import { attempt } from "./attempt.js";

const KEY = "cardforge.table";

addEventListener("hashchange", () => attempt(() => sessionStorage.removeItem(KEY)));

/**
 * @param {string} name That of the card, or of its turn in a game.
 * @param {number[][]} steps Where the sticks lay before each move, and where they lie now.
 */
export function keepTable(name, steps) {
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify({ name, steps })));
}

/**
 * @param {string} name
 * @returns {number[][] | undefined}
 */
export function keptTable(name) {
  const kept = attempt(() => JSON.parse(sessionStorage.getItem(KEY) ?? "null"));
  return kept?.name === name ? kept.steps : undefined;
}
