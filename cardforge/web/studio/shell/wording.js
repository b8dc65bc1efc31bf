// The language of the page.

import { useSentences } from "../../shared/sentences.js";
import { useShapes } from "../../shared/sticks.js";
import { get } from "./server.js";

export { say, sayOr } from "../../shared/sentences.js";

/** Each language's own name, by its code. */
export let languages = {};

export function language() {
  return document.documentElement.lang;
}

export async function useLanguage(code, signal = undefined) {
  const found = await get("/api/wording", { language: code }, signal);
  languages = found.languages;
  useShapes(found.shapes);
  useSentences(code, found.sentences);
}
