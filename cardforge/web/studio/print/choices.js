// A field for every build option, made from the core's own list. The rare ones are folded away.

import { button, panel } from "../shell/controls.js";
import { toast } from "../shell/dialogs.js";
import { download, post } from "../shell/server.js";
import { say, sayOr } from "../shell/wording.js";
import { fill, html } from "../../shared/dom.js";
import { controlFor, labelOf } from "./fields.js";
import { recall, remember } from "./remembered.js";

export function choicesPanel(offered, shownElsewhere, changed) {
  const isShown = ({ name, takes }) => takes !== "PIECES" && !shownElsewhere.includes(name);
  let fields = offered.fields.filter(isShown);
  // Only what differs from the settings, so that a change to those still comes through.
  const chosen = new Map();
  for (const option of fields) {
    const text = recall(option.key, option.is_kept);
    const isWithdrawn = option.names.length && ["", "FILE"].includes(option.takes) && !option.names.includes(text);
    if (text !== null && !isWithdrawn) chosen.set(option.key, text);
  }
  const values = () => Object.fromEntries(chosen);
  const [common, sections, actions, summary] = [html("div.stack"), html("div.sections"), html("div.row"), html("summary")];
  const more = html("details.more", summary, sections);
  const [controls, counts] = [new Map(), new Map()];

  function note(option, text) {
    const isUsual = text === null || text === (option.takes === "SWITCH" ? option.value.toLowerCase() : option.value);
    if (isUsual) chosen.delete(option.key);
    else chosen.set(option.key, text);
    remember(option.key, isUsual ? null : text, option.is_kept);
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
    const canKeep = fields.some((option) => option.is_kept && chosen.has(option.key));
    keepButton.hidden = !canKeep;
    resetButton.hidden = actions.hidden = !chosen.size;
  }

  function draw() {
    const wereOpen = [...sections.children].map((one) => one.open);
    counts.clear();
    counts.set(summary, [say("studio.more_choices"), fields.filter((option) => !option.is_common)]);
    const commonFields = fields.filter((option) => option.is_common);
    fill(common, commonFields.sort((one, other) => other.is_kept - one.is_kept).map(control));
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
    fields = (await post("/api/print/settings", values())).fields.filter(isShown);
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
  return { element: panel(say("studio.print.choices"), common, more, actions), values, blame };
}
