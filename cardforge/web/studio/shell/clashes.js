// Asking which of two values to keep, where both this page and another changed the same thing.

import { html } from "../../shared/dom.js";
import { deck } from "./deck.js";
import { ask } from "./dialogs.js";
import { say } from "./wording.js";

/** @typedef {{ text?: string, is_drawing?: boolean, face?: string }} Value */

/**
 * Resolves to "mine", "theirs", the value of one of the `others`, or to nothing where the dialog was closed.
 * @param {string} what
 * @param {{ key: string, mine: Value, theirs: Value }} clash
 * @param {string[][]} others
 * @returns {Promise<string | undefined>}
 */
export function askWhichToKeep(what, { key, mine, theirs }, others = []) {
  const body = [
    html("p", say(key === "puzzle" ? "studio.clash.puzzle" : "studio.clash.key", { what, name: deck.name })),
    html("div.rivals", rival(theirs, say("studio.clash.theirs")), rival(mine, say("studio.clash.mine"))),
  ];
  const answers = [...others, ["theirs", say("studio.clash.keep_theirs")], ["mine", say("studio.clash.keep_mine"), "primary"]];
  return ask(say("studio.clash.title"), body, answers);
}

/**
 * @param {Value} value
 * @param {string} caption
 */
function rival({ text, is_drawing: isDrawing, face }, caption) {
  const words = text ? html(isDrawing ? "pre" : "p", text) : html("p.muted", say("studio.clash.nothing"));
  return html("figure", html("figcaption", caption), face && html("span.face", html("img", { src: face, alt: caption })), (text || !face) && words);
}
