// A deck to practise with: all its cards at a glance, and one of them on the table.

import { html } from "./dom.js";
import { icon } from "./icons.js";
import { levelBadge, PuzzleView } from "./puzzle.js";
import { say } from "./sentences.js";
import { drawPicture } from "./sticks.js";
import { listenForKeys } from "./tools.js";

const SOLVED_KEY = "cardforge.solved";
const solved = new Set();

// A browser may deny storage to a file, or in a private window. Ticks then last until the page is closed.
function recall() {
  try {
    localStorage.getItem(SOLVED_KEY)?.split(" ").forEach((name) => solved.add(name));
  } catch {}
}

function store() {
  try {
    const stored = new Set(localStorage.getItem(SOLVED_KEY)?.split(" "));
    if ([...solved].some((name) => !stored.has(name))) localStorage.setItem(SOLVED_KEY, [...new Set([...stored, ...solved])].join(" "));
  } catch {}
}

function remember(card) {
  solved.add(card.fingerprint);
  store();
}

// Two tabs may write at one moment. Each then puts back whatever the other left out.
addEventListener("storage", ({ key, newValue }) => {
  if (key !== SOLVED_KEY || !newValue) return;
  recall();
  store();
  document.querySelector(".gallery")?.dispatchEvent(new Event("ticked"));
});

/** `linkTo(number)` is a card's address, and `linkTo()` the gallery's. */
export function gallery({ title, cards }, linkTo, ...extras) {
  // A deck may have thousands of cards, so each is drawn as it comes into view.
  const watcher = new IntersectionObserver(
    (entries) => entries.filter((entry) => entry.isIntersecting).forEach(({ target }) => draw(target)),
    { rootMargin: "600px" },
  );
  const draw = (frame) => {
    watcher.unobserve(frame);
    frame.append(drawPicture(cards[frame.dataset.index].picture));
  };
  const tile = (card, index) => {
    const frame = html("span.frame", { "data-index": index });
    watcher.observe(frame);
    const head = html("span.name", html("span.number", String(card.label)), html("b", card.title || say("solve.card", { n: card.label })));
    return html("a", { href: linkTo(card.number) }, head, frame, html("span.foot", levelBadge(card.level)));
  };
  const [tiles, progress] = [cards.map(tile), html("b")];
  const showTicks = () => {
    const done = tiles.filter((_, index) => solved.has(cards[index].fingerprint));
    for (const one of done.filter(({ classList }) => !classList.contains("solved"))) {
      one.classList.add("solved");
      one.lastChild.append(html("span.done", icon("tick"), say("solve.solved")));
    }
    progress.textContent = say("solve.progress", { n: done.length, of: cards.length });
  };
  recall();
  showTicks();
  return html(
    "div.gallery",
    { onticked: showTicks },
    html("div.gallery-head", html("div", html("h1", title), html("p", say("solve.choose"), " ", progress)), extras),
    html("ul", tiles.map((one) => html("li", one))),
  );
}

/** `count` is the number of cards in the deck. */
export function solver(card, count, linkTo, judge, signal) {
  const link = (number, picture, label, key) => {
    const attributes = { href: linkTo(number), "aria-keyshortcuts": key, "aria-label": label, title: label };
    return html("a.tool", attributes, icon(picture));
  };
  const next = link((card.number % count) + 1, "right", say("solve.next"), "N PageDown");
  const onRight = () => {
    remember(card);
    next.classList.add("primary");
  };
  const puzzle = new PuzzleView(card, { judge, onRight, byHand: true, name: card.fingerprint });
  const element = html(
    "div.solver",
    html(
      "nav",
      { "aria-label": say("solve.all") },
      html("a.tool", { href: linkTo() }, icon("cards"), say("solve.all")),
      html("h1", say("solve.place", { n: card.number, of: count })),
      link(card.number - 1 || count, "left", say("solve.previous"), "P PageUp"),
      next,
    ),
    puzzle.element,
    !card.asks && html("p.keys", say("solve.how.keys")),
  );
  listenForKeys(element, signal);
  setTimeout(() => puzzle.focus());
  return element;
}
