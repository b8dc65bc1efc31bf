// A grid on which sticks are laid and taken away, with a mouse, a finger or the keys.

import { button, segments } from "../shell/controls.js";
import { say } from "../shell/wording.js";
import { fill, html, svg } from "../../shared/dom.js";
import { apart, heading, least, lie, liesAlong, middle, miss } from "../../shared/places.js";
import { UNIT, drawCoin, drawStick } from "../../shared/sticks.js";
import { drawLine, freeTable } from "./free_table.js";
import { operate } from "./operating.js";
import { inOrder, isSamePlace, layGrid } from "./places.js";

const MARGIN = 0.3;
const MOST_EXTRA = 5;
// Larger figures are left to the text file: their grid would have too many places to click.
const WIDEST = 40;

/** The sticks of a value from the deck, which may be faulty. */
export function sticksIn(value) {
  return Array.isArray(value) ? value.filter((one) => one?.length === 4 && [...one].every(Number.isFinite)) : [];
}

/** Calls `changed({ sticks })` or `changed({ coin })`. Sticks that lie off the grid can be taken and put back. */
export function stickGrid({ kind, label, sticks, coin = null, changed }) {
  if (kind === "free") return freeTable({ label, sticks, coin, changed });
  const board = html("div.grid-board");
  const tools = html("div");
  const own = sticks;
  let [extra, tool, spots, hasHalfSteps] = [0, "sticks", [], false];
  const offered = { sticks: true, coin: false, shade: false };
  const line = svg("g");
  let shade = [];

  function draw() {
    const { box, nodes, places, halfway, cells } = layGrid(kind, own, extra);
    if (Math.max(box.width, box.height) > WIDEST) return fill(board, html("p.nothing", say("studio.grid.too_large")));
    const isAmong = (others) => (place) => others.some((other) => isSamePlace(place, other));
    const laid = [...own, ...sticks.filter((one) => !isAmong(own)(one))];
    const empty = [...places, ...(hasHalfSteps ? halfway : [])].filter((place) => !isAmong(laid)(place));
    const stickSpots = [...empty, ...laid].map((place) => stickSpot(place, isAmong(places)(place)));
    const coinSpots = [...cells.filter((cell) => !coin || apart(cell, coin) > 0.1), ...(coin ? [coin] : [])].map(
      coinSpot,
    );
    const shadeSpots = offered.shade ? cells.map((cell) => shadeSpot(cell, nodes, cells)) : [];
    spots = [...shadeSpots, ...stickSpots, ...coinSpots];
    const viewBox = [box.x - MARGIN, box.y - MARGIN, box.width + 2 * MARGIN, box.height + 2 * MARGIN].join(" ");
    const dots = nodes.map(([cx, cy]) => svg("circle.node", { cx, cy, r: 0.035 }));
    const active = { sticks: stickSpots, coin: coinSpots, shade: shadeSpots }[tool];
    const idle = spots.filter((spot) => !active.includes(spot));
    const drawing = svg(
      "svg.grid",
      { viewBox, role: "group", "aria-label": label },
      dots,
      svg(
        "g.idle",
        { "aria-hidden": true },
        idle.map((spot) => spot.element),
      ),
      active.map((spot) => spot.element),
      line,
    );
    operate(drawing, active);
    paint();
    fill(board, drawing);
  }

  function stickSpot(place, isOnALine) {
    const [at, degrees] = [middle(place), heading(place)];
    const bed = [
      svg("rect.halo", { x: -0.47, y: -0.13, width: 0.94, height: 0.26, rx: 0.13 }),
      svg("path.slot", { d: "M-.38 0H.38" }),
    ];
    const element = svg(
      "g.spot-on-grid",
      { class: !isOnALine && "between" },
      svg("g", { transform: `translate(${at}) rotate(${degrees})` }, bed),
      piece(drawStick(place)),
    );
    const set = (isOn) => {
      sticks = inOrder([...sticks.filter((one) => !liesAlong(one, place)), ...(isOn ? [place] : [])]);
      changed({ sticks });
      paint();
    };
    const isOn = () => sticks.some((one) => isSamePlace(one, place));
    const isFree = () => !sticks.some((one) => liesAlong(one, place));
    return { at, element, set, isOn, isFree, name: `studio.grid.${lie(place)}`, miss: (point) => miss(place, point) };
  }

  function coinSpot(at) {
    const element = svg("g.spot-on-grid", svg("circle.halo", { cx: at[0], cy: at[1], r: 0.29 }), piece(drawCoin(at)));
    const set = (isOn) => {
      coin = isOn ? at : null;
      changed({ coin });
      paint();
    };
    const isOn = () => coin === at;
    return {
      at,
      element,
      set,
      isOn,
      isFree: () => !isOn(),
      name: "studio.grid.coin_at",
      miss: (point) => apart(at, point),
    };
  }

  function shadeSpot(at, nodes, cells) {
    const turn = ([x, y]) => Math.atan2(y - at[1], x - at[0]);
    const corners = nodes.filter((node) => apart(node, at) < 0.75).sort((one, other) => turn(one) - turn(other));
    const points = corners.map((corner) => corner.map((value, axis) => at[axis] + 0.84 * (value - at[axis]))).join(" ");
    const element = svg("g.spot-on-grid", svg("polygon.halo", { points }), svg("polygon.piece.dark", { points }));
    const isHere = (point) => apart(point, at) < (kind === "square" ? 0.71 : 0.58) && least(cells, (cell) => apart(cell, point)) === at;
    const set = (isOn) => {
      shade = inOrder([...shade.filter((point) => !isHere(point)), ...(isOn ? [at.map((value) => Math.round(value * 100) / 100)] : [])]);
      changed({ shade });
      paint();
    };
    const isOn = () => shade.some(isHere);
    return { at, element, set, isOn, isFree: () => !isOn(), name: "studio.grid.shade_at", miss: (point) => apart(at, point) / 3 };
  }

  function paint() {
    for (const spot of spots) spot.element.setAttribute("aria-checked", spot.isOn());
  }

  function clear() {
    [sticks, coin, shade] = [[], null, []];
    changed({ sticks, coin, shade });
    paint();
  }

  function enlarge(event) {
    event.target.closest("button").disabled = ++extra === MOST_EXTRA;
    draw();
  }

  function use(chosen) {
    tool = chosen;
    draw();
  }

  function offer(name, isWanted, chosen = "sticks") {
    if (isWanted === offered[name]) return;
    offered[name] = isWanted;
    const choices = Object.keys(offered).filter((one) => offered[one]).map((one) => [one, say(`studio.grid.tool.${one}`)]);
    fill(tools, choices.length > 1 && segments(say("studio.grid.tool.title"), choices, chosen, use, { isQuiet: true }));
    use(chosen);
  }

  function offerCoin(isWanted) {
    offer("coin", isWanted);
  }

  function offerShade(isWanted, points, isNeeded) {
    shade = Array.isArray(points) ? points.filter((point) => point?.length === 2 && [...point].every(Number.isFinite)) : [];
    offer("shade", isWanted, isWanted && isNeeded && sticks.length && !shade.length ? "shade" : "sticks");
    paint();
  }

  function offerHalfSteps(isWanted) {
    if (isWanted === hasHalfSteps) return;
    hasHalfSteps = isWanted;
    draw();
  }

  draw();
  const buttons = [
    button(say("studio.grid.enlarge"), enlarge, { kind: "quiet", icon: "plus" }),
    button(say("studio.grid.clear"), clear, { kind: "quiet", icon: "bin" }),
  ];
  const foot = html("div.grid-foot", html("p.help", say("studio.grid.help")), tools, html("div.row.tight", buttons));
  return { element: html("div", board, foot), offerCoin, offerHalfSteps, offerShade, showLine: (given) => fill(line, drawLine(given)) };
}

function piece(drawn) {
  return svg("g.piece", { transform: `scale(${1 / UNIT})` }, drawn);
}
