// One control for one build option, chosen by what the option takes.

import { button, checkbox, field, select, textInput } from "../shell/controls.js";
import { chooseFile, upload, uploadPicture } from "../shell/server.js";
import { languages, say, sayOr } from "../shell/wording.js";
import { fill, html, refill } from "../../shared/dom.js";

/**
 * An option as the core declares it. `key` is its name in a call, and `value` what holds until it is changed.
 * @typedef {object} Field
 * @property {string} name
 * @property {string} key
 * @property {string} section
 * @property {string} help
 * @property {string} takes
 * @property {string[]} names
 * @property {boolean} is_common
 * @property {boolean} is_kept
 * @property {string} value
 */

/** @typedef {(text: string) => void} Changed */

const OTHER = "other";
const FONTS = ".ttf,.otf,.ttc,.otc,.woff";

/**
 * An option that has no words in this language yet is labelled with its help.
 * @param {Field} option
 * @returns {string}
 */
export function labelOf(option) {
  return sayOr(`studio.print.${option.name}.title`, option.help);
}

/**
 * @param {Field} option
 * @param {string} text The value to show, as it would be typed.
 * @param {Changed} changed
 * @returns {HTMLElement}
 */
export function controlFor(option, text, changed) {
  const { takes, names, value } = option;
  const [label, help] = [labelOf(option), sayOr(`studio.print.${option.name}.help`, "")];
  if (takes === "SWITCH" && value) return checkbox(label, /^true$/i.test(text), (/** @type {boolean} */ on) => changed(String(on)));
  if (takes === "SWITCH") return list({ ...option, takes: "", names: ["true", "false"] }, text, changed);
  if (names.length) return list(option, text, changed);
  if (takes === "FILE") return file(option, text, changed);
  const placeholder = takes === "NAME" ? "" : value || unsetWords(option);
  const number = takes === "N" && { inputmode: "numeric" };
  return field(label, textInput(text, changed, { placeholder, maxlength: takes === "NAME" ? 120 : 500, ...number }), help);
}

/** @param {Field} option */
function unsetWords(option) {
  return sayOr(`studio.print.${option.name}.unset`, say("studio.print.as_in_deck"));
}

/**
 * The option's names. One that also takes a measure gets "Other", and a box to type it in.
 * @param {Field} option
 * @param {string} text
 * @param {Changed} changed
 */
function list(option, text, changed) {
  const { name, names, takes, value } = option;
  const ownNames = /** @type {Record<string, string>} */ (name === "language" ? languages : {});
  const choices = names.map((one) => [one, ownNames[one] ?? sayOr(`studio.print.${name}.${one}`, one)]);
  const takesMeasure = takes !== "" && takes !== "FILE";
  if (!value) choices.unshift(["", unsetWords(option)]);
  else if (!takesMeasure && !names.includes(value)) choices.unshift(["", say("studio.print.as_in_settings")]);
  if (takesMeasure) choices.push([OTHER, say("studio.print.other")]);

  const first = names.includes(text) ? text : takesMeasure && text ? OTHER : "";
  const typing = html("div");
  const example = sayOr(`studio.print.${name}.example`, "");
  const box = textInput(first === OTHER ? text : "", changed, { placeholder: example, "aria-label": say("studio.print.measure") });
  /** @param {string} chosen */
  function choose(chosen) {
    fill(typing, chosen === OTHER && box);
    if (chosen === OTHER) box.focus();
    changed(chosen === OTHER ? box.value : chosen);
  }
  fill(typing, first === OTHER && box);
  const element = field(labelOf(option), select(choices, first, choose));
  element.append(typing);
  return element;
}

/**
 * A logo or a font. The core keeps the file, and `text` is the name that it gave it.
 * @param {Field} option
 * @param {string} text
 * @param {Changed} changed
 */
function file(option, text, changed) {
  const [row, isLogo] = [html("div.chosen-file"), option.name === "logo"];
  /** @param {string} kept */
  function take(kept) {
    show(kept);
    changed(kept);
  }
  async function choose() {
    const chosen = await chooseFile(isLogo ? "image/*" : FONTS);
    const send = isLogo ? uploadPicture : upload;
    if (chosen) take((await send("/api/print/upload", chosen, { option: option.name })).kept_as);
  }
  /** @param {string} kept */
  function show(kept) {
    const focus = /** @type {object} */ ({ "data-focus": "file" });
    const words = (/** @type {string} */ key) => say(`studio.print.${option.name}.${key}`);
    if (kept) refill(row, html("span", kept.split(/[\\/]/).pop()), button(words("remove"), () => take(""), focus));
    else refill(row, button(words("choose"), choose, focus));
  }
  show(text);
  return html("fieldset.field", html("legend", labelOf(option)), row);
}
