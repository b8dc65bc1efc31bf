// Which stick lies where on a table, and the way back. A spot is the index of a place, or the box.

import { liesAlong } from "./places.js";

export const BOX = -1;

export class Layout {
  #table;
  #past = [];

  /** `spare` sticks begin in the box. */
  constructor(table, spare) {
    this.#table = table;
    this.spots = [...table.filled, ...Array(spare).fill(BOX)];
  }

  get filled() {
    return this.spots.filter((spot) => spot !== BOX).sort((one, other) => one - other);
  }

  get boxed() {
    return [...this.spots.keys()].filter((stick) => this.spots[stick] === BOX);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** How the table differs from its start, whichever sticks were handled on the way. */
  get tally() {
    const [start, now] = [this.#table.filled, this.filled];
    const taken = start.filter((place) => !now.includes(place)).length;
    const laid = now.length - (start.length - taken);
    const move = Math.min(taken, laid);
    return { move, remove: taken - move, add: laid - move };
  }

  /** The places where this stick would lie on no other. */
  openTo(stick) {
    const { places } = this.#table;
    const others = this.spots.filter((spot, other) => other !== stick && spot !== BOX);
    return [...places.keys()].filter((place) => !others.some((spot) => liesAlong(places[spot], places[place])));
  }

  put(stick, spot) {
    if (this.spots[stick] === spot) return false;
    this.#past.push([...this.spots]);
    this.spots[stick] = spot;
    return true;
  }

  undo() {
    this.spots = this.#past.pop() ?? this.spots;
  }

  reset() {
    this.spots = this.#past.splice(0)[0] ?? this.spots;
  }
}
