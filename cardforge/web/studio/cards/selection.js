// Choosing several cards of the wall, and what can be done to them all at once.

import { html, isTyping, refill } from "../../shared/dom.js";
import { shortcutOf } from "../../shared/keys.js";
import { button, iconButton, select } from "../shell/controls.js";
import { deck } from "../shell/deck.js";
import { say } from "../shell/wording.js";

/** @typedef {{ handle: string, position: number, borrowed_from: string, face: string | null }} Card */
/** @typedef {(cards: Card[], values?: object) => Promise<unknown>} Action */

/**
 * `shown` gives the cards that the wall's filter lets through, and `changed` is told of each choice.
 * @param {() => Card[]} shown
 * @param {Record<"copy" | "remove" | "askWhere" | "level" | "toDeck", Action>} actions
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function createSelection(shown, actions, changed, signal) {
  const element = html("div.selection", { role: "toolbar", "aria-label": say("studio.choose.title") });
  /** @type {Set<string>} */
  const handles = new Set();
  let last = "";
  // A tick that the filter hides counts for nothing until it shows again.
  const chosen = () => shown().filter((card) => handles.has(card.handle));

  /**
   * @param {Card[]} cards
   * @param {boolean} isOn
   */
  function set(cards, isOn) {
    for (const { handle } of cards) handles[isOn ? "add" : "delete"](handle);
    draw();
    changed();
  }

  /**
   * With `isRange`, so do all the cards between this one and the one before.
   * @param {Card} card
   * @param {boolean} isRange
   */
  function toggle(card, isRange) {
    const cards = shown();
    const [from, to] = [last, card.handle].map((handle) => cards.findIndex((one) => one.handle === handle));
    last = card.handle;
    const range = isRange && from >= 0 ? cards.slice(Math.min(from, to), Math.max(from, to) + 1) : [card];
    set(range, !handles.has(card.handle));
  }

  function draw() {
    const cards = chosen();
    const disabled = cards.some((card) => card.borrowed_from);
    const isFaulty = cards.some((card) => !card.face);
    /**
     * @param {"copy" | "remove" | "askWhere" | "toDeck"} name
     * @param {string} icon
     * @param {boolean} isOff
     */
    const tool = (name, icon, isOff) =>
      button(say(`studio.choose.${name}`), () => actions[name](chosen()), { icon, disabled: isOff, "data-focus": name });
    const levels = [
      ["*", say("studio.choose.level")],
      ["", say("studio.editor.estimated")],
      ...deck.levels.map((/** @type {string} */ level) => [level, say(`common.level.${level}`)]),
    ];
    const setLevel = (/** @type {string} */ level) => actions.level(chosen(), { level }).finally(draw);
    element.hidden = !cards.length;
    refill(
      element,
      iconButton("close", say("studio.choose.none"), () => set(chosen(), false)),
      html("strong", { role: "status" }, say("studio.choose.count", { n: cards.length })),
      button(say("studio.choose.all"), () => set(shown(), true), { kind: "quiet", "data-focus": "all" }),
      select(levels, "*", setLevel, { "aria-label": say("studio.choose.level"), disabled, "data-focus": "level" }),
      tool("askWhere", "arrange", disabled),
      tool("copy", "copy", isFaulty),
      tool("toDeck", "cards", isFaulty),
      tool("remove", "bin", disabled),
    );
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (isTyping(event) || document.querySelector("dialog[open]")) return;
    if (event.key === "Escape") set(chosen(), false);
    if (shortcutOf(event) !== "a") return;
    event.preventDefault();
    set(shown(), true);
  }

  addEventListener("keydown", onKey, { signal });
  draw();
  return { element, draw, toggle, has: (/** @type {Card} */ card) => handles.has(card.handle), isActive: () => !element.hidden };
}
