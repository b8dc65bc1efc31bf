// The key of a typed answer, for the practice page. Its twin is `puzzles/questions/reading.py` in the core.

import { valuesOfRule } from "./formula.js";

const LONGEST_TERM = 5;
const NAME = /^ *(?:[a-z]n?|[a-z]*_[a-z_]*|stick|rule|figure|number)? *(?:\([a-z]\))? *$/;
const OTHER_UNIT = "!unit";

/**
 * How a type of answer is read, as it declares in the core.
 * @typedef {{ forms: [pattern: string, meaning: string][], valuesAt: number[], longest: number }} Reading
 */

/** @type {Map<string, string>} */
let vocabulary = new Map();

/** @param {Record<string, string>} words Those of every language, and what each means. */
export function useWords(words) {
  vocabulary = new Map(Object.entries(words));
}

/**
 * A text that all the spellings of one answer share; null for what can't be read.
 * @param {Reading} reading
 * @param {string} typed
 * @returns {string | null}
 */
export function keyOfTyped(reading, typed) {
  const meaning = meaningOf(reading, typed.replace(/\p{White_Space}/gu, " ").replace(/^ +| +$/g, ""));
  if (meaning === null || !reading.valuesAt.length || meaning === OTHER_UNIT) return meaning;
  const sides = meaning.split("=");
  const formulas = sides.filter((side) => !NAME.test(side));
  const valuesOf = (/** @type {string} */ formula) => valuesOfRule(formula, reading.valuesAt)?.join(" ") ?? null;
  const keys = new Set((formulas.length ? formulas : sides.slice(-1)).map(valuesOf));
  return keys.size === 1 && !keys.has("?") ? ([...keys][0] ?? null) : null;
}

/**
 * @param {Reading} reading
 * @param {string} typed
 */
function meaningOf({ forms, longest }, typed) {
  if (!typed || [...typed].length > longest) return null;
  if (!forms.length) return folded(typed).replace(/ /g, "");
  const text = plainWords(typed);
  for (const [pattern, meaning] of forms) {
    const found = new RegExp(`^(?:${pattern})$`, "u").exec(text);
    if (found) return meaning.replace(/\{(\d)\}/g, (_, group) => (found[group] ?? "").replace(/(\d)[, ](?=\d{3})/g, "$1"));
  }
  return null;
}

/** @param {string} typed */
function plainWords(typed) {
  const parts = folded(typed).split(/([a-z_]+)/);
  for (let at = 1; at < parts.length; at += 2) {
    for (let end = Math.min(at + 2 * LONGEST_TERM - 1, parts.length - 1); end > at; end -= 2) {
      const run = parts.slice(at, end);
      const meaning = vocabulary.get(run.filter((_, index) => index % 2 === 0).join(""));
      if (meaning === undefined || run.some((gap, index) => index % 2 && !/^[ '-]+$/.test(gap))) continue;
      parts.splice(at, end - at, ` ${meaning} `);
      break;
    }
  }
  return parts.join("").replace(/ +/g, " ").replace(/^ | $/g, "");
}

/**
 * A sign such as ½ gets brackets, or 2½ would begin with 21.
 * @param {string} typed
 */
function folded(typed) {
  const signs = typed.replace(/[−–—‐‑]/g, "-").replace(/²/g, "^2").replace(/³/g, "^3").replace(/’/g, "'");
  return signs.replace(/\p{No}/gu, "($&)").normalize("NFKC").toLowerCase().replace(/⁄/g, "/");
}
