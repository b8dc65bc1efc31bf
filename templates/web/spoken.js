// Where a stick lies, in words for a screen reader.

import { heading, middle } from "./places.js";
import { say } from "./sentences.js";

/** In stick lengths from the top left of the box `table`. */
export function describe(place, table) {
  const angle = heading(place);
  const slant = angle === 0 ? "flat" : angle === -90 ? "upright" : angle > -90 ? "rising" : "falling";
  const [x, y] = middle(place);
  return say(`solve.spoken.${slant}`, { across: (x - table.x).toFixed(1), down: (y - table.y).toFixed(1) });
}
