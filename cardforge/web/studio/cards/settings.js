// The deck's title, language and credit.

import { html } from "../../shared/dom.js";
import { tryChange } from "../shell/changes.js";
import { askWhichToKeep } from "../shell/clashes.js";
import { LONGEST_TITLE, field, select, textInput } from "../shell/controls.js";
import { deck } from "../shell/deck.js";
import { ask, isPrintable } from "../shell/dialogs.js";
import { CLASH, Refusal } from "../shell/server.js";
import { languages, say } from "../shell/wording.js";

/** @typedef {Record<string, string>} Settings */

export async function editSettings() {
  /** @type {Settings} */
  const base = { title: deck.title, language: deck.language, author: deck.author, terms: deck.terms };
  const settings = { ...base };
  const set = (/** @type {string} */ key) => (/** @type {string} */ value) => (settings[key] = value);
  /**
   * @param {string} key
   * @param {number} maxlength
   */
  const text = (key, maxlength) => field(say(key === "title" ? "studio.deck.title" : `studio.key.${key}`), textInput(base[key], set(key), { maxlength }));
  const body = [
    text("title", LONGEST_TITLE),
    field(say("studio.key.language"), select(Object.entries(languages), base.language, set("language"))),
    text("author", 80),
    text("terms", 200),
    html("p.help", say("studio.deck.credit_help")),
  ];
  const answers = [
    [false, say("studio.cancel")],
    [true, say("studio.save"), "primary"],
  ];
  const isReady = () => isPrintable([settings.title, settings.author, settings.terms].join(" "));
  if (await ask(say("studio.deck.settings"), body, answers, isReady)) await save(base, settings);
}

/**
 * @param {Settings} base
 * @param {Settings} settings
 * @returns {Promise<unknown>}
 */
async function save(base, settings) {
  try {
    return await tryChange("/api/deck/settings", { ...settings, base });
  } catch (error) {
    const clash = error instanceof Refusal && error.status === CLASH && Object(error.answer).clashes?.[0];
    if (!clash) throw error;
    const kept = await askWhichToKeep(say(`studio.key.${clash.key}`), clash);
    const theirs = { [clash.key]: clash.theirs.text };
    return save({ ...base, ...theirs }, kept === "mine" ? settings : { ...settings, ...theirs });
  }
}
