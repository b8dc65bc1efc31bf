// The field for one of a card's texts, and those for its translations.

import { LONGEST_TITLE, field, textInput } from "../shell/controls.js";
import { languages, say, sayOr } from "../shell/wording.js";
import { html } from "../../shared/dom.js";

const LONGEST_TEXT = 1000;

/** @param {{ key: string, language?: string }} words */
export function nameOfWords({ key, language }) {
  const what = sayOr(`studio.key.${key}`, key);
  return language ? say("studio.editor.translated", { what, language: new Map(Object.entries(languages)).get(language) ?? language }) : what;
}

/**
 * It has only the translations that the card already has, since they print in place of the text above them.
 * @param {import("./draft.js").Draft} draft
 * @param {string} key
 * @param {string} label
 */
export function wordsField(draft, key, label, help = "") {
  /** @type {(value: string, language?: string) => HTMLElement} */
  const input = (value, language) => {
    const set = (/** @type {string} */ typed) => draft.setWords({ key, language }, typed);
    const look = { maxlength: key === "title" ? LONGEST_TITLE : LONGEST_TEXT, lang: language };
    // A field of one line would run several together.
    if (!String(value).includes("\n")) return textInput(value, set, look);
    return html("textarea", { ...look, rows: 3, value, oninput: (/** @type {{ target: HTMLTextAreaElement }} */ event) => set(event.target.value) });
  };
  const translated = Object.keys(languages).filter((code) => draft.keys.translations?.[code]?.[key]);
  return [
    field(label, input(draft.keys[key]), help),
    translated.map((language) => field(nameOfWords({ key, language }), input(draft.keys.translations[language][key], language))),
  ];
}
