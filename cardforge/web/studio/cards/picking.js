// Choosing cards to add: from the bundled decks, or from new ones made to order.

import { change, toastWithUndo } from "../shell/changes.js";
import { button, field, notice, select } from "../shell/controls.js";
import { dialog } from "../shell/dialogs.js";
import { readyFilter } from "../shell/ready_filter.js";
import { FAULTY, get, newestOnly, setPicture } from "../shell/server.js";
import { say } from "../shell/wording.js";
import { fill, html } from "../../shared/dom.js";

/** Both resolve to the place of the first card that was added. */
export async function takeFromShelf() {
  const decks = await get("/api/shelf");
  return pick(say("studio.shelf.title"), false, (offer) => {
    const list = html("div.grow");
    const filter = readyFilter(decks, (found, topic, grade) => {
      const show = (name) => offer((signal) => (name ? get(`/api/shelf/${name}`, { topic, grade }, signal) : []));
      const names = found.map(({ name, title }) => [name, title]);
      fill(list, field(say("studio.shelf.deck"), select(names, found[0]?.name, show)));
      show(found[0]?.name);
    });
    filter.append(list);
    return filter;
  });
}

export function pickMoreLike({ position, handle }) {
  return pick(say("studio.more_like.title", { n: position }), true, (offer) => {
    let seed = 0;
    const show = () => offer((signal) => get("/api/cards/more", { handle, seed: seed++ }, signal));
    show();
    return html(
      "div.offer",
      html("p", say("studio.more_like.help")),
      button(say("studio.more_like.again"), show, { icon: "sparkle" }),
    );
  });
}

// `top(offer)` makes the controls above the cards. They call `offer(fetch)` for each new lot.
async function pick(title, startsChosen, top) {
  const asking = newestOnly();
  const lot = html("div", { "aria-live": "polite" });
  const chosen = new Map();
  const keyOf = (card) => JSON.stringify(card.keys);
  let [offered, confirm] = [[], null];

  function choose(card, isChosen) {
    if (isChosen) chosen.set(keyOf(card), card.keys);
    else chosen.delete(keyOf(card));
    count();
  }

  function count() {
    fill(confirm, say("studio.pick.add", { n: chosen.size }));
    confirm.disabled = !chosen.size;
  }

  function choice(card) {
    const onchange = (event) => choose(card, event.target.checked);
    return html(
      "label.choice.face-cell",
      html("input", { type: "checkbox", checked: chosen.has(keyOf(card)), disabled: card.is_in_deck, onchange }),
      html(
        "span.face",
        card.face.startsWith("data:")
          ? html("img", { src: card.face, alt: card.label })
          : setPicture(html("img", { alt: card.label, loading: "lazy" }), card.face),
        card.is_in_deck && html("span.badge.info", say("studio.pick.have")),
      ),
    );
  }

  function draw() {
    fill(lot, offered.length ? html("div.choices", offered.map(choice)) : notice("info", say("studio.pick.none")));
    count();
  }

  function chooseAll() {
    const open = offered.filter((card) => !card.is_in_deck);
    const isChosen = !open.every((card) => chosen.has(keyOf(card)));
    open.forEach((card) => choose(card, isChosen));
    draw();
  }

  function offer(fetchCards) {
    fill(lot, html("div.nothing", html("span.spinner"), say("studio.pick.waiting")));
    asking.run(async (signal) => {
      offered = [];
      if (startsChosen) chosen.clear();
      count();
      try {
        offered = await fetchCards(signal);
      } catch (error) {
        if (error.status !== FAULTY) throw error;
      }
      if (startsChosen) chooseAll();
      else draw();
    });
  }

  const build = (close) => {
    confirm = button("", () => close(true), { kind: "primary" });
    count();
    const all = button(say("studio.pick.all"), chooseAll, { kind: "quiet" });
    return { body: [top(offer), lot], actions: [all, button(say("studio.cancel"), () => close()), confirm] };
  };
  const isConfirmed = await dialog(title, build, { wide: true });
  asking.stop();
  const answer = isConfirmed && (await change("/api/cards/add", { cards: [...chosen.values()] }));
  if (answer) toastWithUndo(say("studio.pick.added", { n: chosen.size }));
  return answer?.position;
}
