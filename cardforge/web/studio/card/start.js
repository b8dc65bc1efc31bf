// How the sticks lie at the start: a typed equation, or a figure on a grid.

import { button, field, panel, segments, stepper, textInput } from "../shell/controls.js";
import { say } from "../shell/wording.js";
import { fill, html } from "../../shared/dom.js";
import { START_KEYS } from "./draft.js";
import { sticksIn, stickGrid } from "./grid.js";
import { patternFields } from "./pattern.js";
import { polygonFields } from "./polygon.js";
import { extrasOf } from "./questions.js";

const SIGNS = [
  ["+", "+"],
  ["-", "−"],
  ["x", "×"],
  ["/", "÷"],
  ["=", "="],
];
const PILE_SIGNS = [["?", "?"], ...SIGNS.filter(([sign]) => !"x/".includes(sign))];
const FIRST_TASK = {
  equation: { move: 1 },
  square: { move: 2, goal: { squares: 2 } },
  triangle: { move: 2, goal: { triangles: 2 } },
  free: { move: 2, goal: { mirror: "left-right" } },
  heap: { heap: 12, goal: { squares: 5 } },
  pattern: { pattern: [[], [], []], ask: { sticks: 10 } },
  piles: { piles: "8+?=13", ask: "box" },
  repeat: { repeat: "square, triangle, square, triangle", ask: "next" },
  blank: { ask: "own" },
};
const OF_ONE_KIND = "equation figure polygon sticks heap pattern piles repeat shade each_stick coin coin_look step tilt move remove add goal ask allow digits".split(" ");

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export function startPanel(draft, choices, signal) {
  const body = html("div");
  const { setAside } = draft;
  let grid = null;

  function switchTo(kind) {
    setAside[draft.kind] = Object.fromEntries(OF_ONE_KIND.map((key) => [key, draft.keys[key]]));
    // A house begins as a square, so a figure and its task come along to the table that has no grid.
    const brought = kind === "free" && draft.keys.sticks && { ...setAside[draft.kind], step: null, shade: null };
    // A question that she has typed stays hers when it gets a picture.
    const stays = draft.isOwn && draft.keys.text && !setAside[kind] && { move: null, remove: null, add: null, goal: null, ask: "own" };
    const isMade = ([left, keys]) => left !== kind && START_KEYS.some((key) => keys[key] && ![FIRST_TASK[left], draft.opened.keys].some((given) => isSame(given[key], keys[key])));
    draft.hasWorkAside = Object.entries(setAside).some(isMade);
    draft.kind = kind;
    draft.set({
      ...Object.fromEntries(OF_ONE_KIND.map((key) => [key, null])),
      ...(setAside[kind] ?? FIRST_TASK[kind]),
      ...(!setAside[kind]?.sticks && brought),
      ...stays,
    });
    draw();
  }

  function draw() {
    grid = null;
    if (draft.kind === "equation") return fill(body, typedField(draft, "equation", "6+4=4", SIGNS));
    if (draft.kind === "pattern") return fill(body, patternFields(draft));
    if (draft.kind === "heap") return fill(body, heapField(draft));
    if (draft.kind === "piles") return fill(body, typedField(draft, "piles", "8+?=13", PILE_SIGNS, askOfPiles));
    if (draft.kind === "repeat") return fill(body, repeatField(draft, choices.repeated_shapes));
    if (draft.kind === "blank") return fill(body, html("p.help.under", say("studio.editor.blank_help")));
    const table = html("div");
    const lay = (sticks) => (draft.set({ sticks, figure: null, polygon: null }), drawGrid(table));
    drawGrid(table);
    fill(body, draft.kind === "free" && polygonFields(choices.polygons, lay), table);
  }

  /** Only a row with a box or = asks for the box. */
  function askOfPiles(row) {
    const ask = /[?=]/.test(row) ? "box" : "sticks";
    return ["box", "sticks"].includes(draft.keys.ask) && ask !== draft.keys.ask && { ask };
  }

  function drawGrid(table) {
    grid = stickGrid({
      kind: draft.kind,
      label: say("studio.grid.start"),
      sticks: sticksIn(draft.keys.sticks),
      coin: Number.isFinite(draft.keys.coin?.[1]) ? draft.keys.coin : null,
      changed: (changes) => draft.set({ ...changes, figure: null, polygon: null }),
    });
    followTheTask();
    fill(table, grid.element);
  }

  function followTheTask() {
    grid?.offerCoin(Boolean(draft.keys.goal?.coin || draft.keys.coin));
    grid?.offerHalfSteps(draft.keys.step === 0.5);
    grid?.offerShade?.(extrasOf(draft, choices).includes("shade"), draft.keys.shade, draft.keys.ask === "fraction");
    grid?.showLine(draft.keys.goal?.["mirror-line"]);
  }

  draft.onChange(({ keys }) => ["goal", "ask", "step", "shade"].some((key) => keys.includes(key)) && followTheTask(), signal);
  draw();
  const kinds = Object.keys(FIRST_TASK).map((kind) => [kind, say(`studio.editor.kind.${kind}`)]);
  const chooser = segments(say("studio.editor.kind.title"), kinds, draft.kind, switchTo, { isQuiet: true });
  chooser.classList.add("kinds");
  return panel(say("studio.editor.start"), chooser, body);
}

function heapField(draft) {
  const count = stepper(say("studio.editor.heap"), Number(draft.keys.heap), (heap) => draft.set({ heap }), { least: 1, most: 60 });
  return [count, html("p.help.under", say("studio.editor.heap_help"))];
}

function repeatField(draft, shapes) {
  const shown = html("ol.repeated");
  const listed = () => String(draft.keys.repeat ?? "").split(/[\s,]+/).filter(Boolean);
  const nameOf = (shape) => (shapes.includes(shape) ? say(`question.name.of.${shape}`) : shape);
  const draw = () => fill(shown, listed().map((shape) => html("li", nameOf(shape))));
  const change = (list) => (draft.set({ repeat: list.join(", ") }), draw());
  const adders = shapes.map((shape) => button(nameOf(shape), () => change([...listed(), shape]), { icon: "plus", repeats: true }));
  const remove = button(say("studio.pattern.remove"), () => change(listed().slice(0, -1)), { kind: "quiet", icon: "minus", repeats: true });
  draw();
  return html("div.stack", html("p.help", say("studio.editor.repeat_help")), shown, html("div.row", adders, remove));
}

function typedField(draft, key, placeholder, buttons, alsoSet = () => null) {
  const look = {
    class: "equation",
    placeholder,
    maxlength: 80,
    spellcheck: "false",
    autocapitalize: "characters",
  };
  const set = (typed) => draft.set({ [key]: typed, ...alsoSet(typed) });
  const input = textInput(draft.keys[key], set, look);
  const type = (sign) => {
    input.setRangeText(sign, input.selectionStart, input.selectionEnd, "end");
    input.focus();
    set(input.value);
  };
  const signs = buttons.map(([sign, shown]) => button(shown, () => type(sign), { kind: "square", tabindex: -1, repeats: true }));
  return field(
    say(`studio.key.${key}`),
    html("div.typing", input, html("div.row.signs", signs)),
    say(`studio.editor.${key}_help`),
  );
}
