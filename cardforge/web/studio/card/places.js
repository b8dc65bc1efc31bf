// Where on the editor's grid a stick can be clicked. Lengths are in sticks, and y points down.

import { apart } from "../../shared/places.js";

export const ROW_HEIGHT = { square: 1, triangle: Math.sqrt(3) / 2 };
// On a phone, a stick must stay long enough for a finger.
const FEWEST = { columns: innerWidth < 480 ? 5 : 7, rows: 4 };
// A deck may give a stick's ends to two decimals.
const NEAR = 0.02;

const ends = ([x1, y1, x2, y2]) => [
  [x1, y1],
  [x2, y2],
];

export function isSamePlace(one, other) {
  return ends(one).every((end) => ends(other).some((point) => apart(end, point) < NEAR));
}

/** A grid through the figure's first end, with room round the figure and `extra` sticks more on every side. */
export function layGrid(kind, sticks, extra) {
  const height = ROW_HEIGHT[kind];
  const points = sticks.length ? sticks.flatMap(ends) : [[0, 0]];
  const [x0, y0] = points[0];
  const [left, right] = span(
    points.map(([x]) => x - x0),
    FEWEST.columns,
    extra,
  );
  const [top, bottom] = span(
    points.map(([, y]) => (y - y0) / height),
    FEWEST.rows,
    extra,
  );
  const nodes = [];
  for (let row = top; row <= bottom; row++) {
    const shift = kind === "triangle" && row % 2 ? 0.5 : 0;
    for (let column = left + shift; column <= right; column++) nodes.push([x0 + column, y0 + row * height]);
  }
  const box = { x: x0 + left, y: y0 + top * height, width: right - left, height: (bottom - top) * height };
  const isInside = ([x, y]) => x > box.x - NEAR && x < box.x + box.width + NEAR && y < box.y + box.height + NEAR;
  const steps =
    kind === "square"
      ? [
          [1, 0],
          [0, 1],
        ]
      : [
          [1, 0],
          [0.5, height],
          [-0.5, height],
        ];
  const places = nodes
    .flatMap(([x, y]) => steps.map(([dx, dy]) => [x, y, x + dx, y + dy]))
    .filter((place) => isInside(place.slice(2)));
  const centres =
    kind === "square"
      ? [[0.5, 0.5]]
      : [
          [0, (height * 2) / 3],
          [0.5, height / 3],
        ];
  const cells = nodes.flatMap(([x, y]) => centres.map(([dx, dy]) => [x + dx, y + dy])).filter(isInside);
  const shifted = ([dx, dy]) => places.map(([x1, y1, x2, y2]) => [x1 + dx, y1 + dy, x2 + dx, y2 + dy]);
  const halfway = [...steps, ...(kind === "square" ? [[1, 1]] : [])]
    .map((step) => step.map((length) => length / 2))
    .flatMap(shifted)
    .filter((place) => isInside(place.slice(2)));
  return { box, nodes, places, halfway, cells };
}

function span(values, fewest, extra) {
  const [low, high] = [Math.floor(Math.min(...values) + NEAR), Math.ceil(Math.max(...values) - NEAR)];
  const spare = Math.max(2, fewest - (high - low));
  return [low - Math.floor(spare / 2) - extra, high + Math.ceil(spare / 2) + extra];
}

/** The spots as rows from the top, each from the left: the order in which the arrow keys go through them. */
export function inRows(spots) {
  const rows = [];
  for (const spot of [...spots].sort((one, other) => one.at[1] - other.at[1])) {
    if (rows.length && spot.at[1] - rows.at(-1)[0].at[1] < NEAR) rows.at(-1).push(spot);
    else rows.push([spot]);
  }
  return rows.map((row) => row.sort((one, other) => one.at[0] - other.at[0]));
}

/** As the server lists them, so that a figure put back as it was is no change. */
export function inOrder(sticks) {
  return [...sticks].sort((one, other) => one.map((value, index) => value - other[index]).find(Boolean) ?? 0);
}
