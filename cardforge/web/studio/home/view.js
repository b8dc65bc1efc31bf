// The first screen: a lesson, the three things to do with a game, the open deck's cards, and all the other decks.

import { fill, html, useStyles } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { makeDeck, openDeck } from "../shell/changes.js";
import { button, iconButton, notice } from "../shell/controls.js";
import { deck, onDeckChange } from "../shell/deck.js";
import { deleteDeck, downloadAll } from "../shell/file_menu.js";
import { cardsOn, readyFilter, topicName } from "../shell/ready_filter.js";
import { recallOfClass } from "../shell/remembered.js";
import { get, newestOnly, setPicture } from "../shell/server.js";
import { go } from "../shell/views.js";
import { language, say } from "../shell/wording.js";
import { lessonPanel } from "./lesson.js";

/** @typedef {import("../shell/ready_filter.js").ReadyDeck} ReadyDeck */
/** @typedef {{ key: string, name: string, title: string, cards: number, changed: number }} OwnDeck */
/** @typedef {{ handle: string, position: number, title: string, face: string | null }} Card */

const MOST_CARDS_SHOWN = 20;

/**
 * @param {HTMLElement} element
 * @param {{ signal: AbortSignal }} options
 */
export async function mount(element, { signal }) {
  await Promise.all([useStyles(new URL("view.css", import.meta.url)), useStyles(new URL("../lesson/form.css", import.meta.url))]);
  const top = html("div.stack");
  const drawTop = () => fill(top, choices(), openCards());
  drawTop();
  onDeckChange(drawTop, signal);
  /** @param {string} only @param {(decks: any[]) => HTMLElement} draw */
  const listOf = (only, draw) => whenReady(async (stop) => draw((await get("/api/decks", { only }, stop))[only]), signal);
  const lesson = whenReady((stop) => lessonPanel(stop, signal), signal);
  const title = html("h1", say("studio.home.title"));
  fill(element, html("div.page.home.stack", title, lesson, top, listOf("mine", myDecks), listOf("ready", readyDecks)));
}

/**
 * Each part is drawn when it comes, since the one-file edition has some of them before its core has started.
 * @param {(stop: any) => Promise<HTMLElement>} draw
 * @param {AbortSignal} signal
 */
function whenReady(draw, signal) {
  const element = html("div", html("div.nothing", html("span.spinner")));
  newestOnly(0, signal).run(async (/** @type {any} */ stop) => fill(element, await draw(stop)));
  return element;
}

async function makeMyOwn() {
  if (await makeDeck()) go("cards");
}

function choices() {
  /**
   * @param {string} name
   * @param {string} picture
   * @param {string} [title]
   */
  const words = (name, picture, title = deck.title || deck.name) => [
    html("span.emblem", icon(picture)),
    html("strong", say(`studio.home.${name}.title`)),
    html("span", say(`studio.home.${name}.help`, { title })),
  ];
  // Print gives a week's cards in place of the deck's for as long as she has one chosen there.
  const [grade, week, topic] = ["grade", "week", "topic"].map(recallOfClass);
  const ofWeek = grade && week ? say(topic ? "title.topic" : "title.week", { grade, week, topic: topic && say(`topic.${topic}`) }) : undefined;
  const makeOnce = (/** @type {MouseEvent} */ event) => event.detail < 2 && makeMyOwn();
  return html(
    "section",
    html("div.section-head", html("h2", say("studio.home.game"))),
    html(
      "div.ways",
      html("a.way", { href: "#/print" }, words(deck.origin === "bundled" || ofWeek ? "print" : "print_mine", "print", ofWeek)),
      html("button.way", { type: "button", onclick: makeOnce }, words("make", "pencil")),
      html("a.way", { href: "#/play" }, words("play", "play")),
    ),
  );
}

function openCards() {
  /** @param {Card} card */
  const face = (card) => {
    const alt = [say("studio.card_n", { n: card.position }), card.title].filter(Boolean).join(", ");
    const picture = setPicture(html("img", { alt, loading: "lazy" }), card.face);
    return html("li", html("a.face", { href: `#/card/${card.handle}`, tabindex: card.position > 1 && -1 }, picture));
  };
  const shown = deck.cards.filter((/** @type {Card} */ card) => card.face).slice(0, MOST_CARDS_SHOWN);
  const all = html("a", { href: "#/cards" }, say("studio.home.all_cards", { n: deck.cards.length }));
  return html("section", html("div.section-head", html("h2", deck.title || deck.name), all), html("ul.hand", shown.map(face)));
}

/**
 * @param {{ key: string, title: string, cards: number }} one
 * @param {string[]} facts
 */
function deckTile({ key, title, cards }, ...facts) {
  const open = async () => {
    if (key !== deck.key) await openDeck(key);
    go("cards");
  };
  const isOpen = key === deck.key;
  const words = [
    html("strong", title),
    html("span", [say("studio.cards_n", { n: cards }), isOpen && say("studio.decks.is_open")].filter(Boolean).join(" · ")),
    facts.filter(Boolean).map((fact) => html("span.help", fact)),
  ];
  return button(words, open, { kind: "deck-tile", "aria-current": isOpen ? "true" : null });
}

/** @param {OwnDeck[]} decks */
function myDecks(decks) {
  const day = new Intl.DateTimeFormat(language(), { dateStyle: "medium" });
  const bin = (/** @type {OwnDeck} */ one) => iconButton("bin", say("studio.work.remove_one", one), () => deleteDeck(one));
  const tiles = decks.map((one) => html("li.own", deckTile(one, one.name, day.format(1000 * one.changed)), bin(one)));
  const all = tiles.length > 0 && button(say("studio.file.work"), downloadAll, { kind: "quiet", icon: "download" });
  const head = html("div.section-head", html("h2", say("studio.decks.mine")), html("div.row", all, button(say("studio.decks.new"), makeMyOwn, { icon: "plus" })));
  return html("section", head, tiles.length ? html("ul.decks", tiles) : html("p.muted.none-yet", say("studio.decks.none_yet")));
}

/** @param {ReadyDeck[]} decks */
function readyDecks(decks) {
  const list = html("div", { "aria-live": "polite" });
  /** @param {number[]} grades */
  const span = (grades) => {
    const [n, last] = [Math.min(...grades), Math.max(...grades)];
    return grades.length ? say(n === last ? "studio.decks.grade_n" : "studio.decks.grades", { n, last }) : "";
  };
  const filter = readyFilter(decks, (found, topic) => {
    const about = (/** @type {ReadyDeck} */ one) =>
      topic ? say("studio.decks.on_topic", { n: cardsOn(one, topic), topic: say(`topic.${topic}`) }) : one.topics.map(topicName).join(", ");
    const tiles = found.map((one) => html("li", deckTile(one, span(one.grades), about(one))));
    fill(list, tiles.length ? html("ul.decks", tiles) : notice("info", say("studio.decks.no_match")));
  });
  return html("section", html("div.section-head", html("h2", say("studio.decks.ready")), filter), list);
}
