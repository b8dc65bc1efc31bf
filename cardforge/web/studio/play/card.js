// The card in play, with its countdown and the judge's buttons.

import { fill, html } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { PuzzleView } from "../../shared/puzzle.js";
import { say } from "../../shared/sentences.js";
import { tool } from "../../shared/tools.js";
import { Clock } from "./clock.js";
import { die, plateName, tokenImage } from "./pieces.js";
import { sounds } from "./sound.js";

export function nameOfTurn(game) {
  return `${game.file} ${game.cardsDrawn} ${game.card.fingerprint}`;
}

export class CardScene {
  #clock;
  #puzzle;
  #host;
  #solvers = new Map();
  #caller = null;
  #isAsked;

  /** `host.settle(names)` says which teams solved the card, `host.check` judges, and `host.note` tells the rest. */
  constructor(game, tokens, host) {
    const trying = game.teams.map((team, index) => ({ ...team, token: tokens[index], index })).filter((team) => team.waiting);
    this.name = nameOfTurn(game);
    this.#host = host;
    this.#caller = game.callsNumbers && html("div.caller", { role: "status" });
    this.#clock = new Clock(game.callsNumbers ? () => host.note("call") : null, host.onSecond);
    this.#clock.element.hidden = game.led;
    this.#isAsked = Boolean(game.card.asks);
    this.#puzzle = new PuzzleView(game.card, {
      judge: (answer) => host.check({ fingerprint: game.card.fingerprint, ...answer }),
      hintLabel: game.led ? say("solve.hint") : say("play.hint", { n: host.hintSeconds }),
      name: this.name,
      onRight: sounds.solved,
      onHint: () => host.note("hint"),
      onAnswer: () => host.note("answer"),
    });
    const judging = game.together ? this.#judgeAll(trying) : judgeOne(game, trying[0], host.settle);
    this.element = html("div.card-scene", this.#puzzle.element, html("div.judging", this.#clock.element, this.#caller, judging));
  }

  get timeLeft() {
    return this.#clock.left;
  }

  update({ turn }) {
    this.#clock.set(turn);
    this.#puzzle.catchUp(turn);
    if (this.#caller) this.#showCaller(turn);
  }

  showMarks({ teams }) {
    for (const { name, marked } of teams) this.#solvers.get(name)?.setAttribute("aria-pressed", marked);
  }

  /** A whole class lays out its sticks, works against the clock, and then one pupil answers for each team. */
  #showCaller({ waitsForGo, called }) {
    const step = called ? "called" : waitsForGo ? "go" : "call";
    if (this.element.dataset.step === step) return;
    this.element.dataset.step = step;
    const start = () => this.#host.note("clock", { running: true });
    const parts = {
      go: () => [html("p", say(this.#isAsked ? "play.whole.read" : "play.whole.lay_out")), tool("play", say("play.whole.go"), start, { key: "Space PageDown", kind: "primary" })],
      call: () => [html("p", say("play.whole.working")), tool(null, say("play.whole.call"), () => this.#host.note("call"), { key: "K PageDown", kind: "primary" })],
      called: () => [html("b", { "aria-hidden": true }, String(called)), html("p", say("play.whole.called", { n: called }))],
    };
    fill(this.#caller, parts[step]());
    for (const part of this.element.querySelectorAll(".solvers, .judging > .tool")) part.hidden = !called;
    this.#clock.element.hidden = Boolean(called);
  }

  /** A team keeps its key, which is its place in the row of teams, when others are home. */
  #judgeAll(teams) {
    const isMarked = (name) => this.#solvers.get(name).getAttribute("aria-pressed") === "true";
    const toggle = ({ name, token, index }) => {
      const flip = () => {
        element.setAttribute("aria-pressed", !isMarked(name));
        this.#host.note("mark", { team: name, solved: isMarked(name) });
      };
      const element = tool(null, plateName(name), flip, { key: String(index + 1), kind: "solver-of", "aria-pressed": false, "data-key": index + 1 });
      element.prepend(tokenImage(token));
      element.append(icon("tick"));
      this.#solvers.set(name, element);
      return element;
    };
    const settle = () => this.#host.settle([...this.#solvers.keys()].filter(isMarked));
    return [
      html("fieldset.solvers", html("legend", say("play.who_solved")), teams.map(toggle)),
      tool(null, say("play.move_tokens"), settle, { key: "Y", kind: "primary" }),
    ];
  }

  stop() {
    this.#clock.stop();
  }
}

function judgeOne(game, team, settle) {
  const stake = game.stage === "bell" ? icon("bell") : die(team.roll);
  return [
    html("div.stake", { class: game.stage }, html("h2", tokenImage(team.token), html("span", team.name)), stake, html("p", game.stake)),
    tool("tick", say("play.solved"), () => settle([team.name]), { key: "Y", kind: "yes" }),
    tool("close", say("play.failed"), () => settle([]), { key: "N", kind: "no" }),
  ];
}
