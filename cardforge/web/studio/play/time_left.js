// The host's clock runs on when the page is closed or crashes. The page notes where the class last saw it.

const KEY = "cardforge.time-left";

/** @typedef {{ seed: number, cardsDrawn: number }} Game */

/** @param {Game} game */
const nameOf = ({ seed, cardsDrawn }) => `${seed}-${cardsDrawn}`;

/**
 * @param {Game} game
 * @param {number} left In seconds.
 */
export function keepTimeLeft(game, left) {
  localStorage.setItem(KEY, `${nameOf(game)} ${left}`);
}

/** @param {Game} game */
export function keptTimeLeft(game) {
  const [name, left] = localStorage.getItem(KEY)?.split(" ") ?? [];
  return name === nameOf(game) ? Number(left) : null;
}
