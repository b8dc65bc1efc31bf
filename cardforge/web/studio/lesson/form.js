// One PDF for a whole class and one lesson: a few questions, and the totals as they are answered.

import { controlFor } from "../print/fields.js";
import { recallOfClass, rememberOfClass } from "../shell/remembered.js";
import { checkbox, field, segments, select, textInput } from "../shell/controls.js";
import { onDeckChange } from "../shell/deck.js";
import { get } from "../shell/server.js";
import { successiveSignals } from "../shell/signals.js";
import { say } from "../shell/wording.js";
import { html, refill, useStyles } from "../../shared/dom.js";
import { planPanel } from "./plan.js";

/** The build options that this form shows, and the Print page's own form leaves out. */
export const CLASS_OPTIONS = [
  "class_size",
  "lesson",
  "keep_game",
  "grade",
  "week",
  "topic",
  "sticks",
  "whole_class",
  "projector",
  "levels",
  "add_cards",
  "stick_supply",
  "desk",
];

/** @typedef {Record<string, string>} Options Build options as they would be typed. */

/**
 * @typedef {object} Offer
 * @property {Record<string, number>} usual
 * @property {Record<string, string[]>} grades The topics of each.
 * @property {string[]} topics Those offered where no grade is chosen.
 * @property {number} weeks
 * @property {number} last_led_grade
 * @property {boolean} is_led Whether the open deck's rules say so.
 * @property {boolean} is_together Likewise.
 * @property {boolean} has_own_board Whether the Board page shows another than the classic one.
 * @property {string | null} game How much of her game is kept at first, if she has set any.
 * @property {boolean} is_ready_made Whether the open deck is a bundled one.
 * @property {{ game: number, name: string, cards: number, options: Options }[]} paces
 */

const LACKS_CARDS = ["cards_repeat", "cards_run_short", "too_few_cards", "few_of_level", "no_card_for_grade", "no_card_on_topic"];
const LEVELS = ["easy", "medium", "hard"];
const BY_GRADE = ["worksheet", "slides"];

/**
 * @param {object} page
 * @param {import("../print/fields.js").Field[]} page.fields Every build option.
 * @param {() => Options} page.choices The rest of the Print page's choices.
 * @param {() => Options} page.sent All that the class kit is made from.
 * @param {() => void} page.printed Called when the class kit has been downloaded.
 * @param {() => void} page.changed Called after each answer.
 * @param {AbortSignal} page.signal
 */
export async function classPanel({ fields, choices, sent, printed, changed, signal }) {
  const [offer] = /** @type {[Offer, unknown]} */ (
    await Promise.all([get("/api/class/choices"), useStyles(new URL("form.css", import.meta.url))])
  );
  /** @type {Options} */
  const answers = { class_size: String(offer.usual.class_size), lesson: String(offer.usual.lesson), whole_class: "true" };
  for (const name of [...CLASS_OPTIONS, "pace", "game"]) {
    answers[name] = recallOfClass(name) ?? answers[name] ?? "";
  }
  // The grade may be another deck's, so it may have changed since this deck's week and topic were chosen.
  if (!answers.grade) answers.week = "";
  const [cards, way, levels, adding] = [html("div.class-fields.class-cards"), html("div.class-way"), html("div.stack"), html("div")];
  const games = () => ["own", ...(offer.is_together ? [] : ["together"]), "fitted"];
  const hasGames = () => offer.game !== null && !answers.week;
  /** Her board and rules stay unless she chooses otherwise. */
  const game = () => (hasGames() ? (games().find((one) => one === answers.game) ?? offer.game) : "fitted");
  const isInTurn = () => game() === "own" && !offer.is_together && choices().together !== "true";
  const isYoung = () => game() === "fitted" && answers.grade !== "" && Number(answers.grade) <= offer.last_led_grade;
  const isLed = () => ((offer.is_led && !answers.week) || isYoung()) && !isInTurn() && !/^false$/i.test(choices().together ?? "");
  /** @param {string} name */
  const isOn = (name) => (["whole_class", "projector"].includes(name) && isInTurn() ? false : answers[name] === "true" || (name === "whole_class" && isLed()));
  // A smaller class has fewer tables than were given a level. The answer is kept, and only its start is sent.
  let [tables, mostLevels] = [0, Infinity];

  /** @param {Options} given */
  function answer(given) {
    for (const [name, text] of Object.entries(given)) {
      answers[name] = text;
      rememberOfClass(name, text);
    }
    mostLevels = Infinity;
    plan.renew();
    changed();
  }

  /**
   * The options that a piece takes from this form. Only the class kit is fitted to the lesson.
   * @param {string} piece
   * @returns {Options}
   */
  function values(piece) {
    const { pace, ...all } = answers;
    const isFitted = piece === "class";
    // The grade may be left from another deck, so it takes no card out of this deck's own kit unasked.
    const narrowing = all.topic || BY_GRADE.includes(piece) ? ["grade", "topic"] : [];
    const names = isFitted ? CLASS_OPTIONS : ["sticks", ...narrowing, ...(piece === "teacher" ? ["class_size"] : [])];
    all.class_size ||= String(offer.usual.class_size);
    all.lesson ||= String(offer.usual.lesson);
    all.levels = all.levels.split(",").slice(0, mostLevels).join();
    if (isOn("whole_class")) all.levels = LEVELS.includes(all.levels) ? all.levels : "";
    if (isInTurn()) all.whole_class = all.projector = "";
    all.keep_game = game() === "fitted" ? "" : "true";
    const own = Object.fromEntries(names.filter((name) => all[name]).map((name) => [name, all[name]]));
    if (!isFitted) return own;
    const rule = game() === "together" && { together: "true" };
    return { ...offer.paces.find((one) => String(one.game) === pace)?.options, ...rule, ...own };
  }

  /** @param {string} name @param {string} [placeholder] */
  function number(name, placeholder = String(offer.usual[name])) {
    const typed = (/** @type {string} */ text) => answer({ [name]: text.trim() });
    const input = textInput(answers[name], typed, { inputmode: "numeric", maxlength: 20, placeholder });
    return field(say(`studio.print.${name}.title`), input);
  }

  /** @param {string} name */
  function option(name) {
    const declared = /** @type {import("../print/fields.js").Field} */ (fields.find((one) => one.name === name));
    return controlFor(declared, answers[name] || declared.value, (text) => answer({ [name]: text }));
  }

  const topicsOf = (/** @type {string} */ chosen) => offer.grades[chosen] ?? offer.topics;

  function grade() {
    const grades = Object.keys(offer.grades).map((n) => [n, say("studio.class.grade_n", { n: Number(n) })]);
    const choose = (/** @type {string} */ chosen) => {
      // A ready-made deck gives way to the grade's own cards, and a teacher's deck never does unasked.
      const week = chosen && (answers.week || (offer.is_ready_made ? "1" : ""));
      answer({ grade: chosen, week, topic: topicsOf(chosen).includes(answers.topic) ? answers.topic : "" });
      showCards();
      showWay();
      showLevels();
    };
    return field(say("studio.class.grade"), select([["", say("studio.class.any_grade")], ...grades], answers.grade, choose));
  }

  function showCards() {
    const weeks = Array.from({ length: answers.grade ? offer.weeks : 0 }, (_, at) => [String(at + 1), say("studio.class.week_n", { n: at + 1 })]);
    const topics = [...new Set([...topicsOf(answers.grade), answers.topic])].filter(Boolean).map((name) => [name, say(`topic.${name}`)]);
    /** @param {string} name @param {string[][]} choices @param {string} [help] */
    const list = (name, choices, help) => {
      const all = [["", say(`studio.class.no_${name}`)], ...choices];
      return field(say(`studio.class.${name}`), select(all, answers[name], (/** @type {string} */ text) => answer({ [name]: text })), help);
    };
    refill(cards, list("week", weeks, say(`studio.class.week_help.${answers.grade ? "chosen" : "no_grade"}`)), list("topic", topics));
  }

  /** A projector is of use only to a whole class, so the two answers follow each other. */
  function showWay() {
    /** @param {boolean} whole @param {boolean} projector */
    function choose(whole, projector) {
      // To choose one class is to agree that everyone plays together, on whatever board she has or will make.
      const agreed = whole && answers.game !== "fitted" && { game: "together" };
      settle({ whole_class: whole ? "true" : "", projector: projector ? "true" : "", ...agreed });
    }
    /** @param {Options} given */
    function settle(given) {
      answer(given);
      showWay();
      showLevels();
    }
    const boards = games().map((name) => [name, say(`studio.class.${offer.has_own_board ? "games" : "rules"}.${name}`)]);
    const ways = ["whole", "tables"].map((name) => [name, say(`studio.class.ways.${name}`)]);
    const chosen = isOn("whole_class") ? "whole" : "tables";
    const projecting = (/** @type {boolean} */ on) => choose(on || isOn("whole_class"), on);
    refill(
      way,
      hasGames() && field(say("studio.class.game"), select(boards, game(), (/** @type {string} */ name) => settle({ game: name }), { "data-focus": "game" })),
      !isLed() && segments(say("studio.class.way"), ways, chosen, (/** @type {string} */ name) => choose(name === "whole", false)),
      checkbox(say("studio.class.projector"), isOn("projector"), projecting, { "data-focus": "projector" }),
      html("p.help", say(`studio.class.about.${isInTurn() ? "in_turn" : isLed() ? "led" : chosen}`)),
    );
  }

  function showLevels() {
    const given = answers.levels.split(",");
    const isByTable = !isOn("whole_class") && answers.levels !== "" && !LEVELS.includes(answers.levels);
    const names = LEVELS.map((level) => [level, say(`common.level.${level}`)]);
    const byTable = isOn("whole_class") ? [] : [["mixed", say("studio.class.by_table")]];
    /** @param {string} text */
    function choose(text) {
      answer({ levels: text });
      showLevels();
    }
    const dealt = answers.levels === "mixed" ? plan.levels() : given;
    const each = Array.from({ length: isByTable ? tables : 0 }, (_, index) => dealt[index % dealt.length] ?? LEVELS[0]);
    /** @param {string} level @param {number} index */
    const ofTable = (level, index) => {
      const set = (/** @type {string} */ to) => choose(each.map((one, at) => (at === index ? to : one)).join());
      return field(say("lesson.table", { n: index + 1 }), select(names, level, set, { "data-focus": `table ${index}` }));
    };
    const first = isByTable ? "mixed" : LEVELS.includes(answers.levels) ? answers.levels : "";
    const all = select([["", say("studio.class.any_level")], ...names, ...byTable], first, choose, { "data-focus": "levels" });
    refill(levels, field(say("studio.class.levels"), all), isByTable && html("div.class-fields", each.map(ofTable)));
  }

  function pace() {
    const played = offer.paces.map((one) => [
      String(one.game),
      say("studio.class.of_game", { game: one.name || say("studio.class.game_n", { n: one.game }), n: one.cards }),
    ]);
    const chosen = played.some(([text]) => text === answers.pace) ? answers.pace : "";
    const list = select([["", say("studio.class.usual_pace")], ...played], chosen, (/** @type {string} */ text) => answer({ pace: text }));
    return field(say("studio.class.pace"), list, say("studio.class.pace_help"));
  }

  /**
   * @param {number | null} tableCount Null where there is no plan.
   * @param {string[]} codes Those of the plan's problems.
   */
  function planned(tableCount, codes) {
    if (codes.includes("too_many_levels")) {
      mostLevels = values("class").levels.split(",").length - 1;
      plan.renew();
    }
    tables = tableCount ?? tables;
    showWay();
    showLevels();
    const lacksCards = LACKS_CARDS.some((code) => codes.includes(code));
    const add = (/** @type {boolean} */ on) => answer({ add_cards: on ? "true" : "" });
    const tick = checkbox(say("studio.class.add_cards"), isOn("add_cards"), add, { "data-focus": "add" });
    refill(adding, (lacksCards || isOn("add_cards")) && tick);
  }

  const plan = planPanel(sent, planned, printed, adding, signal);
  const isUnusual = ["levels", "stick_supply", "desk", "pace"].some((name) => answers[name]);
  const more = html(
    "details.more",
    { open: isUnusual },
    html("summary", say("studio.class.more")),
    html("div.stack", levels, html("div.class-fields", number("stick_supply", say("studio.class.enough")), option("desk")), pace()),
  );
  const questions = html(
    "div.stack",
    html("div", html("h2", say("studio.class.title")), html("p.help", say("studio.class.help"))),
    html("div.class-fields", number("class_size"), number("lesson"), grade(), option("sticks")),
    cards,
    way,
    more,
  );
  showCards();
  showWay();
  showLevels();
  const asking = successiveSignals(signal);
  // Her game may be changed on the Board page of another tab.
  onDeckChange(async () => {
    Object.assign(offer, await get("/api/class/choices", {}, /** @type {any} */ (asking())));
    showWay();
    plan.renew();
    changed();
  }, signal);
  plan.renew();
  return { element: html("section.panel.class-kit", questions, plan.element), values, renew: plan.renew };
}
