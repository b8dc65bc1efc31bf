// All on a card that is not its puzzle, and the keys that the editor only keeps.

import { button, checkbox, field, iconButton, panel, select, stepper } from "../shell/controls.js";
import { deck } from "../shell/deck.js";
import { mendLines } from "../shell/mending.js";
import { say, sayOr } from "../shell/wording.js";
import { html, refill } from "../../shared/dom.js";
import { digitFields } from "./digits.js";
import { extrasOf } from "./questions.js";
import { nameOfWords, wordsField } from "./word_fields.js";

const USUAL_SECONDS = [20, 30, 45, 60, 90, 120, 180, 300];
const RARE_KEYS = ["text", "source", "trick", "allow", "digits"];
const ON_EVERY_FORM = ["title", "text", "hint", "level", "seconds", "source", "trick", "answer", "translations", "goal", "ask"];
const ON_ITS_FORM = {
  equation: ["equation", "allow", "digits"],
  figure: ["figure", "sticks", "coin", "coin_look", "tilt"],
  heap: ["heap"],
  pattern: ["pattern"],
  piles: ["piles"],
  repeat: ["repeat"],
  blank: [],
};

export function wordsPanel(draft, choices, signal) {
  const set = (key) => (value) => draft.set({ [key]: value });
  const text = (key, help = "") => wordsField(draft, key, say(`studio.key.${key}`), help);
  // An own question is typed where its task is set.
  const [firstTexts, rareTexts] = [html("div.stack"), html("div.stack")];
  function drawTexts() {
    const task = !draft.isOwn && text("text", say("studio.editor.text_help"));
    refill(firstTexts, text("title"), text("hint", say("studio.editor.hint_help")));
    refill(rareTexts, task, text("source"), text("trick", say("studio.editor.trick_help")));
  }
  const levels = [
    ["", say("studio.editor.estimated")],
    ...deck.levels.map((level) => [level, say(`common.level.${level}`)]),
  ];
  const seconds = [...new Set([...USUAL_SECONDS, Number(draft.keys.seconds) || 60])].sort((one, other) => one - other);
  const times = [
    ["", say("studio.editor.usual_time", { n: deck.rules.seconds })],
    ...seconds.map((n) => [n, say("common.seconds", { n })]),
  ];
  const ofKind = html("div.stack");
  const kept = html("div");

  function draw() {
    const tilt = () =>
      stepper(say("studio.editor.tilt"), Number(draft.keys.tilt) || 0, set("tilt"), {
        least: -360,
        most: 360,
        step: 15,
      });
    const looks = choices.coin_looks.map((look) => [look, sayOr(`studio.editor.coin_look.${look}`, look)]);
    const coinLook = () =>
      field(say("studio.editor.coin_look.title"), select(looks, draft.keys.coin_look ?? looks[0][0], set("coin_look")));
    refill(
      ofKind,
      draft.start === "equation" && [loopholes(draft, choices), digitFields(draft, choices.digits)],
      draft.start === "figure" && [tilt(), draft.keys.coin && coinLook()],
    );
    const names = keptKeys(draft, choices);
    kept.hidden = !names.length;
    refill(
      kept,
      html("h3", say("studio.editor.kept")),
      html(
        "ul.kept",
        names.map((key) => keptKey(draft, key)),
      ),
    );
  }

  const layout = () => String([draft.kind, Boolean(draft.keys.coin), keptKeys(draft, choices)]);
  let [drawn, wasOwn] = [layout(), draft.isOwn];
  const level = select(withTyped(levels, draft.keys.level), draft.keys.level ?? "", set("level"));
  draft.onChange(() => {
    if (drawn !== layout()) draw();
    if (wasOwn !== draft.isOwn) drawTexts();
    [drawn, wasOwn] = [layout(), draft.isOwn];
    level.value = draft.keys.level ?? "";
    // A picture that the card doesn't show needs words.
    more.open ||= Boolean(draft.keys.goal?.hidden);
  }, signal);
  const { line, has_errors: hasErrors } = draft.opened;
  draw();
  drawTexts();
  const rare = html(
    "div.stack",
    rareTexts,
    ofKind,
    kept,
    line && hasErrors && html("div", button(say("studio.mend.as_text"), () => mendLines(line, []), { icon: "pencil" })),
  );
  const isOpen = hasErrors || RARE_KEYS.some((key) => key in draft.keys && !(draft.isOwn && key === "text")) || keptKeys(draft, choices).some((key) => key !== "id");
  const more = html("details.more", { open: isOpen }, html("summary", say("studio.more_choices")), rare);
  const element = panel(
    say("studio.editor.words"),
    firstTexts,
    html(
      "div.fields",
      html("div.grow", field(say("studio.key.level"), level)),
      html(
        "div.grow",
        field(
          say("studio.key.seconds"),
          select(withTyped(times, draft.keys.seconds), draft.keys.seconds ?? "", (n) => draft.set({ seconds: Number(n) })),
        ),
      ),
    ),
    more,
  );
  element.classList.add("words");
  return element;
}

/** The keys that the form has no control for, as the card now is. */
function keptKeys(draft, choices) {
  const moves = [...(draft.hasMoves ? ["move", "remove", "add"] : []), ...(draft.hasHalfSteps ? ["step"] : [])];
  const shown = [...ON_EVERY_FORM, ...ON_ITS_FORM[draft.start], ...moves, ...extrasOf(draft, choices)];
  return Object.keys(draft.keys).filter((key) => !shown.includes(key));
}

/** A faulty value is shown as it was typed, so that choosing any other is a change. */
function withTyped(options, value) {
  const isKnown = value === undefined || options.some(([one]) => String(one) === String(value));
  return isKnown ? options : [[value, `${value} (?)`], ...options];
}

function loopholes(draft, { loopholes: names, allowed_by_deck: ofDeck }) {
  const allowed = () => [draft.keys.allow ?? []].flat();
  const toggle = (name, isOn) =>
    draft.set({ allow: names.filter((one) => (one === name ? isOn : allowed().includes(one))) });
  const box = (name) => {
    const label = html("span.sentence", say(`loophole.${name}`));
    return checkbox(label, [...ofDeck, ...allowed()].includes(name), (isOn) => toggle(name, isOn), {
      disabled: ofDeck.includes(name),
    });
  };
  return html("fieldset.field", html("legend", say("studio.key.allow")), names.map(box));
}

function keptKey(draft, key) {
  const value = draft.keys[key];
  const remove = iconButton("close", say("studio.editor.remove_key", { key }), () => draft.set({ [key]: null }));
  return html("li", html("strong", nameOfWords({ key })), html("span", typeof value === "string" ? value : JSON.stringify(value)), remove);
}
