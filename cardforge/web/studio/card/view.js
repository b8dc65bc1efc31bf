// The editor of one card: #/card/<its handle>, #/card/3 or #/card/new.

import { historyButtons } from "../shell/changes.js";
import { button, notice } from "../shell/controls.js";
import { deck, onDeckChange } from "../shell/deck.js";
import { ask } from "../shell/dialogs.js";
import { CLASH, get } from "../shell/server.js";
import { successiveSignals } from "../shell/signals.js";
import { go, replaceAddress } from "../shell/views.js";
import { say } from "../shell/wording.js";
import { fill, html, refill, useStyles } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { Draft } from "./draft.js";
import { recall, remember, slotOf } from "./kept_drafts.js";
import { proofPanel } from "./proof.js";
import { isInDeck, saveDraft } from "./saving.js";
import { startPanel } from "./start.js";
import { suggestionList } from "./suggestions.js";
import { taskPanel } from "./task.js";
import { nameOfWords } from "./word_fields.js";
import { wordsPanel } from "./words.js";

export async function mount(element, { path, signal }) {
  const styles = ["../../shared/sticks.css", "view.css"].map((name) => useStyles(new URL(name, import.meta.url)));
  const address = (/^\d+$/.test(path[0]) && deck.cards[path[0] - 1]?.handle) || path[0] || "new";
  const kept = recall(address);
  const opening = kept?.hasWork ? kept : open(address === "new" ? {} : { handle: address, ...kept?.name }, signal);
  let [choices, draft] = await Promise.all([get("/api/draft/choices"), opening, ...styles]);
  signal.throwIfAborted();
  if (!draft) return void fill(element, missing());
  const [drawing, asking] = [successiveSignals(signal), successiveSignals(signal)];
  const slot = slotOf(draft.opened.handle ?? "new");

  function draw() {
    const shown = drawing();
    const whenGone = html("div.gone", notice("warning", say("studio.clash.gone_notice")));
    const check = () => (whenGone.hidden = !draft.opened.handle || isInDeck(draft) || isUnreadable());
    onDeckChange(check, shown);
    check();
    draft.onChange(() => remember(slot, draft), shown);
    remember(slot, draft);
    const travel = (way) => draft.can(way) && (draft.travel(way), draw());
    const history = historyButtons(shown, { can: (way) => draft.can(way), travel, onChange: draft.onChange.bind(draft) });
    refill(element, editor(draft, slot, choices, whenGone, history, shown));
  }

  // With nothing typed there is nothing to lose, so the editor follows the file.
  async function follow() {
    const stop = asking();
    const now = deck.cards.find((card) => card.handle === draft.opened.handle);
    const isAsShown = now?.fingerprint === draft.opened.fingerprint && now?.position === draft.opened.position;
    if (draft.hasWork || draft.isSaving || !draft.opened.handle || isAsShown) return;
    const reopened = await open(draft.name, stop);
    if (!reopened || draft.hasWork) return;
    draft = reopened;
    draw();
  }

  async function mayLeave() {
    const answers = [
      [true, say("studio.editor.discard"), "danger"],
      [false, say("studio.editor.stay"), "primary"],
    ];
    if (draft.hasWork && !(await ask(say("studio.editor.unsaved"), say("studio.editor.unsaved_help"), answers)))
      return false;
    // Its text is noted, so that Back finds the card even after a restart.
    const { handle, fingerprint } = deck.cards.find((card) => card.handle === draft.opened.handle) ?? {};
    remember(slot, handle ? new Draft({ handle, fingerprint, keys: {} }) : null);
    return true;
  }

  replaceAddress("card", draft.opened.handle ?? "new");
  onDeckChange(({ isAnother }) => !isAnother && follow(), signal);
  addEventListener("beforeunload", (event) => draft.hasWork && event.preventDefault(), { signal });
  draw();
  if (!draft.hasStart) element.querySelector("input.equation")?.focus();
  return { mayLeave };
}

/** Resolves to null where the deck has no such card. */
async function open(name, signal) {
  try {
    return new Draft(await get("/api/draft", name, signal));
  } catch (error) {
    if (error.status !== CLASH) throw error;
    return null;
  }
}

function isUnreadable() {
  return !deck.cards.length && !deck.is_empty;
}

function missing() {
  const back = html("a.button", { href: "#/cards" }, say("studio.editor.back"));
  return html("div.page", html("div.nothing", html("h1", say("studio.editor.missing")), back));
}

function editor(draft, slot, choices, whenGone, history, signal) {
  const { position, handle, borrowed_from: borrowedFrom, slips, as_typed: asTyped } = draft.opened;
  const proof = proofPanel(draft, signal);
  proof.element.append(suggestionList(draft, signal));
  const save = async () => {
    draft.isSaving = true;
    const saved = await saveDraft(draft, await proof.verdict()).finally(() => (draft.isSaving = false));
    if (!saved) return;
    draft.forget();
    // Not left to `mayLeave`, which a quick Back or a reload skips.
    remember(slot, null);
    // Back then leads to the card that was made, and not to an empty form.
    if (saved !== "none") replaceAddress("card", saved);
    go("cards", saved);
  };
  const back = ["cards", handle].filter(Boolean);
  const head = html(
    "div.page-head",
    html(
      "div.row.tight",
      html(
        "a.button.quiet.square",
        { href: `#/${back.join("/")}`, "aria-label": say("studio.editor.back") },
        icon("left"),
      ),
      html("h1", position ? say("studio.card_n", { n: position }) : say("studio.wall.new")),
      history,
    ),
  );
  const saveBar = html(
    "div.row.save-bar",
    proof.chip,
    button(say("studio.cancel"), () => go(...back)),
    button(say("studio.editor.save"), save, { kind: "primary", icon: "tick" }),
  );
  const notices = [
    Boolean(borrowedFrom) && notice("info", say("studio.editor.borrowed", { name: borrowedFrom })),
    whenGone,
    slips.length > 0 &&
      notice(
        "warning",
        html("p", say(asTyped ? "studio.editor.salvaged" : "studio.editor.slips", { keys: slips.map((key) => nameOfWords({ key })).join(", ") })),
        asTyped && html("pre", { tabindex: 0 }, asTyped),
      ),
  ];
  const making = html("div.stack.making", notices, startPanel(draft, choices, signal), taskPanel(draft, choices, signal));
  return html("div.page.editing", head, html("div.editor", making, proof.element, wordsPanel(draft, choices, signal)), saveBar);
}
