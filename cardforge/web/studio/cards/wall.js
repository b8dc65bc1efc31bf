// The cards in rows, each with its tools. Only those near the window are made, and drawn.

import { change, makeDeck, toastWithUndo } from "../shell/changes.js";
import { iconButton, stepper } from "../shell/controls.js";
import { deck, onConnection } from "../shell/deck.js";
import { ask } from "../shell/dialogs.js";
import { findings } from "../shell/findings.js";
import { setPicture } from "../shell/server.js";
import { say } from "../shell/wording.js";
import { fill, html } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { pickMoreLike } from "./picking.js";
import { createSelection } from "./selection.js";

const CARDS_AT_A_TIME = 60;

export function createWall(signal) {
  const list = html("ol.wall");
  const end = html("div");
  const tiles = [];
  const newCard = html("li.tile", html("div.face-cell", html("a.face.new", { href: "#/card/new" }, icon("plus"), say("studio.wall.new"))));
  // Tab stops at one tile only, and the arrows go to the others.
  let [cards, room, current] = [[], CARDS_AT_A_TIME, 0];

  function draw() {
    const wanted = cards.slice(0, room);
    tiles.splice(wanted.length).forEach((tile) => tile.element.remove());
    while (tiles.length < wanted.length) {
      tiles.push(createTile(actions, selection));
      list.append(tiles.at(-1).element);
    }
    current = Math.max(0, Math.min(current, tiles.length - 1));
    wanted.forEach((card, index) => tiles[index].show(card, selection.has(card), index === current));
    list.classList.toggle("choosing", selection.isActive());
    if (wanted.length < deck.cards.length || !wanted.length) newCard.remove();
    else if (list.lastChild !== newCard) list.append(newCard);
  }

  list.addEventListener("focusin", ({ target }) => {
    const index = tiles.findIndex((tile) => tile.element.contains(target));
    if (index < 0 || index === current) return;
    tiles[current]?.setCurrent(false);
    tiles[(current = index)].setCurrent(true);
  });
  list.addEventListener("keydown", (event) => {
    const across = getComputedStyle(list).gridTemplateColumns.split(" ").length;
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across, Home: -current };
    const next = !event.shiftKey && !event.altKey && tiles[current + steps[event.key]];
    if (!next) return;
    event.preventDefault();
    next.focus();
  });

  function reveal(position) {
    const index = cards.findIndex((card) => card.position === position);
    room = Math.max(room, index + CARDS_AT_A_TIME);
    draw();
    tiles[index]?.reveal();
  }

  const named = (chosen) => chosen.map(({ handle, fingerprint }) => ({ handle, fingerprint }));

  async function run(action, chosen, values = {}) {
    const answer = await change(`/api/cards/${action}`, { chosen: named(chosen), ...values });
    if (!answer) return;
    const [key, n] = chosen.length > 1 ? ["did_many", chosen.length] : ["did", chosen[0].position];
    toastWithUndo(say(`studio.wall.${key}.${action}`, { n, to: answer.position }));
    if (answer.position) reveal(answer.position);
  }

  const actions = {
    copy: (chosen) => run("copy", chosen),
    remove: (chosen) => run("delete", chosen),
    move: (chosen, to) => run("move", chosen, { to }),
    level: (chosen, values) => run("level", chosen, values),
    askWhere: (chosen) => askWhere(chosen, actions),
    toDeck: (chosen) => makeDeck(named(chosen)),
    more: async (card) => reveal(await pickMoreLike(card)),
  };
  const selection = createSelection(() => cards, actions, draw, signal);

  const watcher = new IntersectionObserver(
    ([{ isIntersecting }]) => {
      if (!isIntersecting || room >= cards.length) return;
      room += CARDS_AT_A_TIME;
      draw();
    },
    { rootMargin: "1200px" },
  );
  watcher.observe(end);
  onConnection(draw, signal);
  signal.addEventListener("abort", () => watcher.disconnect());

  function show(shown) {
    cards = shown;
    selection.draw();
    draw();
  }
  return { element: html("div", selection.element, list, end), show, reveal };
}

let dragged = null;

// A tile stays in its place and is given another card, so neither the focus nor the pictures blink.
function createTile(actions, selection) {
  let card = null;
  const picture = html("img", {
    alt: "",
    loading: "lazy",
    draggable: "false",
    onerror: () => showBlank(true),
    onload: () => showBlank(false),
  });
  const blank = html("span.blank", { hidden: true });
  const badge = html("span.badge");
  const link = html(
    "a.face",
    { onclick: onClick, onkeydown: onKey, ondragstart: () => (dragged = card), ondragend: () => (dragged = null) },
    picture,
    blank,
    badge,
  );
  const tools = {
    move: iconButton("arrange", "", () => actions.askWhere([card])),
    copy: iconButton("copy", "", () => actions.copy([card])),
    more: iconButton("sparkle", "", () => actions.more(card)),
    remove: iconButton("bin", "", () => actions.remove([card])),
  };
  const tick = html("input", { type: "checkbox", onclick: (event) => selection.toggle(card, event.shiftKey) });
  const element = html(
    "li.tile",
    { ondragover: onDragOver, ondragleave: unmark, ondrop: onDrop },
    html("div.face-cell", link),
    html("div.tools", html("label.tick", tick), Object.values(tools)),
  );

  function showBlank(isBlank) {
    blank.hidden = !isBlank;
  }

  function onClick(event) {
    if (!selection.isActive()) return;
    event.preventDefault();
    selection.toggle(card, event.shiftKey);
  }

  function setCurrent(isCurrent) {
    for (const stop of [link, tick, ...Object.values(tools)]) stop.tabIndex = isCurrent ? 0 : -1;
  }

  function show(next, isChosen, isCurrent) {
    card = next;
    setCurrent(isCurrent);
    element.classList.toggle("chosen", (tick.checked = isChosen));
    tick.setAttribute("aria-label", (tick.title = say("studio.wall.tool.choose", { n: card.position })));
    const n = card.position;
    const severity = findings()?.cards[n - 1].severity;
    setPicture(picture, card.face);
    if (!card.face) showBlank(true);
    link.href = `#/card/${card.handle}`;
    const words = [say("studio.card_n", { n }), card.title, card.equation, card.task];
    link.setAttribute("aria-label", words.filter(Boolean).join(", "));
    fill(blank, html("strong", String(n)), card.title, html("span.muted", say("studio.wall.no_picture")));
    badge.className = `badge ${severity ?? "info"}`;
    fill(badge, severity ? [icon("warning"), say(`studio.wall.${severity}`)] : card.borrowed_from || null);
    for (const [name, tool] of Object.entries(tools))
      tool.setAttribute("aria-label", (tool.title = say(`studio.wall.tool.${name}`, { n })));
    tools.move.disabled = tools.remove.disabled = Boolean(card.borrowed_from);
    tools.more.disabled = tools.copy.disabled = !card.face;
  }

  function onKey(event) {
    const to = card.position + (event.shiftKey ? ({ ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? NaN) : NaN);
    if (!deck.cards[to - 1] || card.borrowed_from) return;
    event.preventDefault();
    actions.move([card], to);
  }

  // Anything else, such as a file, is the page's to take.
  function canTakeDragged() {
    return dragged && !dragged.borrowed_from && dragged.position !== card.position;
  }

  function onDragOver(event) {
    if (!canTakeDragged()) return;
    event.preventDefault();
    element.dataset.drop = dragged.position < card.position ? "after" : "before";
  }

  function unmark() {
    delete element.dataset.drop;
  }

  function onDrop(event) {
    if (!canTakeDragged()) return;
    event.preventDefault();
    unmark();
    actions.move([dragged], card.position);
  }

  function reveal() {
    link.focus({ preventScroll: true });
    element.scrollIntoView({ block: "nearest" });
    link.animate({ boxShadow: ["0 0 0 6px var(--accent)", "0 0 0 6px transparent"] }, 1400);
  }

  return { element, show, reveal, setCurrent, focus: () => link.focus() };
}

async function askWhere(chosen, actions) {
  const [card, first, last] = [chosen[0], 1, deck.cards.length];
  let typed = card.position;
  const body = [
    stepper(say("studio.wall.place"), typed, (value) => (typed = value), { least: first, most: last }),
    html("p.help", say("studio.wall.drag")),
  ];
  const answers = [
    [first, say("studio.wall.to_front")],
    [last, say("studio.wall.to_end")],
    ["typed", say("studio.wall.move"), "primary"],
  ];
  const title = chosen.length > 1 ? say("studio.choose.count", { n: chosen.length }) : say("studio.wall.tool.move", { n: card.position });
  const answer = await ask(title, body, answers);
  const to = answer === "typed" ? typed : answer;
  if (to && (to !== card.position || chosen.length > 1)) await actions.move(chosen, to);
}
