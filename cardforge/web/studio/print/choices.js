// A field for every build option, made from the core's own list. The rare ones are folded away.

import { button, notice, panel } from "../shell/controls.js";
import { deck } from "../shell/deck.js";
import { toast } from "../shell/dialogs.js";
import { download, post } from "../shell/server.js";
import { language, say, sayOr } from "../shell/wording.js";
import { fill, html } from "../../shared/dom.js";
import { controlFor, labelOf } from "./fields.js";
import { recall, remember } from "../shell/remembered.js";

// These bear on every file, and so stand at the top of the page.
const LEADING = ["paper", "theme", "language"];

const isForEveryDeck = (option) => option.is_kept || option.name === "language";

/** `isMatching()` says whether the pieces have the class kit's numbers. */
export function choicesPanel(offered, shownElsewhere, changed, isMatching) {
  const isShown = ({ name, takes }) => takes !== "PIECES" && !shownElsewhere.includes(name);
  // Until she chooses, the kit is in the page's language, unless the deck is written in another than English.
  const usualLanguage = deck.language === "en" ? language() : deck.language;
  const shownOf = (all) => all.filter(isShown).map((option) => (option.name === "language" ? { ...option, value: usualLanguage } : option));
  let fields = shownOf(offered.fields);
  // Only what differs from the settings, so that a change to those still comes through.
  const chosen = new Map();
  for (const option of fields) {
    // A language was once chosen for each deck.
    const text = recall(option.key) ?? recall(option.key, isForEveryDeck(option));
    const isWithdrawn = option.names.length && ["", "FILE"].includes(option.takes) && !option.names.includes(text);
    if (text !== null && !isWithdrawn) chosen.set(option.key, text);
  }
  const values = () => ({ kit_language: usualLanguage, ...Object.fromEntries(chosen) });
  const [leading, narrowed] = [html("div.leading"), html("div")];
  const [common, sections, actions, summary] = [html("div.stack"), html("div.sections"), html("div.row"), html("summary")];
  const more = html("details.more", summary, sections);
  const [controls, counts] = [new Map(), new Map()];

  function note(option, text) {
    // The usual language differs from deck to deck, so one that is chosen is always kept.
    const isUsual = text === null || (option.name !== "language" && text === (option.takes === "SWITCH" ? option.value.toLowerCase() : option.value));
    if (isUsual) chosen.delete(option.key);
    else chosen.set(option.key, text);
    remember(option.key, null);
    remember(option.key, isUsual ? null : text, isForEveryDeck(option));
  }

  function control(option) {
    const element = controlFor(option, chosen.get(option.key) ?? option.value, (text) => {
      note(option, text);
      count();
      changed();
    });
    controls.set(option.name, element);
    return element;
  }

  function section(name) {
    const within = fields.filter((option) => option.section === name && !option.is_common);
    if (!within.length) return null;
    const [heading, title] = [html("summary"), sayOr(`studio.print.section.${name}`, name)];
    counts.set(heading, [title, within]);
    const testSheet = name === "printer" && button(say("studio.print.test_sheet"), saveTestSheet, { icon: "download" });
    return html("details", heading, html("div.stack", within.map(control), testSheet));
  }

  /** A choice that is folded away must not be forgotten there. */
  function count() {
    for (const [heading, [title, within]] of counts) {
      const n = within.filter((option) => chosen.has(option.key)).length;
      fill(heading, title, n > 0 && [" ", html("span.changed", say("studio.print.changed", { n }))]);
    }
    const everyCard = button(say("studio.print.all_cards"), () => forget(fields.filter(({ name }) => name === "cards")));
    fill(narrowed, chosen.has("cards") && notice("warning", html("div.offer", html("p", say(`studio.print.only_cards.${isMatching() ? "of_class" : "of_deck"}`, values())), everyCard)));
    const canKeep = fields.some((option) => option.is_kept && chosen.has(option.key));
    keepButton.hidden = !canKeep;
    resetButton.hidden = actions.hidden = !chosen.size;
  }

  function draw() {
    const wereOpen = [...sections.children].map((one) => one.open);
    counts.clear();
    counts.set(summary, [say("studio.more_choices"), fields.filter((option) => !option.is_common)]);
    fill(leading, LEADING.map((name) => control(fields.find((option) => option.name === name))));
    fill(common, fields.filter((option) => option.is_common && !LEADING.includes(option.name)).map(control));
    fill(sections, [...new Set(fields.map((option) => option.section))].map(section));
    [...sections.children].forEach((one, index) => (one.open = wereOpen[index]));
    count();
  }

  function forget(some) {
    for (const option of some) note(option, null);
    draw();
    summary.focus();
    changed();
  }

  async function keep() {
    fields = shownOf((await post("/api/print/settings", values())).fields);
    forget(fields.filter((option) => option.is_kept));
    toast(say("studio.print.kept"));
  }

  async function saveTestSheet() {
    toast(say("studio.print.downloaded", { name: await download("/api/print/test-sheet", values()) }));
  }

  /** Marks the fields that these problems are about, and unfolds them. Gives the label of a problem's field. */
  function blame(problems) {
    for (const [name, element] of controls) {
      const isFaulty = problems.some((problem) => problem.option === name);
      element.classList.toggle("faulty", isFaulty);
      const fold = isFaulty && element.closest("details");
      if (fold) fold.open = more.open = true;
    }
    return (problem) => {
      const option = offered.fields.find(({ name }) => name === problem.option);
      return option && !problem.message.includes(labelOf(option)) && labelOf(option);
    };
  }

  const keepButton = button(say("studio.print.keep"), keep, { title: say("studio.print.keep_help") });
  const resetButton = button(say("studio.print.reset"), () => forget(fields), { kind: "quiet" });
  fill(actions, keepButton, resetButton);
  draw();
  // A choice of cards is for one reprint. It stays on the screen, but the next visit has them all again.
  const printed = () => remember("cards", null);
  return { element: panel(say("studio.print.choices"), common, more, actions), leading, narrowed, values, blame, printed, count };
}
