// Starts the page: its language, the bar across the top, and the first view.

import { change, inTurn } from "./changes.js";
import { select } from "./controls.js";
import { deck, loadDeck, onDeckChange, watchDeck } from "./deck.js";
import { showRefusal, toast } from "./dialogs.js";
import { html, refill } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { fileButton, watchForDrops } from "./file_menu.js";
import { keepFindingsFresh } from "./findings.js";
import { showNotices } from "./notices.js";
import { GONE, Refusal, fileAddress, isLeftBehind } from "./server.js";
import { successiveSignals } from "./signals.js";
import { currentTab, replaceAddress, showView } from "./views.js";
import { language, languages, say, useLanguage } from "./wording.js";

const TAB_ICONS = { home: "home", cards: "cards", board: "board", print: "print", play: "play", solve: "match" };
const LANGUAGE_KEY = "cardforge.language";
const choosingLanguage = successiveSignals();

function drawBar() {
  const tab = (name) => {
    const attributes = { href: `#/${name}`, "aria-current": name === currentTab() ? "page" : null, "data-focus": name };
    return html("a", attributes, icon(TAB_ICONS[name]), say(`studio.tab.${name}`));
  };
  const named = { "aria-label": say("studio.language"), "data-focus": "language" };
  refill(
    document.getElementById("bar"),
    html(
      "a.logo",
      { href: "#/home", "aria-label": `Cardforge: ${say("studio.tab.home")}`, "data-focus": "logo" },
      html("img", { src: fileAddress("studio/logo.svg"), alt: "", width: 32, height: 32 }),
      html("span", "Cardforge"),
    ),
    html("nav", Object.keys(TAB_ICONS).map(tab)),
    html("div.end", fileButton(), select(Object.entries(languages), language(), switchLanguage, named)),
  );
  document.title = [deck.title, say(`studio.tab.${currentTab()}`), "Cardforge"].filter(Boolean).join(" · ");
}

async function switchLanguage(code) {
  const stop = choosingLanguage();
  await useLanguage(code, stop);
  localStorage.setItem(LANGUAGE_KEY, code);
  await loadDeck(stop);
  await showView();
  if (stop.aborted || deck.language === code || currentTab() !== "cards") return;
  const changeThem = () => change("/api/deck/settings", { title: deck.title, language: code });
  toast(say("studio.cards_language.still", { language: languages[deck.language] }), [
    say("studio.cards_language.too"),
    changeThem,
  ]);
}

// Views leave the server's refusals uncaught, unless they have something better to say.
addEventListener("unhandledrejection", (event) => {
  const { reason } = event;
  // A view may still be asking about a deck while it is deleted.
  if (reason?.status === GONE) inTurn(() => void (isLeftBehind(reason) || showRefusal(reason)));
  else if (reason instanceof Refusal) showRefusal(reason);
  else if (reason?.name !== "AbortError") return;
  event.preventDefault();
});

await Promise.all([useLanguage("en"), loadDeck()]);
const preferred = [localStorage.getItem(LANGUAGE_KEY), deck.language].find((code) => Object.hasOwn(languages, code));
if (preferred !== language()) await useLanguage(preferred).then(() => loadDeck());

if (!location.hash && deck.key === "ready:classic") replaceAddress("home");
onDeckChange(drawBar);
onDeckChange(({ isAnother, keepsView }) => isAnother && !keepsView && showView());
addEventListener("hashchange", () => showView().finally(drawBar));
drawBar();
showNotices();
keepFindingsFresh();
watchDeck();
watchForDrops();
showView();
