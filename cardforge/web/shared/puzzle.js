// One card on a screen: its words, its sticks, and its hints, answer and verdict.

import { confetti } from "./confetti.js";
import { fill, html } from "./dom.js";
import { icon } from "./icons.js";
import { keepTable, keptTable } from "./left_table.js";
import { boxAround } from "./places.js";
import { say } from "./sentences.js";
import { drawPicture, drawSlide } from "./sticks.js";
import { StickTable } from "./table.js";
import { tool } from "./tools.js";

const PIPS = { easy: "●○○", medium: "●●○", hard: "●●●" };
const LONG_TASK = 70;
const TONES = { right: "tick", wrong: "close", unsure: "info", hint: "bulb", answer: "eye" };

export function levelBadge(level) {
  return level && html("span.level", { class: level }, html("span", { "aria-hidden": true }, PIPS[level]), say(`common.level.${level}`));
}

/** A question moves no stick, and a trick card need not. One that `turns` may be solved as it lies. */
function isMovable({ moves, turns }) {
  return turns || Object.values(moves).some(Boolean);
}

function isTall({ places, cells }) {
  const { width, height } = boxAround(places, 0.2);
  return !cells && width < 1.6 * height;
}

export class PuzzleView {
  #card;
  #options;
  #table = null;
  #showsTable = false;
  #hintsShown = 0;
  #hasSeenAnswer = false;
  // Counts what the sticks have shown, so that a slow verdict is never given to other sticks.
  #version = 0;
  #surface = html("div.surface");
  #message = html("div.message", { role: "status" });
  #tally = html("p.tally");
  #tools;
  #edits;
  #typed = null;

  /**
   * `judge({ filled })`, or `judge({ typed })` for a question, gives `{ verdict, reason }`, the verdict being "right", "wrong" or "unsure".
   * `onRight` is called for a right answer of the player's own, `onHint` and `onAnswer` when those are shown.
   * With `byHand` the sticks can be moved at once; without it, on request. `name` tells this showing of the card from others.
   */
  constructor(card, options) {
    [this.#card, this.#options] = [card, options];
    const tools = (this.#tools = {
      solve: tool("match", say("solve.on_screen"), () => this.#showTable(true), { key: "S" }),
      check: tool("tick", say("solve.check"), () => this.#check(), { key: "C", kind: "primary" }),
      turn: tool("turn", say("solve.turn"), () => this.#table.turn() || this.#tell("how", say("solve.how.turn")), { key: "T", repeats: true }),
      flip: tool("flip", say("solve.far_side"), () => this.#flip(), { key: "V", bare: true, "aria-pressed": false, hidden: !card.turns }),
      undo: tool("undo", say("solve.undo"), () => this.#table.goBack("undo"), { key: "Z", bare: true, repeats: true }),
      reset: tool("restart", say("solve.reset"), () => this.#table.goBack("reset"), { key: "R", bare: true }),
      hint: tool("bulb", options.hintLabel ?? say("solve.hint"), () => (this.#showHint(), options.onHint?.()), { key: "H" }),
      answer: tool("eye", say("solve.answer"), () => (this.#showAnswer(), options.onAnswer?.()), { key: "A" }),
    });
    this.#edits = html("div.edits", this.#tally, tools.turn, tools.flip, tools.undo, tools.reset);
    const title = html("h2", card.title || say("solve.card", { n: card.label }));
    const task = html("p.task", { class: card.task.length > LONG_TASK && "long" }, card.task);
    const wanted = card.wanted && html("div.wanted", drawPicture(card.wanted, say("solve.wanted")));
    const digit = (one) => html("figure.digit", drawPicture(one.picture, say("solve.digit_shape", one)), html("figcaption", `= ${one.digit}`));
    if (card.asks) this.#typed = this.#answerField();
    this.element = html(
      "article.puzzle",
      { class: card.isBlank ? "blank" : isTall(card.table) && "tall" },
      html("div.puzzle-head", html("span.number", String(card.label)), title, levelBadge(card.level)),
      html("div.brief", html("div", task, card.allowed && html("p.allowed", card.allowed)), wanted, card.digits.map(digit)),
      this.#surface,
      this.#message,
      html("div.tools", html("div.asks", this.#typed, tools.solve, tools.check, tools.hint, tools.answer), this.#edits),
    );
    if ((options.byHand || keptTable(options.name)) && isMovable(card)) this.#showTable(false);
    else this.#show(drawPicture(card.picture, card.spoken));
    if (card.asks && options.byHand) this.#explain();
  }

  /** Shows what was given already, before a reload or in another window. */
  catchUp({ hints, answerShown }) {
    while (this.#hintsShown < Math.min(hints, this.#card.hints.length)) this.#showHint();
    if (answerShown && !this.#hasSeenAnswer) this.#showAnswer();
  }

  /** Where the keys should begin: in the answer's field, if the card has one and no keyboard would cover it. */
  focus() {
    if (matchMedia("(hover: hover)").matches) this.#typed?.focus({ preventScroll: true });
  }

  #answerField() {
    const oninput = () => {
      this.#version += 1;
      if (this.element.dataset.tone !== "answer") this.#explain();
    };
    const onkeydown = (event) => {
      if (event.key === "Enter") this.#check();
      else if (event.key === "Escape") event.target.blur();
    };
    const label = say("solve.your_answer");
    const typing = { inputmode: { number: "numeric", measure: "decimal" }[this.#card.asks] ?? "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
    return html("input.typed", { type: "text", maxlength: this.#card.asks === "text" ? 1000 : 120, placeholder: label, "aria-label": label, oninput, onkeydown, ...typing });
  }

  #flip() {
    this.#tools.flip.setAttribute("aria-pressed", this.#surface.classList.toggle("flipped"));
  }

  #show(content) {
    this.#version += 1;
    this.#showsTable = content === this.#table?.element;
    if (!content.isConnected) fill(this.#surface, content);
    this.#drawTools();
  }

  #drawTools() {
    const [tools, { hints, moves }, byHand] = [this.#tools, this.#card, this.#showsTable];
    tools.solve.hidden = byHand || !isMovable(this.#card);
    this.#edits.hidden = !byHand;
    tools.check.hidden = !byHand && !this.#typed;
    this.element.classList.toggle("by-hand", byHand);
    tools.undo.disabled = tools.reset.disabled = !this.#table?.layout.canUndo;
    tools.hint.hidden = !hints.length;
    tools.hint.disabled = this.#hintsShown === hints.length;
    if (!byHand) return;
    const counts = Object.entries(this.#table.layout.tally).filter(([key]) => moves[key]);
    const count = ([key, n]) => html("span", { class: n > moves[key] && "over" }, say(`solve.tally.${key}`, { n, of: moves[key] }));
    fill(this.#tally, counts.map(count));
  }

  #tell(tone, text) {
    this.element.dataset.tone = tone;
    fill(this.#message, html("p", { class: tone }, tone in TONES && icon(TONES[tone]), html("span", text)));
  }

  #explain() {
    const { moves, hints, asks, table } = this.#card;
    const how = !table.filled.length ? "heap" : moves.remove ? "remove" : moves.add ? "add" : moves.move ? "move" : "turn_only";
    if (this.#hintsShown) this.#tell("hint", hints[this.#hintsShown - 1].words);
    else this.#tell("how", say(`solve.how.${asks ?? how}`));
  }

  #showTable(takesFocus) {
    const { table, moves } = this.#card;
    this.#table ??= new StickTable(table, moves, () => this.#changed(), keptTable(this.#options.name));
    this.#tools.turn.hidden = !this.#table.layout.hasCrossings;
    this.#show(this.#table.element);
    this.#point();
    this.#explain();
    if (takesFocus) this.#table.element.focus({ preventScroll: true });
  }

  #point() {
    const given = this.#card.hints.slice(0, this.#hintsShown);
    const places = (mark) => given.findLast((hint) => hint[mark])?.[mark] ?? [];
    if (this.#card.table.filled.length) this.#table.trace({ outlines: given.at(-1)?.picture?.outlines });
    this.#table.point(places("take"), places("lay"));
  }

  #changed() {
    keepTable(this.#options.name, this.#table.layout.steps);
    this.#show(this.#table.element);
    this.#explain();
    const isEnough = ([key, n]) => (key === "move" ? n >= this.#card.moves.move : n === this.#card.moves[key]);
    const isComplete = Object.entries(this.#table.layout.tally).every(isEnough) && this.#table.layout.canUndo;
    if (isComplete) this.#check({ onlyToCheer: true });
  }

  async #check({ onlyToCheer = false } = {}) {
    const answer = this.#typed ? { typed: this.#typed.value } : { filled: this.#table.layout.filled };
    const version = this.#version;
    const { verdict, reason, note, isShownAnswer } = await this.#options.judge(answer);
    if (!verdict || version !== this.#version || (onlyToCheer && verdict !== "right")) return;
    const isNews = this.element.dataset.tone !== "right";
    const isCopied = this.#hasSeenAnswer && isShownAnswer;
    this.#tell(verdict, [reason, note ?? (isCopied && say("solve.same_as_shown"))].filter(Boolean).join(" "));
    if (verdict !== "right" || !isNews) return;
    confetti(this.element);
    // The keys are shortcuts again.
    this.#typed?.blur();
    if (!isCopied) this.#options.onRight?.();
  }

  #showHint() {
    const hint = this.#card.hints[this.#hintsShown++];
    if (this.#table) return this.#showTable(false);
    this.#show(drawPicture(hint.picture ?? this.#card.picture, hint.words, hint.mark));
    this.#explain();
  }

  #showAnswer() {
    const { change, words, panels } = this.#card.answer;
    this.#hasSeenAnswer = true;
    if (change) {
      const slide = drawSlide(...change, words);
      this.#show(slide.element);
      slide.play();
    } else if (panels?.length) {
      const panel = ({ picture, caption }) => html("figure", drawPicture(picture, "", "lay"), html("figcaption", caption));
      const across = panels.length <= 3 ? panels.length : Math.ceil(Math.sqrt(panels.length));
      this.#show(html("div.panels", { style: { "--across": across } }, panels.map(panel)));
    }
    this.#tell("answer", words);
  }
}
