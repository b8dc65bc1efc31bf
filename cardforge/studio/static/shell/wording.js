// The sentences of the page's language, from the same files as those of the printed kit.

import { get } from "./server.js";

let sentences = {};

/** Each language's own name, by its code. */
export let languages = {};

export function language() {
  return document.documentElement.lang;
}

export async function useLanguage(code) {
  ({ sentences, languages } = await get("/api/wording", { language: code }));
  document.documentElement.lang = code;
}

/** `say("common.sticks", { n: 3 })`: `n` picks the plural form. */
export function say(key, values = {}) {
  const forms = [key, `${key}.${values.n}`, `${key}.${values.n === 1 ? "one" : "other"}`, `${key}.other`];
  const form = forms.find((one) => one in sentences);
  if (!form) throw new Error(`no wording for ${key}`);
  return sentences[form].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** For names that come from a file, such as a theme's, which need no sentence of their own. */
export function sayOr(key, fallback) {
  return sentences[key] ?? fallback;
}
