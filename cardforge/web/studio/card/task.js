// The moves and the goal, or the question. All the choices are those that the solver's families declare.

import { checkbox, field, panel, select, stepper, textInput } from "../shell/controls.js";
import { say, sayOr } from "../shell/wording.js";
import { html, refill } from "../../shared/dom.js";
import { sticksIn, stickGrid } from "./grid.js";
import { lineAtEdge, lineFields, movesForOtherHalf } from "./mirror_line.js";
import { extraFields, keepExtras, taskKeys, taskOf } from "./questions.js";

const MOVE_KEYS = ["move", "remove", "add"];
const NO_MOVES = { move: null, remove: null, add: null, step: null };
const MOST_MOVES = 20;
// Stands in the list of a key's words for "none of these, but a value of the key's own kind".
const OTHER = "*";

export function taskPanel(draft, choices, signal) {
  const fields = html("div.stack");
  const set = (changes) => draft.set(changes, fields);
  // A look at a question, or at a line of symmetry, loses no moves.
  let [movesSetAside, hasLaidForLine] = [{ move: 2 }, false];

  function draw() {
    const count = (key) =>
      stepper(say(`studio.key.${key}`), Number(draft.keys[key]) || 0, (n) => set({ [key]: n }), { most: MOST_MOVES });
    const halfSteps = checkbox(say("studio.task.half_steps"), draft.keys.step === 0.5, (isOn) =>
      set({ step: isOn && 0.5 }),
    );
    refill(
      fields,
      draft.hasMoves && html("div.fields", MOVE_KEYS.map(count)),
      goalFields(choices.tasks[draft.start]),
      draft.hasHalfSteps && halfSteps,
      extraFields(draft, choices),
    );
  }

  function choose({ under, keys: [first] }) {
    const value = first && (first.kind === "flag" && under === "ask" ? first.name : { [first.name]: first.kind === "line" ? lineAtEdge(draft, "x") : firstValue(first) });
    let moves = {};
    const [toLine, fromLine] = [first?.kind === "line", hasLaidForLine && Boolean(draft.keys.goal?.["mirror-line"])];
    if ((under === "ask" || toLine) && draft.hasMoves && !fromLine) {
      movesSetAside = Object.fromEntries(Object.keys(NO_MOVES).map((key) => [key, draft.keys[key]]));
    }
    if (under === "ask" && draft.hasMoves) moves = NO_MOVES;
    else if (under === "goal" && (draft.keys.ask || fromLine) && draft.start !== "heap") {
      moves = { ...NO_MOVES, ...movesSetAside, ...(fromLine && { step: draft.keys.step }) };
    }
    if (toLine) moves = { ...moves, ...movesForOtherHalf(draft) };
    hasLaidForLine = toLine;
    set({ goal: null, ask: null, ...moves, [under]: value });
    draw();
  }

  function goalFields(tasks) {
    const under = draft.keys.ask ? "ask" : "goal";
    const [goal, task] = [taskKeys(draft), taskOf(draft, choices)];
    const [main, ...options] = task?.keys ?? [];
    const names = tasks.map((one) => [one.name, one.keys[0] ? labelOf(one.keys[0], "name") : say("studio.goal.none")]);
    if (!task) names.unshift([OTHER, say("studio.task.choose")]);
    const setKey = (key, value, { redraw = false } = {}) => {
      const changed = { ...draft.keys[under], [key.name]: value };
      const isKept = ({ name }) => ![undefined, null, false].includes(changed[name]);
      set({ [under]: Object.fromEntries(task.keys.filter(isKept).map(({ name }) => [name, changed[name]])) });
      if (redraw) draw();
    };
    const pick = (name) => name !== OTHER && choose(tasks.find((one) => one.name === name));
    const chooser = html(
      "div.grow",
      field(say("studio.key.goal"), select(names, task?.name ?? OTHER, pick, { "data-focus": "goal" })),
    );
    return [
      html("div.fields", chooser, main && (main.kind === "line" ? lineFields(draft, main, goal[main.name], setKey) : valueFields(main, goal[main.name], setKey))),
      main?.kind === "figure" && !main.words.includes(goal[main.name]) && shapeGrid(main, goal[main.name], setKey),
      options.length > 0 &&
        html(
          "div.options",
          options.map((key) => optionField(key, goal[key.name], setKey)),
        ),
    ];
  }

  function shapeGrid(key, sticks, setKey) {
    const changed = ({ sticks: drawn }) => setKey(key, drawn);
    return stickGrid({ kind: draft.kind, label: say("studio.grid.goal"), sticks: sticksIn(sticks), changed }).element;
  }

  keepExtras(draft, choices, signal);
  draft.onChange(({ keys, by }) => by !== fields && keys.includes("goal") && draw(), signal);
  draw();
  return panel(say("studio.task.title"), fields);
}

function firstValue(key) {
  return key.kind === "word" ? key.words[0] : ({ flag: true, figure: [], integers: [key.first, key.first] }[key.kind] ?? key.first);
}

// A goal that has no wording yet is shown by its own description.
function labelOf(key, part) {
  return sayOr(`${key.wording}.${part}`, { name: key.description, value: key.name }[part] ?? part);
}

function valueFields(key, value, setKey) {
  const label = labelOf(key, "value");
  const isWord = key.words.includes(value);
  const words = key.words.map((word) => [word, labelOf(key, word)]);
  if (key.kind !== "word") words.unshift([OTHER, labelOf(key, "own")]);
  else if (!isWord) words.unshift([OTHER, say("studio.task.choose")]);
  const choose = (word) => setKey(key, word === OTHER ? firstValue(key) : word, { redraw: true });
  const which = key.kind === "word" || key.kind === "figure" ? label : say("studio.task.which");
  return [
    key.words.length > 0 && field(which, select(words, isWord ? value : OTHER, choose, { "data-focus": key.name })),
    !isWord && numberField(label, key, value, setKey),
  ];
}

function numberField(label, key, value, setKey) {
  if (key.kind === "integers") {
    const changed = (typed) => setKey(key, (typed.match(/\d+/g) ?? []).map(Number));
    return html("div.grow", field(label, textInput([value].flat().join(", "), changed, { placeholder: "6, 6, 4" })));
  }
  const bounds = { least: key.least, most: key.most, step: key.step, decimals: key.kind === "number" };
  return ["integer", "number"].includes(key.kind) && stepper(label, Number(value), (number) => setKey(key, number), bounds);
}

function optionField(key, value, setKey) {
  const label = labelOf(key, "name");
  const isOn = value !== undefined && value !== false;
  const toggle = (wanted) => setKey(key, wanted ? firstValue(key) : null, { redraw: true });
  const words = key.words.map((word) => [word, labelOf(key, word)]);
  return html(
    "div.row",
    checkbox(label, isOn, toggle, { "data-focus": `option ${key.name}` }),
    isOn && words.length > 1 && select(words, value, (word) => setKey(key, word), { "aria-label": label }),
    isOn && numberField(labelOf(key, "value"), key, value, setKey),
  );
}
