// Which stick lies where on a table, and the way back. A spot is the index of a place, or the box.

import { apart, haveOneMiddle, heading, least, liesAlong, middle, misfit } from "./places.js";
import { Row } from "./row.js";

export const BOX = -1;

// In stick lengths. A stick seeks the nearest place, as if that were so much further for each drawback.
const DROP_REACH = 1;
const TURNING = { row: 0.2, figure: 0.05 };
const ILLEGIBLE = 0.22;
const UNHINTED = 0.3;
const NOT_ITS_START = 0.005;

export class Layout {
  #table;
  #row;
  #past;
  #breaks = [];

  /** `spare` sticks begin in the box. */
  constructor(table, spare, steps = [[...table.filled, ...Array(spare).fill(BOX)]]) {
    this.#table = table;
    this.#row = table.cells && new Row(table);
    [this.#past, this.spots] = [steps.slice(0, -1), steps.at(-1)];
  }

  get steps() {
    return [...this.#past, this.spots];
  }

  /** Sets a long row on as many lines as a narrow `room` needs. Says whether that is a change. */
  wrapTo(room) {
    const before = this.#breaks;
    this.#breaks = this.#row ? this.#row.breaksFor(new Set(this.#table.filled), room) : [];
    return String(before) !== String(this.#breaks);
  }

  /** Whether a stick can come to lie where it could lie another way too. */
  get hasCrossings() {
    const { places, filled } = this.#table;
    if (this.#row) return true;
    const empty = places.filter((_, place) => !filled.includes(place));
    return empty.some((one) => empty.some((other) => one !== other && haveOneMiddle(one, other)));
  }

  get filled() {
    return this.spots.filter((spot) => spot !== BOX).sort((one, other) => one - other);
  }

  /** Where each place lies just now, and what is drawn behind the sticks. */
  get picture() {
    return this.#row ? this.#row.arranged(new Set(this.spots), this.#breaks) : this.#table;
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

  /** The places where this stick would lie on no other. Of several that coincide, the `hinted` or printed one. */
  openTo(stick, hinted = []) {
    const { places } = this.picture;
    const others = this.#others(stick);
    const [row, own] = [this.#row, this.spots[stick]];
    const isBlocked = (place, spot) => (!row || row.cellOf[spot] === row.cellOf[place]) && liesAlong(places[spot], places[place]);
    const offered = row ? row.offered(new Set(this.spots)).flatMap((cell) => cell.places) : [...places.keys()];
    const first = [...hinted, ...(own === BOX ? [] : [own]), ...this.#table.filled.filter((place) => offered.includes(place))];
    const seen = new Set();
    const isNew = (place) => seen.size < seen.add(`${middle(places[place]).map((at) => Math.round(at * 50))} ${heading(places[place])}`).size;
    return [...first, ...offered].filter((place) => !others.some((spot) => isBlocked(place, spot)) && isNew(place));
  }

  /** Those worth showing. A row has its own guides, and its other places lie across one another. */
  signposts(open) {
    const filled = new Set(this.spots);
    return open.filter((place) => this.#row?.isSignpost(place, filled) ?? true);
  }

  /** Which of the `open` places a stick takes that is dropped at `point`. It would rather keep its `slant`. */
  seat(stick, open, point, slant, hinted = []) {
    const { places } = this.picture;
    const turning = TURNING[this.#row ? "row" : "figure"];
    const cost = (place) =>
      misfit(places[place], point, slant, turning) +
      ILLEGIBLE * this.#harm(stick, place) +
      (hinted.includes(place) ? -UNHINTED : 0) +
      (this.#table.filled.includes(place) ? 0 : NOT_ITS_START);
    return least(open, cost, DROP_REACH);
  }

  /** The next place clockwise on which this stick could lie where it is: in its cell, or on its middle. */
  turned(stick) {
    const { places } = this.picture;
    const [spot, row] = [this.spots[stick], this.#row];
    const own = places[spot];
    if (!own) return undefined;
    const turn = (place) => (heading(places[place]) - heading(own) + 180) % 180;
    const isInCell = (place) => row?.cellOf[place] === row?.cellOf[spot] && row && !row.cellOf[spot].digitPlaces;
    const choices = this.openTo(stick).filter((place) => turn(place) && (isInCell(place) || haveOneMiddle(places[place], own)));
    return least(choices, (place) => 10 * turn(place) + this.#harm(stick, place) + apart(middle(places[place]), middle(own)));
  }

  #others(stick) {
    return this.spots.filter((spot, other) => other !== stick && spot !== BOX);
  }

  /** 1 where a stick on this place would spoil a symbol, -1 where it would complete one, and else 0. */
  #harm(stick, place) {
    if (!this.#row) return 0;
    const [cell, others] = [this.#row.cellOf[place], this.#others(stick)];
    return this.#row.isLegible(cell, new Set(others)) - this.#row.isLegible(cell, new Set([...others, place]));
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
