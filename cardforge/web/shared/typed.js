// The key of a typed answer, for the practice page. Its twin is `TypedAnswer.key` in the core.

import { valuesOfRule } from "./formula.js";

const LONGEST_ANSWER = 120;

/**
 * How a type of answer is read, as it declares in the core.
 * @typedef {{ forms: [pattern: string, meaning: string][], valuesAt: number[] }} Reading
 */

/**
 * A text that all the spellings of one answer share; null for what can't be read.
 * @param {Reading} reading
 * @param {string} typed
 * @returns {string | null}
 */
export function keyOfTyped({ forms, valuesAt }, typed) {
  const text = typed.replace(/\p{White_Space}/gu, " ").replace(/^ +| +$/g, "");
  const meaning = [...text].length > LONGEST_ANSWER ? null : meaningOf(forms, text);
  if (meaning === null || !valuesAt.length) return meaning;
  return valuesOfRule(meaning, valuesAt)?.join(" ") ?? null;
}

/**
 * @param {Reading["forms"]} forms
 * @param {string} text
 */
function meaningOf(forms, text) {
  // A sign such as ² or ½ gets brackets, or 2² would become 22.
  const bracketed = text.replace(/\p{No}/gu, "($&)");
  const folded = bracketed.normalize("NFKC").toLowerCase();
  for (const [pattern, meaning] of forms) {
    const found = new RegExp(`^(?:${pattern})$`, "u").exec(folded);
    if (found) return meaning.replace(/\{(\d)\}/g, (_, group) => (found[group] ?? "").replace(/[, ]/g, ""));
  }
  return forms.length ? null : text;
}
