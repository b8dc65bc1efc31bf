// Solving the deck's cards on screen: #/solve shows them all, and #/solve/3 puts one on the table.

import { button } from "../shell/controls.js";
import { onDeckChange } from "../shell/deck.js";
import { toast } from "../shell/dialogs.js";
import { download, get } from "../shell/server.js";
import { successiveSignals } from "../shell/signals.js";
import { replaceAddress } from "../shell/views.js";
import { fill, html } from "../../shared/dom.js";
import { gallery, solver } from "../../shared/gallery.js";
import { say } from "../../shared/sentences.js";
import { judgeOf, unlessFaulty, usePuzzleStyles } from "./shared.js";

const linkTo = (number) => (number ? `#/solve/${number}` : "#/solve");

export async function mount(element, { path, signal }) {
  const [drawing, asking] = [successiveSignals(signal), successiveSignals(signal)];
  let [number, onTable] = [path[0], null];
  async function show() {
    const stop = asking();
    const [deck] = await Promise.all([get("/api/solve", {}, stop), usePuzzleStyles()]);
    // The card on the table may have moved in the deck.
    const same = deck.cards.filter(({ fingerprint }) => fingerprint === onTable?.fingerprint);
    const wanted = (same.length ? same : deck.cards).find((one) => String(one.number) === number) ?? same[0];
    const card = wanted && (await get(`/api/solve/${wanted.number}`, {}, stop));
    if (stop.aborted || (card && element.querySelector(".solver") && JSON.stringify({ ...card, of: deck.cards.length }) === JSON.stringify(onTable))) return;
    onTable = card && { ...card, of: deck.cards.length };
    if (card) replaceAddress("solve", (number = String(card.number)));
    const shown = drawing();
    fill(element, card ? solver(card, deck.cards.length, linkTo, judgeOf(card), shown) : gallery(deck, linkTo, practiceOffer()));
  }
  onDeckChange(() => unlessFaulty(element, show), signal);
  await unlessFaulty(element, show);
}

function practiceOffer() {
  const save = async () => toast(say("solve.practice.saved", { name: await download("/api/practice") }));
  return html("div.field", button(say("solve.practice.download"), save, { icon: "download" }), html("p.help", say("solve.practice.help")));
}
