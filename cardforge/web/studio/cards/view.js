// The deck as a wall of cards.

import { historyButtons } from "../shell/changes.js";
import { button, iconButton, select, textInput } from "../shell/controls.js";
import { deck, onDeckChange } from "../shell/deck.js";
import { findings, onFindings } from "../shell/findings.js";
import { edition } from "../shell/server.js";
import { go } from "../shell/views.js";
import { say } from "../shell/wording.js";
import { fill, html, useStyles } from "../../shared/dom.js";
import { takeFromShelf } from "./picking.js";
import { editSettings } from "./settings.js";
import { createWall } from "./wall.js";

const FEW_ENOUGH_TO_SEE = 24;
// Kept while a card is edited, so that the wall comes back as it was left.
const filter = { deck: "", words: "", level: "" };

export async function mount(element, { path, signal }) {
  await useStyles(new URL("view.css", import.meta.url));
  const wanted = deck.cards.find((card) => card.handle === path[0]) ?? deck.cards[path[0] - 1];
  if (filter.deck !== deck.key || (wanted && !matches(wanted))) Object.assign(filter, { deck: deck.key, words: "", level: "" });
  const title = html("h1");
  const summary = html("p.muted");
  const nothing = html("div.nothing");
  const wall = createWall(signal);
  const filters = filterBar(draw);

  function draw() {
    // A copy is worked on in the same view.
    filter.deck = deck.key;
    filters.hidden = deck.cards.length <= FEW_ENOUGH_TO_SEE;
    const shown = filters.hidden ? deck.cards : deck.cards.filter(matches);
    fill(title, deck.title || deck.name);
    fill(summary, describe());
    const isAllHidden = !shown.length && deck.cards.length > 0;
    fill(nothing, (deck.is_empty || isAllHidden) && html("p", say(isAllHidden ? "studio.wall.no_match" : "studio.wall.empty")));
    wall.show(shown);
  }

  const heading = html(
    "div.heading",
    html("div.row.tight", title, iconButton("pencil", say("studio.deck.settings"), editSettings)),
    summary,
  );
  const actions = html(
    "div.row.adding",
    html("a.button.quiet", { href: "#/home" }, say("studio.decks.mine")),
    button(say("studio.shelf.open"), async () => wall.reveal(await takeFromShelf()), { icon: "shelf" }),
    button(say("studio.wall.new"), () => go("card", "new"), { kind: "primary", icon: "plus" }),
  );
  fill(
    element,
    html("div.page", html("div.page-head", heading, historyButtons(signal), actions), filters, nothing, wall.element),
  );
  onDeckChange(draw, signal);
  onFindings(draw, signal);
  draw();
  if (wanted) wall.reveal(wanted.position);
}

function matches(card) {
  const plain = (text) =>
    text
      .normalize("NFD")
      .replace(/[\s\p{M}]/gu, "")
      .toLowerCase();
  const text = plain(`${card.title}|${card.task}|${card.equation}`);
  const hasWords = filter.words.trim() === String(card.position) || text.includes(plain(filter.words));
  const found = findings()?.cards[card.position - 1];
  return hasWords && (!filter.level || !found || found.level === filter.level);
}

function filterBar(changed) {
  const set = (key) => (value) => {
    filter[key] = value;
    changed();
  };
  const search = say("studio.wall.search");
  const levels = [
    ["", say("studio.wall.every_level")],
    ...deck.levels.map((level) => [level, say(`common.level.${level}`)]),
  ];
  return html(
    "div.filters",
    { role: "search" },
    textInput(filter.words, set("words"), { type: "search", placeholder: search, "aria-label": search }),
    select(levels, filter.level, set("level"), { "aria-label": say("studio.key.level") }),
  );
}

function describe() {
  const count = (level) => findings()?.cards.filter((card) => card.level === level).length;
  const levels = deck.levels.filter(count).map((level) => say(`studio.wall.count.${level}`, { n: count(level) }));
  const saved = deck.origin === "own" && edition === "installed" && say("studio.wall.saved_in", { name: deck.name });
  return [say("studio.cards_n", { n: deck.cards.length }), levels.join(", "), saved].filter(Boolean).join(" · ");
}
