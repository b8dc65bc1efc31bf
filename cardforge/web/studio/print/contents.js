// The whole kit as one download, and what it holds.

import { button, checkbox } from "../shell/controls.js";
import { say, sayOr } from "../shell/wording.js";
import { html } from "../../shared/dom.js";
import { recall, remember } from "../shell/remembered.js";

/** @typedef {{ name: string, about: string, is_usual: boolean }} Piece */

/**
 * @param {Piece} piece
 * @returns {string}
 */
export function nameOf({ name, about }) {
  return sayOr(`studio.print.piece.${name}`, about);
}

/**
 * @param {Piece[]} pieces
 * @param {(names: string[]) => Promise<void>} download Given the names of the pieces that are ticked.
 * @param {() => void} changed
 */
export function kitPanel(pieces, download, changed) {
  const usual = pieces.filter((piece) => piece.is_usual).map((piece) => piece.name);
  const wanted = new Set(recall("only")?.split(",") ?? usual);
  const held = () => pieces.filter((piece) => wanted.has(piece.name));
  const names = () => held().map((piece) => piece.name);
  const [holds, lacks] = [html("p"), html("p.help")];
  const save = button(say("studio.print.kit"), () => download(names()), /** @type {object} */ ({ icon: "download" }));

  function show() {
    const left = pieces.filter((piece) => !wanted.has(piece.name));
    const listed = held().map(nameOf).join(", ");
    holds.textContent = listed ? say("studio.print.holds", { pieces: listed }) : say("studio.print.holds_nothing");
    lacks.textContent = left.length ? say("studio.print.lacks", { pieces: left.map(nameOf).join(", ") }) : "";
    save.disabled = !listed;
  }

  /** @param {Piece} piece */
  function tick(piece) {
    return checkbox(nameOf(piece), wanted.has(piece.name), (/** @type {boolean} */ on) => {
      if (on) wanted.add(piece.name);
      else wanted.delete(piece.name);
      remember("only", names().join());
      show();
      changed();
    });
  }

  show();
  const ticks = html("details.more", html("summary", say("studio.print.change_kit")), html("div.ticks", pieces.map(tick)));
  const words = html("div", html("h2", say("studio.print.whole_kit")), holds, lacks);
  return { element: html("section.panel.whole-kit", html("div.piece-head", words, save), ticks), names };
}
