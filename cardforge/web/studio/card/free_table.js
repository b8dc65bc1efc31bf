// A table on which sticks lie at any angle: for a house with a roof, or a cow.

import { fill, html, refill, svg } from "../../shared/dom.js";
import { boxAround, least, middle, miss } from "../../shared/places.js";
import { UNIT, drawCoin, drawStick } from "../../shared/sticks.js";
import { button, segments, stepper } from "../shell/controls.js";
import { say } from "../shell/wording.js";
import { aimed, angleOf, apart, atAngle, carried, inStoredOrder, shifted, snapped } from "./free_places.js";

/** @typedef {number[]} Numbers A point's two, or a stick's four. A stick turns about its first end. */
/** @typedef {{ sticks?: Numbers[], coin?: Numbers | null }} Changes */

const FEWEST = { columns: innerWidth < 480 ? 5 : 7, rows: 4 };
// How far along the chosen stick its knob is, and how near a pointer must come to what it takes.
const KNOB = 0.72;
const REACH = 0.17;
/** @type {Record<string, Numbers>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * As `stickGrid`, with no grid.
 * @param {{ label: string, sticks: Numbers[], coin?: Numbers | null, changed: (changes: Changes) => void }} options
 */
export function freeTable({ label, sticks: given, coin = null, changed }) {
  const drawing = svg("svg.grid.free", { role: "application", "aria-label": label, tabindex: 0 });
  const tools = html("div.fields.free-tools");
  const spoken = html("span.unseen", { role: "status" });
  const coinTool = html("div");
  const sticks = [...given];
  const line = svg("g");
  let [chosen, tool] = [sticks.length - 1, "sticks"];
  let box = roomFor(sticks);
  /** @type {((point: Numbers) => void) | null} */
  let drag = null;
  const others = () => sticks.filter((_, index) => index !== chosen);
  const knob = () => [0, 1].map((axis) => sticks[chosen][axis] * (1 - KNOB) + sticks[chosen][axis + 2] * KNOB);

  function paint() {
    const dots = [];
    for (let cx = box.x; cx <= box.x + box.width; cx++)
      for (let cy = box.y; cy <= box.y + box.height; cy++) dots.push(svg("circle.node", { cx, cy, r: 0.025 }));
    const held = sticks[chosen];
    drawing.setAttribute("viewBox", [box.x - 0.3, box.y - 0.3, box.width + 0.6, box.height + 0.6].join(" "));
    fill(
      drawing,
      dots.length < 2000 && dots,
      held && svg("path.held", { d: `M${held.slice(0, 2)}L${held.slice(2)}` }),
      svg("g", { transform: `scale(${1 / UNIT})` }, sticks.map(drawStick), drawCoin(coin)),
      line,
      held && svg("circle.knob", { cx: knob()[0], cy: knob()[1], r: 0.1 }),
    );
  }

  function drawTools() {
    const held = sticks[chosen];
    const turn = (/** @type {number} */ degrees) => put(atAngle(sticks[chosen], degrees), false);
    refill(
      tools,
      held && stepper(say("studio.free.angle"), angleOf(held), turn, { least: -360, most: 360, step: 15, decimals: true }),
      button(say("studio.free.add"), add, { icon: "plus", "data-focus": "add", repeats: true }),
      held && button(say("studio.free.remove"), remove, { icon: "bin", "data-focus": "remove" }),
    );
    fill(spoken, held && say("studio.free.chosen", { n: chosen + 1, of: sticks.length, angle: angleOf(held) }));
  }

  function settle(redrawsTools = true) {
    box = roomFor(sticks, box);
    paint();
    if (redrawsTools) drawTools();
    changed({ sticks: inStoredOrder(sticks) });
  }

  /** @param {Numbers} place */
  function put(place, redrawsTools = true) {
    sticks[chosen] = place;
    settle(redrawsTools);
  }

  // A new stick goes on from the chosen one, so that an outline can be drawn with the keys alone.
  function add() {
    const from = sticks[chosen];
    const place = from ? atAngle(from.slice(2), angleOf(from)) : atAngle([box.x + 2, box.y + box.height - 1], 0);
    chosen = sticks.length;
    put(place);
  }

  function remove() {
    sticks.splice(chosen, 1);
    chosen = sticks.length - 1;
    settle();
  }

  /** @param {PointerEvent} event */
  function pointOf(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(drawing.getScreenCTM().inverse());
    return [x, y];
  }

  /**
   * What the pointer does from here on: it turns the chosen stick, carries one, or lays a new one.
   * @param {Numbers} start
   * @returns {(point: Numbers) => void}
   */
  function dragFrom(start) {
    if (sticks[chosen] && apart(start, knob()) < REACH) return (point) => (sticks[chosen] = aimed(sticks[chosen], point, others()));
    const hit = least(sticks, (/** @type {Numbers} */ place) => miss(place, start));
    if (hit && miss(hit, start) < REACH + 0.05 && apart(start, middle(hit)) < 0.5 - REACH) {
      chosen = sticks.indexOf(hit);
      const isNearFirstEnd = apart(start, hit.slice(0, 2)) < apart(start, hit.slice(2));
      const place = (sticks[chosen] = isNearFirstEnd ? [...hit.slice(2), ...hit.slice(0, 2)] : hit);
      return ([x, y]) => {
        if (apart([x, y], start) > REACH / 2 || sticks[chosen] !== place)
          sticks[chosen] = carried(shifted(place, [x - start[0], y - start[1]]), others());
      };
    }
    const [pivot, count] = [snapped(start, sticks), sticks.length];
    return (point) => {
      if (apart(point, start) < REACH && sticks.length === count) return;
      chosen = count;
      sticks[chosen] = aimed(pivot, point, others());
    };
  }

  drawing.addEventListener("pointerdown", (/** @type {PointerEvent} */ event) => {
    if (event.button) return;
    if (tool === "coin") {
      const at = pointOf(event).map((value) => Math.round(value * 20) / 20);
      changed({ coin: (coin = coin && apart(coin, at) < REACH ? null : at) });
    } else {
      drawing.setPointerCapture(event.pointerId);
      drag = dragFrom(pointOf(event));
    }
    paint();
  });
  drawing.addEventListener("pointermove", (/** @type {PointerEvent} */ event) => {
    if (!drag) return;
    drag(pointOf(event));
    paint();
  });
  drawing.addEventListener("lostpointercapture", () => {
    drag = null;
    settle();
  });
  drawing.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    const by = ARROWS[event.key]?.map((step) => step * (event.shiftKey ? 0.05 : 0.5));
    if (by && tool === "coin") changed({ coin: (coin = shifted(coin ?? [box.x + 2, box.y + 2], by)) });
    else if (event.key === "Enter") add();
    else if (!sticks[chosen]) return;
    else if (by) put(shifted(sticks[chosen], by));
    else if (["Delete", "Backspace"].includes(event.key)) remove();
    else if (event.key === " ") chosen = (chosen + 1) % sticks.length;
    else return;
    event.preventDefault();
    paint();
    drawTools();
  });

  /** @param {boolean} isWanted */
  function offerCoin(isWanted) {
    if (isWanted === coinTool.hasChildNodes()) return;
    const choices = ["sticks", "coin"].map((one) => [one, say(`studio.grid.tool.${one}`)]);
    const use = (/** @type {string} */ one) => (tool = one);
    fill(coinTool, isWanted && segments(say("studio.grid.tool.title"), choices, use("sticks"), use, { isQuiet: true }));
    use("sticks");
  }

  paint();
  drawTools();
  const foot = html("div.grid-foot", html("p.help", say("studio.free.help")), coinTool, spoken);
  const showLine = (/** @type {Record<string, number>} */ given) => fill(line, drawLine(given));
  return { element: html("div", html("div.grid-board", drawing), tools, foot), offerCoin, offerHalfSteps() {}, showLine };
}

/**
 * A goal's line of symmetry, right across a table.
 * @param {{ x?: number, y?: number } | undefined} line
 */
export function drawLine(line) {
  const d = Number.isFinite(line?.x) ? `M${line?.x} -99V99` : Number.isFinite(line?.y) && `M-99 ${line?.y}H99`;
  return d && svg("path.line-of-symmetry", { d });
}

/**
 * A box with a stick's length of room round the figure. It never shrinks from `last`, so that nothing jumps.
 * @param {Numbers[]} sticks
 * @param {{ x: number, y: number, width: number, height: number }} [last]
 */
function roomFor(sticks, last) {
  const corners = last ? [[last.x + 1, last.y + 1, last.x + last.width - 1, last.y + last.height - 1]] : [];
  const needed = boxAround(sticks.length || last ? [...sticks, ...corners] : [[0, 0, 0, 0]], 0.99);
  const [x, y] = [Math.floor(needed.x), Math.floor(needed.y)];
  const [width, height] = [Math.ceil(needed.x + needed.width) - x, Math.ceil(needed.y + needed.height) - y];
  const [wider, taller] = [Math.max(0, FEWEST.columns - width), Math.max(0, FEWEST.rows - height)];
  return { x: x - Math.floor(wider / 2), y: y - Math.ceil(taller / 2), width: width + wider, height: height + taller };
}
