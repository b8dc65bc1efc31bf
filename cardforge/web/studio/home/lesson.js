// The first thing on Home: a grade, a topic and the class, and beside them the lesson as it will be printed.

import { fill, html, refill } from "../../shared/dom.js";
import { recall, recallOfClass, remember, rememberOfClass } from "../shell/remembered.js";
import { checkbox, field, segments, select, textInput } from "../shell/controls.js";
import { deck } from "../shell/deck.js";
import { get } from "../shell/server.js";
import { language, languages, say } from "../shell/wording.js";
import { lessonPreview } from "./lesson_preview.js";

/** @typedef {{ grade: number, topic: string, name: string, objective: string }} Lesson */
/** @typedef {{ lessons: Lesson[], usual: Record<string, number>, weeks: number }} Offer */

// Where each answer is remembered. The paper is the Print page's too, like the size of the class.
/** @type {Record<string, string>} */
const KEPT_AS = {
  paper: "paper",
  ...Object.fromEntries(["grade", "topic", "week", "lesson", "kit_language", "projector"].map((name) => [name, `teach.${name}`])),
};
const OF_THE_PRINTER = ["margin", "foot", "scale", "school", "logo", "font"];
const PAPERS = ["a4", "letter", "long", "legal"];

// Home is drawn anew in another language, and must not then take another tab's answers.
/** @type {Record<string, Record<string, string>>} By the open deck, whose class it shows. */
let shownHere = {};
addEventListener("hashchange", () => (shownHere = {}));

/**
 * @param {AbortSignal} stop
 * @param {AbortSignal} signal Aborted when the view has gone.
 */
export async function lessonPanel(stop, signal) {
  const { lessons, usual, weeks } = /** @type {Offer} */ (await get("/api/lessons", {}, /** @type {any} */ (stop)));
  const kept = Object.entries(KEPT_AS).map(([name, key]) => [name, recall(key, true) ?? ""]);
  const answers = (shownHere[/** @type {any} */ (deck).key] ??= Object.fromEntries([...kept, ["class_size", recallOfClass("class_size") ?? ""]]));
  const [topics, week, paper] = [html("div"), html("div"), html("div")];
  const ofTheGrade = () => lessons.filter((one) => String(one.grade) === answers.grade);
  const chosen = () => ofTheGrade().find((one) => one.topic === answers.topic) ?? ofTheGrade()[0];
  const kitLanguage = () => (Object.hasOwn(languages, answers.kit_language) ? answers.kit_language : language());

  /** @returns {Record<string, string> | null} */
  function values() {
    const printer = OF_THE_PRINTER.map((name) => [name, recall(name, true)]).filter(([, text]) => text !== null);
    return chosen() ? { ...Object.fromEntries(printer), ...answers, topic: chosen().topic, kit_language: kitLanguage() } : null;
  }

  /** @param {Record<string, string>} given */
  function answer(given) {
    for (const [name, text] of Object.entries(given)) {
      answers[name] = text;
      if (name === "class_size") rememberOfClass(name, text);
      else remember(KEPT_AS[name], text || null, true);
    }
    preview.renew();
  }

  /** Another lesson begins at its own first week. @param {Record<string, string>} given */
  function choose(given) {
    answer({ ...given, week: "" });
    showTopics();
  }

  function showTopics() {
    /** @param {Lesson} one */
    const topic = (one) => {
      const radio = { type: "radio", name: "topic", checked: one === chosen(), "data-focus": one.topic };
      const input = html("input", { ...radio, onchange: () => choose({ topic: one.topic }) });
      return html("label.topic", input, html("span", html("strong", one.name), html("span.help", one.objective)));
    };
    refill(topics, chosen() && html("fieldset.field", html("legend", say("studio.teach.topic")), ofTheGrade().map(topic)));
    const numbers = Array.from({ length: weeks }, (_, index) => [String(index + 1), String(index + 1)]);
    ofTheClass.hidden = !chosen();
    fill(week, field(say("studio.teach.week"), select(numbers, answers.week || "1", (/** @type {string} */ text) => answer({ week: text }))));
  }

  /** Until she chooses, the paper is that of the settings, which only the core knows. @param {string} name */
  function showPaper(name) {
    const names = PAPERS.map((one) => [one, say(`studio.print.paper.${one}`)]);
    if (!PAPERS.includes(name)) names.push([name, say("studio.print.other")]);
    const list = select(names, name, (/** @type {string} */ text) => answer({ paper: text }), { "data-focus": "paper" });
    if (paper.querySelector("select")?.value !== name) refill(paper, field(say("studio.print.paper.title"), list));
  }

  /** @param {string} name */
  function number(name) {
    const typed = (/** @type {string} */ text) => answer({ [name]: text.trim() });
    const placeholder = String(usual[name]);
    return field(say(`studio.print.${name}.title`), textInput(answers[name] || placeholder, typed, { inputmode: "numeric", maxlength: 20, placeholder }));
  }

  const preview = lessonPreview(values, (name) => answers.paper || showPaper(name), signal);
  const grades = [...new Set(lessons.map((one) => String(one.grade)))].map((grade) => [grade, grade]);
  const tongues = select(Object.entries(languages), kitLanguage(), (/** @type {string} */ code) => answer({ kit_language: code }));
  const project = (/** @type {boolean} */ on) => answer({ projector: on ? "true" : "" });
  const ofTheClass = html(
    "div.stack",
    html("div.teach-fields", number("class_size"), number("lesson"), week, paper, field(say("studio.teach.language"), tongues)),
    checkbox(say("studio.teach.projector"), answers.projector === "true", project),
  );
  const questions = html(
    "div.stack",
    segments(say("studio.class.grade"), grades, answers.grade, (/** @type {string} */ grade) => choose({ grade, topic: "" })),
    topics,
    ofTheClass,
  );
  showTopics();
  showPaper(answers.paper || PAPERS[0]);
  preview.renew();
  const head = html("div.teach-head", html("h2", say("studio.teach.title")), html("p.help", say("studio.teach.help")));
  return html("section.panel.teach", head, questions, preview.element);
}
