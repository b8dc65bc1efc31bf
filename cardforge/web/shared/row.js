// An equation's row of cells: what each shows, and how the row closes up round the empty ones.

import { boxAround, least, middle } from "./places.js";

// Between two strokes that make one letter.
const JOINED_GAP = 0.04;
const LINE_PITCH = 2.6;
const MOST_LINES = 6;
// In pixels. A row is wrapped where its sticks would be shorter than this, if that makes them much longer.
const SHORT_STICK = 32;
const WORTH_WRAPPING = 1.25;

export class Row {
  #places;
  #row;

  /** `table` has `places`, `cells` and `row`, as `views/screen.py` gives them. */
  constructor({ places, cells, row }) {
    [this.#places, this.#row] = [places, row];
    this.cells = cells.map((own, index) => ({ places: own, ...row.kinds[row.kindOf[index]] }));
    this.cellOf = this.cells.flatMap((cell) => cell.places.map(() => cell));
  }

  /** What a cell shows while `filled` hold sticks: "", a symbol, part of one, or undefined for nothing. */
  text(cell, filled, side = "shapes") {
    return cell[side][bits(cell, filled)];
  }

  isLegible(cell, filled) {
    const text = this.text(cell, filled);
    const isWhole = text !== undefined && (text < this.#row.firstFragment || text in this.#row.pieces);
    return isWhole || this.text(cell, filled, "far") !== undefined;
  }

  /** Every row that the sticks spell: as it is seen, and from the far side where the card allows. */
  readings(filled) {
    const near = this.cells.map((cell) => this.text(cell, filled));
    const far = this.cells.map((cell) => this.text(cell, filled, "far")).reverse();
    const rows = [near, far].filter((texts) => !texts.includes(undefined));
    return rows.flatMap((texts) => this.#spelt(texts.join(""))).filter(Boolean);
  }

  #spelt(row) {
    const { pieces, firstFragment } = this.#row;
    if ([...row].every((one) => one < firstFragment)) return [row];
    const starts = [[1, row[0] < firstFragment ? row[0] : pieces[row[0]]], [2, row[1] && pieces[row.slice(0, 2)]]];
    return starts.flatMap(([length, text]) => (text ? this.#spelt(row.slice(length)).map((rest) => text + rest) : []));
  }

  /** The cells in which a stick may be laid. Of the empty rooms in one gap that is only the middle one. */
  offered(filled) {
    const gaps = [[]];
    for (const cell of this.cells) {
      if (!isClosed(cell, filled)) gaps.push([]);
      else if (!cell.printed) gaps.at(-1).push(cell);
    }
    const middles = gaps.map((rooms) => rooms[Math.floor(rooms.length / 2)]);
    return this.cells.filter((cell) => cell.printed || !isClosed(cell, filled) || middles.includes(cell));
  }

  /** One place in each gap, to show where a new symbol may go. */
  isSignpost(place, filled) {
    const cell = this.cellOf[place];
    if (!isClosed(cell, filled)) return cell.stays && !cell.digitPlaces;
    const [x1, , x2] = this.#places[place];
    return x1 === x2 || !cell.places.some((one) => this.#places[one][0] === this.#places[one][2]);
  }

  /** The cells that begin a new line. Each is a sign of the start, so no number is parted and no line jumps. */
  breaksFor(start, room) {
    const scale = (breaks) => {
      const { width, height } = boxAround([this.arranged(start, breaks).extent], 0.26);
      return Math.min(room.width / width, room.height / height);
    };
    if (scale([]) >= SHORT_STICK || room.width < SHORT_STICK) return [];
    const signs = [...this.cells.keys()].filter((at) => at > 0 && /^[-+=x/]$/.test(this.text(this.cells[at], start)));
    const nearest = (share) => least(signs, (sign) => Math.abs(sign - share * this.cells.length));
    const evenly = (count) => [...new Set(Array.from({ length: count }, (_, at) => nearest((at + 1) / (count + 1))))];
    const ways = Array.from({ length: Math.min(MOST_LINES, signs.length + 1) }, (_, count) => evenly(count));
    return least(ways, (breaks) => WORTH_WRAPPING ** Math.sqrt(breaks.length) / scale(breaks));
  }

  /** The places as they lie, centred on x = 0, with what is drawn behind them, as in a picture. */
  arranged(filled, breaks = []) {
    const lines = [0, ...breaks].map((from, at) => this.#line(this.cells.slice(from, breaks[at]), filled));
    const lowered = (part, down) => lines.flatMap((line, at) => line[part].flatMap((one) => [one.map((value, index) => value + down.includes(index) * at * LINE_PITCH)]));
    const extents = lowered("extent", [1, 3]);
    const reach = Math.max(...extents.map((one) => one[2]));
    const extent = [-reach, extents[0][1], reach, extents.at(-1)[3]];
    return { extent, places: lowered("places", [1, 3]), guides: lowered("guides", [1, 3]), plates: lowered("plates", [1]), divisions: lowered("divisions", [1]) };
  }

  #line(cells, filled) {
    const { gaps, plate, division } = this.#row;
    const [places, plates, guides, divisions] = [[], [], [], []];
    const put = (cell, shiftOf) => cell.places.forEach((place) => (places[place] = shifted(this.#places[place], shiftOf(place))));
    let [right, closed, last] = [0, [], null];
    const leave = (gap) => {
      closed.forEach((cell) => put(cell, (place) => right + gap / 2 - middle(this.#places[place])[0]));
      [right, closed] = [right + gap, []];
    };
    for (const cell of cells) {
      if (isClosed(cell, filled)) {
        closed.push(cell);
        continue;
      }
      const text = this.text(cell, filled);
      const isDigit = cell.digitPlaces && (cell.stays || bits(cell, filled) & cell.digitPlaces);
      const isNumber = isDigit || !/^[-+=≠x/]$/.test(text ?? "-");
      const isJoined = last && !this.isLegible(cell, filled) && last.text + text in this.#row.pieces;
      const sticks = cell.places.filter((place) => filled.has(place) && !cell.wide).map((place) => this.#places[place]);
      const origin = boxAround(cell.places.map((place) => this.#places[place]), 0).x + cell.origin;
      const { x, width } = cell.wide ? { x: origin, width: 1 } : boxAround(sticks, 0);
      leave(isJoined ? JOINED_GAP : gaps[last?.isNumber && isNumber ? 0 : 1]);
      put(cell, () => right - x);
      if (isDigit) {
        const left = last?.isDigit ? plates.pop()[0] : right + plate[0];
        plates.push([left, plate[1], right + width + plate[0] + plate[2] - left, plate[3]]);
        const empty = cell.places.filter((place, at) => cell.wide && cell.digitPlaces & (1 << at) && !filled.has(place));
        guides.push(...empty.map((place) => places[place]));
      }
      if (text === "/") divisions.push([origin + right - x + division[0], division[1]]);
      [right, last] = [right + width, { text, isDigit, isNumber }];
    }
    leave(gaps[1]);
    const centred = (list) => list.map((place) => shifted(place, -right / 2));
    const moved = (list) => list.map(([x, ...rest]) => [x - right / 2, ...rest]);
    // A stick that is laid flat at either end may reach a little beyond this.
    const reach = right / 2 - (this.cells[0].printed ? gaps[1] - 0.08 : 0.2);
    const extent = plates.length ? [-reach, 0, reach, 2] : [-reach, 0.2, reach, 1.8];
    return { extent: [extent], places: centred(places), guides: centred(guides), plates: moved(plates), divisions: moved(divisions) };
  }
}

function bits(cell, filled) {
  return cell.places.reduce((sum, place, at) => sum + (filled.has(place) ? 1 << at : 0), 0);
}

function isClosed(cell, filled) {
  return !cell.stays && !bits(cell, filled);
}

function shifted([x1, y1, x2, y2], by) {
  return [x1 + by, y1, x2 + by, y2];
}
