// Judging with no solver at hand: an answer is looked up among the verdicts that the core stored.

import { middle } from "./places.js";
import { Row } from "./row.js";
import { keyOfTyped } from "./typed.js";

/** `card.stored` is made by `app/practice/answers.py`. Gives `{ verdict, reason }`, as the studio does. */
export function judgeByStored(card, answer) {
  const { said, index } = card.stored;
  const keys = "always" in index ? ["always"] : card.asks ? keysOfTyped(card, answer.typed) : keysOfTable(card, answer.filled);
  return said[index[keys.find((key) => key in index)]];
}

function keysOfTyped({ stored }, typed) {
  const key = keyOfTyped(stored, typed);
  return key === null ? ["unreadable"] : [`=${key}`, "otherwise"];
}

/** The keys to try, in the order of the studio's own tests. */
function keysOfTable({ table, stored: { said, index, codes } }, filled) {
  const taken = table.filled.filter((place) => !filled.includes(place));
  const counts = [`count ${filled.length}`, `taken ${taken.length}`];
  if (table.cells) {
    const rows = new Row(table).readings(new Set(filled)).map((row) => `=${row}`);
    const right = rows.filter((row) => said[index[row]]?.verdict === "right");
    return rows.length ? [...counts, ...right, rows[0], "otherwise"] : ["unreadable"];
  }
  const least = codes && Math.floor(Math.min(...filled.map((place) => codes[place])) / 4) * 4;
  const laid = filled.filter((place) => !table.filled.includes(place));
  const numbers = codes ? filled.map((place) => codes[place] - least) : [...taken, ...laid];
  const result = `=${numbers.sort((one, other) => one - other).join(" ")}`;
  return [...counts, result, isSurelyListed(table, filled) ? "otherwise" : "apart"];
}

/** The solver lists only results that hang on to the start, or together. Where that is in doubt, so is the verdict. */
function isSurelyListed({ places, filled: printed }, filled) {
  const start = printed.length ? printed : filled.slice(0, 1);
  const joints = (index) => {
    const place = places[index];
    return [place.slice(0, 2), middle(place), place.slice(2)].map(([x, y]) => `${Math.round(x * 50)} ${Math.round(y * 50)}`);
  };
  const reached = new Set(start.flatMap(joints));
  const loose = new Set(filled);
  for (let count = Infinity; loose.size < count; ) {
    count = loose.size;
    for (const place of [...loose].filter((one) => joints(one).some((joint) => reached.has(joint)))) {
      loose.delete(place);
      joints(place).forEach((joint) => reached.add(joint));
    }
  }
  return loose.size === 0 && filled.some((place) => start.includes(place));
}
