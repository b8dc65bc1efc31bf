// Where the line of symmetry lies. The grid shows it, so that nobody need think in coordinates.

import { boxAround } from "../../shared/places.js";
import { field, select, stepper } from "../shell/controls.js";
import { say } from "../shell/wording.js";
import { sticksIn } from "./grid.js";
import { ROW_HEIGHT } from "./places.js";

/** @typedef {import("./draft.js").Draft} Draft */

/**
 * The figure's first edge along that axis, its size, and how far apart the lines are that suit its grid.
 * @param {Draft} draft
 * @param {string} axis
 */
function ruler(draft, axis) {
  const sticks = sticksIn(draft.keys.sticks);
  const { x, y, width, height } = boxAround(sticks.length ? sticks : [[0, 0, 0, 0]], 0);
  if (axis === "x") return { edge: x, size: width, unit: 1, step: 0.5 };
  return draft.kind === "triangle" ? { edge: y, size: height, unit: ROW_HEIGHT.triangle, step: 1 } : { edge: y, size: height, unit: 1, step: 0.5 };
}

const rounded = (/** @type {number} */ value) => Math.round(value * 1000) / 1000;

/**
 * @param {Draft} draft
 * @param {string} axis
 */
export function lineAtEdge(draft, axis) {
  const { edge, size, unit, step } = ruler(draft, axis);
  return { [axis]: rounded(edge + Math.ceil(size / unit / step - 0.05) * step * unit) };
}

/**
 * The moves that lay the other half of the figure, beyond a line at its right edge.
 * @param {Draft} draft
 */
export function movesForOtherHalf(draft) {
  const line = lineAtEdge(draft, "x").x ?? 0;
  const isOnIt = (/** @type {number[]} */ [x = 0, , u = 0]) => Math.abs(x - line) + Math.abs(u - line) < 0.05;
  const add = sticksIn(draft.keys.sticks).filter((/** @type {number[]} */ one) => !isOnIt(one)).length;
  return add ? { move: null, remove: null, add } : {};
}

/**
 * @param {Draft} draft
 * @param {object} key
 * @param {Record<string, number>} line
 * @param {(key: object, value: object, options?: { redraw: boolean }) => void} setKey
 */
export function lineFields(draft, key, line, setKey) {
  const axis = line?.y === undefined ? "x" : "y";
  const { edge, unit, step } = ruler(draft, axis);
  const axes = ["x", "y"].map((one) => [one, say(`studio.goal.mirror-line.${one}`)]);
  const turn = (/** @type {string} */ one) => setKey(key, lineAtEdge(draft, one), { redraw: true });
  const move = (/** @type {number} */ far) => setKey(key, { [axis]: rounded(edge + far * unit) });
  const far = Math.round(((Number(line?.[axis]) - edge) / unit) * 100) / 100;
  return [
    field(say("studio.goal.mirror-line.value"), select(axes, axis, turn, { "data-focus": "axis" })),
    stepper(say("studio.goal.mirror-line.place"), far, move, { least: -20, most: 60, step, decimals: true }),
  ];
}
