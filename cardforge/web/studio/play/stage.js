// The game as the class sees it. The game's host decides all; this only asks, and shows.

import { get, post, CLASH } from "../shell/server.js";
import { go } from "../shell/views.js";
import { confetti } from "../../shared/confetti.js";
import { fill, html, isTyping, refill } from "../../shared/dom.js";
import { keyOf } from "../../shared/keys.js";
import { say } from "../../shared/sentences.js";
import { guardAgainstDoubleClicks, listenForKeys, tool } from "../../shared/tools.js";
import { BoardView } from "./board.js";
import { CardScene, nameOfTurn } from "./card.js";
import { keepTimeLeft, keptTimeLeft } from "./time_left.js";
import { Narrator } from "./narrator.js";
import { die, FACES, plateName, tokenImage } from "./pieces.js";
import { offerReport } from "./saved.js";
import { sounds } from "./sound.js";
import { toolbar } from "./toolbar.js";
import { winners } from "./winners.js";

const ONWARD_KEYS = "Space PageDown";
const LONG_NAME = 7;
const CHEER_MILLISECONDS = 2200;

export class Stage {
  #game;
  #tokens;
  #signal;
  #board;
  #narrator;
  #card = null;
  #isBusy = false;
  // The newest answer of the host, which is ahead of the screen while a move is acted out.
  #latest;
  #requests = Promise.resolve();
  #curtain = null;
  // What the teacher did while a move was being acted out, each as `[action, values]`.
  #waiting = [];
  // The time at which the countdown on the screen stood still while the host's ran on.
  #stoodAt = null;
  #number;
  #hintSeconds;
  #round = html("span.round");
  #toolbar = html("div.toolbar");
  #teams = html("ol.teams");
  #scene = html("div.arena");
  #die = html("div.big-die");
  #words = html("div.words", { role: "status" });
  #actions = html("div.actions");
  #boardScene;

  constructor(game, { tokens, title, hintSeconds }, signal) {
    [this.#tokens, this.#signal, this.#number, this.#hintSeconds] = [tokens, signal, game.number, hintSeconds];
    this.#board = new BoardView(game.board, tokens.slice(0, game.teams.length));
    this.#narrator = new Narrator({ board: this.#board, die: this.#die, tell: (happening) => this.#tell(happening) });
    this.#boardScene = html("div.board-scene", html("div.board", this.#board.element), html("div.call", this.#die, this.#words, this.#actions));
    const top = html("div.top", html("h1", game.name || title), this.#round, this.#toolbar);
    this.element = html("div.stage", { tabindex: -1 }, top, this.#teams, this.#scene);
    this.element.classList.toggle("crowded", game.teams.length > 4);
    this.element.classList.toggle("long-names", game.teams.some(({ name }) => name.length > LONG_NAME));
    document.body.classList.add("on-stage");
    addEventListener("keydown", (event) => this.#typeAhead(event), { signal, capture: true });
    listenForKeys(this.element, signal);
    guardAgainstDoubleClicks(this.element);
    signal.addEventListener("abort", () => {
      this.#card?.stop();
      this.#narrator.skip();
      document.body.classList.remove("on-stage");
      if (this.#latest.turn?.running) this.#send("clock", { running: false }).catch(() => {});
      if (document.fullscreenElement) document.exitFullscreen();
    });
    const left = game.turn?.running ? keptTimeLeft(game) : null;
    if (left > game.turn?.left) [this.#stoodAt, game.turn] = [left, { ...game.turn, left, running: false }];
    this.#show((this.#latest = game));
    // A dialog can only be opened once it is on the page.
    if (game.paused) queueMicrotask(() => this.#drawCurtain());
  }

  /** Requests go one at a time, each naming the step at which it was made: a second window changes nothing. */
  #send(action, values = {}, step = undefined) {
    const sent = this.#requests.then(async () => {
      const seen = { game: this.#number, seed: this.#latest.seed, file: this.#latest.file, step: step ?? this.#latest.step };
      const left = this.#stoodAt;
      this.#latest = await post(`/api/play/${action}`, { ...seen, left, ...values });
      if (left === this.#stoodAt) this.#stoodAt = null;
      return this.#latest;
    });
    this.#requests = sent.catch(() => {});
    return sent;
  }

  /** Runs one move, from its request to the last hop of a token. */
  async #move(request, delay = 0) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.element.setAttribute("aria-busy", "true");
    try {
      const game = await request();
      this.#card?.stop();
      this.#drawToolbar({ card: null });
      if (delay) await new Promise((done) => setTimeout(done, delay));
      if (this.#curtain) await new Promise((done) => this.#curtain.addEventListener("close", done));
      if (game.happenings.length && !this.#waiting.length && !this.#signal.aborted) await this.#narrate(game);
      if (!this.#signal.aborted) this.#show(this.#latest);
    } catch (error) {
      this.#waiting = this.#waiting.filter(([action]) => action === "lesson-over");
      await this.#catchUp(error);
    } finally {
      this.#isBusy = false;
      this.element.removeAttribute("aria-busy");
      this.#takeNext();
    }
  }

  /** What was asked for during the move may no longer be possible after it, such as a roll once a card is out. */
  #takeNext() {
    const { card, stage, step, lastRound } = this.#game;
    const isPossible = { roll: !card && stage !== "over" && !this.#signal.aborted, "lesson-over": stage !== "over" && !lastRound, undo: step > 0 };
    while (this.#waiting.length && !isPossible[this.#waiting[0][0]]) this.#waiting.shift();
    if (!this.#waiting.length) return;
    const [action, values] = this.#waiting.shift();
    // The bell holds at any step, so it is rung again where another window has moved the game on.
    const ringAgain = (error) => {
      if (error.status === CLASH && action === "lesson-over" && !values.isAgain) this.#waiting.unshift([action, { isAgain: true }]);
      throw error;
    };
    this.#move(() => this.#send(action, values).catch(ringAgain));
  }

  /** During a move, an action waits its turn and hurries the move. */
  #inTurn(action, values = {}) {
    this.#waiting.push([action, values]);
    if (this.#isBusy) this.#narrator.skip();
    else this.#takeNext();
  }

  /** Numbers come as fast as a class rolls. */
  #typeAhead(event) {
    const value = FACES.find((face) => String(face) === keyOf(event));
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || isTyping(event) || document.querySelector("dialog[open]"));
    if (!this.#isBusy || !value || !isPlain) return;
    event.stopPropagation();
    if (!event.repeat) this.#inTurn("roll", { value });
  }

  #ask(action, values = {}) {
    return this.#move(() => this.#send(action, values, this.#game.step));
  }

  /** Tells the host of something that moves no token. Only a pause may come in the middle of a move. */
  async #note(action, values = {}) {
    if (this.#isBusy && action !== "pause" && action !== "clock") return;
    try {
      const game = await this.#send(action, values);
      if (game.card && nameOfTurn(game) === this.#card?.name && !this.#signal.aborted) this.#updateCard(game);
      // Once the clock runs, the space bar pauses it.
      if (!this.#isBusy) this.#drawToolbar();
    } catch (error) {
      await this.#catchUp(error);
    }
  }

  async #check(values) {
    if (this.#isBusy) return {};
    try {
      const game = await this.#send("check", values, this.#game.step);
      if (game.happenings.length) this.#move(() => game, CHEER_MILLISECONDS);
      return game.checked;
    } catch (error) {
      await this.#catchUp(error);
      return {};
    }
  }

  async #catchUp(error) {
    if (error.status !== CLASH) throw error;
    const { game } = await get("/api/play", { game: this.#number }, this.#signal);
    if (game?.seed === this.#game.seed) this.#show((this.#latest = game));
    else go("play");
  }

  async #narrate(game) {
    this.#card?.stop();
    this.#enter(this.#boardScene);
    fill(this.#actions, tool("right", say("play.skip"), () => this.#narrator.skip(), { key: ONWARD_KEYS, kind: "skip" }));
    await this.#narrator.tell(game.happenings);
  }

  #tell({ kind, team, number, words }) {
    fill(this.#words, html("p.prompt", { class: kind }, words));
    if (kind === "rolled") fill(this.#teams.querySelector(`[data-team="${team}"] .rolled`), die(number));
  }

  #enter(scene) {
    if (scene.parentNode !== this.#scene) fill(this.#scene, scene);
  }

  #show(game) {
    this.#game = game;
    this.element.dataset.stage = game.stage;
    this.element.dataset.step = game.step;
    fill(this.#round, game.lastRound ? say("play.last_round") : game.round ? say("play.round", { n: game.round }) : null);
    this.#round.classList.toggle("last", game.lastRound);
    this.#drawToolbar();
    fill(this.#teams, game.order.map((index) => this.#team(index)));
    const waiting = game.order.filter((index) => game.teams[index].waiting);
    this.#board.show(game.teams.map(({ space }) => space), waiting.length === 1 ? waiting[0] : null);
    this.#card?.stop();
    if (game.card) this.#showCard(game);
    else if (game.stage === "over") this.#showWinners(game);
    else this.#showRoll(game, game.teams[waiting[0]], waiting.length > 1);
    if (!this.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
  }

  /** With no card, the space bar is free to skip a move. */
  #drawToolbar({ card } = this.#game) {
    const [undo, endLesson] = ["undo", "lesson-over"].map((action) => () => this.#inTurn(action));
    refill(this.#toolbar, toolbar({ ...this.#latest, card }, { undo, endLesson, pause: () => this.#pause(), redraw: () => this.#drawToolbar({ card }) }));
  }

  #team(index) {
    const { name, space, roll, place, waiting } = this.#game.teams[index];
    const where = place ? say(`play.place.${place}`) : space ? say("play.space", { n: space }) : say("play.at_start");
    const words = html("span.who", html("b", plateName(name)), html("span", where));
    const attributes = { "data-team": index, "aria-current": waiting || null };
    return html("li", attributes, tokenImage(this.#tokens[index]), words, html("span.rolled", roll && die(roll)));
  }

  #showRoll(game, team, isForAll) {
    this.#card = null;
    fill(this.#die, isForAll ? die(FACES.at(-1)) : tokenImage(this.#tokens[game.teams.indexOf(team)]));
    fill(this.#words, html("p.recent", game.recent), html("p.prompt", game.prompt));
    const face = (value) => tool(null, String(value), () => this.#ask("roll", { value }), { key: String(value) });
    const realDie = isForAll ? say("play.real_die_of", { name: plateName(team.name) }) : say("play.real_die");
    refill(
      this.#actions,
      tool(null, say(isForAll ? "play.roll_all" : "play.roll"), () => this.#ask("roll"), { key: ONWARD_KEYS, kind: "primary" }),
      html("div.real-die", { role: "group", "aria-label": realDie }, html("span", realDie), FACES.map(face)),
    );
    this.#enter(this.#boardScene);
  }

  #showCard(game) {
    const host = {
      settle: (solved) => this.#ask("attempt", { solved }),
      check: (values) => this.#check(values),
      note: (action, values) => this.#note(action, values),
      onSecond: (left) => keepTimeLeft(game, left),
      hintSeconds: this.#hintSeconds,
    };
    // The lesson's bell may ring in the middle of a card, whose sticks must then stay as they lie.
    if (nameOfTurn(game) !== this.#card?.name) this.#card = new CardScene(game, this.#tokens, host);
    this.#enter(this.#card.element);
    this.#updateCard(game);
    this.#card.showMarks(game);
    this.#startClock();
  }

  /** Behind the curtain the clock stands, whether or not the host has heard of the pause. */
  #updateCard({ turn }) {
    this.#card.update({ turn: this.#curtain && turn.running ? { ...turn, running: false, left: this.#card.timeLeft ?? turn.left } : turn });
  }

  #startClock() {
    const { turn, paused } = this.#latest;
    if (turn && !this.#latest.led && !turn.running && !turn.waitsForGo && !paused && !this.#curtain && this.#card?.name === nameOfTurn(this.#latest)) this.#note("clock", { running: true });
  }

  #showWinners(game) {
    this.#card = null;
    this.#enter(winners(game, this.#tokens, () => this.#offerReport()));
    confetti(this.element, 220);
    sounds.fanfare();
  }

  async #offerReport() {
    const { games } = await get("/api/play/games", {}, this.#signal);
    await offerReport({ number: this.#number }, games);
  }

  /** The pause hides the card, so that nobody gains thinking time. */
  #pause() {
    this.#card?.stop();
    if (this.#latest.turn?.running && !this.#isBusy) this.#stoodAt = this.#card.timeLeft;
    this.#drawCurtain();
    this.#note("pause", { paused: true });
  }

  #drawCurtain() {
    const resume = () => curtain.close();
    const onclose = async () => {
      curtain.remove();
      this.#curtain = null;
      await this.#note("pause", { paused: false });
      this.#startClock();
    };
    const onkeydown = (event) => {
      event.stopPropagation();
      if (keyOf(event) === "p" && !event.repeat) resume();
    };
    const content = [html("h2", say("play.paused")), tool("play", say("play.go_on"), resume, { kind: "primary" })];
    const curtain = html("dialog.curtain", { "aria-label": say("play.paused"), onclose, onkeydown }, content);
    this.element.append((this.#curtain = curtain));
    curtain.showModal();
  }
}
