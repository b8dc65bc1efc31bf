// Starts the practice file, which holds its deck and its sentences within itself.

import { fill } from "../shared/dom.js";
import { gallery, solver } from "../shared/gallery.js";
import { useSentences } from "../shared/sentences.js";
import { useShapes } from "../shared/sticks.js";
import { judgeByStored } from "../shared/stored.js";
import { useWords } from "../shared/typed.js";

const deck = JSON.parse(document.getElementById("deck").textContent);
const linkTo = (number = "") => `#${number}`;
let shown = new AbortController();

function show() {
  shown.abort();
  shown = new AbortController();
  const card = deck.cards.find(({ number }) => location.hash === linkTo(number));
  const judge = (answer) => judgeByStored(card, answer);
  const main = document.querySelector("main");
  fill(main, card ? solver(card, deck.cards.length, linkTo, judge, shown.signal) : gallery(deck, linkTo));
  main.focus();
  scrollTo(0, 0);
}

useSentences(deck.language, deck.sentences);
useShapes(deck.shapes);
useWords(deck.words);
addEventListener("hashchange", show);
show();
