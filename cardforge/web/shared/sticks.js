// Matches drawn on a screen: at rest, and sliding from a puzzle to its answer.

import { svg } from "./dom.js";
import { apart, boxAround, heading, least, middle } from "./places.js";

// Drawing units to a stick length.
export const UNIT = 100;

const SLIDE_SECONDS = 1.1;
const FIRST_SLIDE_SECONDS = 0.7;
const ALL_SLIDES_SECONDS = 4;
// A small puzzle is not blown up beyond what a picture of this many stick lengths would be.
const LEAST_SIDE = 2.4;

let shapes = {};

/** `found` are the printed kit's own drawings, as `drawing/sticks.py` gives them. */
export function useShapes(found) {
  shapes = found;
}

function drawShape(name) {
  return Object.entries(shapes[name]).map(([part, d]) => svg(`path.${part}`, { d }));
}

export function drawStick(place) {
  return drawStickOf({}, place);
}

/** A stick of that picture, which has no head where heads would spoil its symmetry. */
export function drawStickOf({ headless }, place) {
  return pose(svg("g.stick", svg("rect.glow", { x: -47, y: -10, width: 94, height: 20, rx: 10 }), drawShape(headless ? "popsicle" : "match")), place);
}

/** Puts a stick on a place, or at `centre` with that place's slant, turning it the short way round. */
export function pose(stick, place, centre = middle(place)) {
  const wanted = heading(place);
  const angle = wanted + 360 * Math.round(((stick.angle ?? wanted) - wanted) / 360);
  stick.angle = angle;
  stick.style.transform = `translate(${centre[0] * UNIT}px, ${centre[1] * UNIT}px) rotate(${angle}deg)`;
  return stick;
}

/** The dashed shape of a stick that has gone, or is yet to come. */
export function drawOutline(place, kind) {
  return pose(svg("g.outline", { class: kind }, drawShape("outline")), place);
}

/** Path data for a faint line along a place. */
export function guideLine([x1, y1, x2, y2]) {
  const along = (part) => `${(x1 + (x2 - x1) * part) * UNIT} ${(y1 + (y2 - y1) * part) * UNIT}`;
  return `M${along(0.12)}L${along(0.88)}`;
}

export function drawCoin(coin, look = "coin") {
  return coin ? svg(`g.${look}`, { transform: `translate(${coin[0] * UNIT} ${coin[1] * UNIT})` }, drawShape(look)) : null;
}

/** All of a picture that lies behind its sticks. */
export function drawBackdrop({ plates = [], guides = [], divisions = [], shaded = [], dark = [], labels = [], mirror, coin, coinLook }) {
  const plate = ([x, y, width, height]) => svg("rect.plate", { x: x * UNIT, y: y * UNIT, width: width * UNIT, height: height * UNIT, rx: 16 });
  const label = ([x, y, text]) => svg("text.label", { x: x * UNIT, y: y * UNIT }, text);
  return [
    plates.map(plate),
    shaded.map((points) => polygon(dark.length ? "plain" : "shaded", points)),
    dark.map((points) => polygon("dark", points)),
    mirror && drawTracing({ lines: [mirror] }),
    svg("path.empty-places", { d: guides.map(guideLine).join("") }),
    [...labels, ...divisions.map((point) => [...point, "÷"])].map(label),
    drawCoin(coin, coinLook),
  ];
}

/** The shapes and mirror lines that a hint or an answer traces over the sticks. */
export function drawTracing({ outlines = [], lines = [] }) {
  const line = ([x1, y1, x2, y2]) => svg("path.mirror", { d: `M${x1 * UNIT} ${y1 * UNIT}L${x2 * UNIT} ${y2 * UNIT}` });
  return [outlines.map((points) => polygon("traced", points)), lines.map(line)];
}

/** What lies over the sticks or beside them: the bands of bundles, closed boxes, signs and angles. */
function drawCovers({ bands = [], boxes = [], strokes = [] }) {
  const rect = (kind, [x, y, width, height]) => svg(`rect.${kind}`, { x: x * UNIT, y: y * UNIT, width: width * UNIT, height: height * UNIT, rx: 5 });
  const mark = ([x, y, width, height]) => svg("text.label.large", { x: (x + width / 2) * UNIT, y: (y + height / 2) * UNIT }, "?");
  const stroke = (points) => svg("polyline.stroke", { points: points.flat().map((length) => length * UNIT).join(" ") });
  return [bands.map((band) => rect("band", band)), boxes.map((box) => [rect("box", box), mark(box)]), strokes.map(stroke)];
}

function polygon(kind, points) {
  return svg(`polygon.${kind}`, { points: points.flat().map((length) => length * UNIT).join(" ") });
}

export function viewBox({ x, y, width, height }) {
  return [x, y, width, height].map((length) => length * UNIT).join(" ");
}

function frame(pictures, label, ...children) {
  const coins = pictures.filter(({ coin }) => coin).map(({ coin: [x, y] }) => [x - 0.2, y - 0.2, x + 0.2, y + 0.2]);
  const labels = pictures.flatMap(({ labels = [] }) => labels).map(([x, y]) => [x - 0.1, y - 0.1, x + 0.1, y + 0.1]);
  const drawn = pictures.flatMap(({ sticks, guides = [], lines = [], mirror }) => [...sticks, ...guides, ...lines, ...(mirror ? [mirror] : [])]);
  const boxes = pictures.flatMap(({ boxes = [] }) => boxes).map(([x, y, width, height]) => [x, y, x + width, y + height]);
  const corners = pictures.flatMap(({ strokes = [], shaded = [] }) => [...strokes, ...shaded].flat()).map((point) => [...point, ...point]);
  const all = [...drawn, ...coins, ...labels, ...boxes, ...corners];
  const { x, y, width, height } = boxAround(all.length ? all : [[0, 0, 0, 0]], pictures[0].plates ? 0.22 : 0.16);
  const grown = Math.max(0, LEAST_SIDE - height);
  const box = { x, y: y - grown / 2, width, height: height + grown };
  const named = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return svg("svg.sticks", { viewBox: viewBox(box), ...named }, children);
}

/** `picture` is `{ sticks, marked, coin }`; its marked sticks get the class `mark`. */
export function drawPicture(picture, label = "", mark = "") {
  const sticks = picture.sticks.map((place) => drawStickOf(picture, place));
  if (mark) picture.marked.forEach((index) => sticks[index].classList.add(mark));
  return frame([picture], label, drawBackdrop(picture), sticks, drawCovers(picture), drawTracing(picture));
}

/** Pairs each of `from` with the nearest of `to` that is left. What is left over is paired with null. */
function pairUp(from, to) {
  const open = new Set(to);
  const pairs = from.map((place) => {
    const match = least(open, (other) => apart(middle(place), middle(other))) ?? null;
    open.delete(match);
    return [place, match];
  });
  return [...pairs, ...[...open].map((place) => [null, place])];
}

function split({ sticks, marked }) {
  return [sticks.filter((_, index) => !marked.includes(index)), marked.map((index) => sticks[index])];
}

/** The start, whose marked sticks then slide one by one to the places marked in the result. */
export function drawSlide(before, after, label) {
  const [[kept, taken], [stayed, laid]] = [split(before), split(after)];
  const moves = pairUp(taken, laid);
  const pitch = Math.min(SLIDE_SECONDS, ALL_SLIDES_SECONDS / moves.length);
  const lifted = ([x1, y1, x2, y2]) => [x1, y1 - 0.6, x2, y2 - 0.6];
  const journey = ([from, to], turn, kind) => {
    const stick = drawStickOf(before, from ?? lifted(to));
    stick.classList.add(kind, from && to ? "slides" : from ? "leaves" : "arrives");
    stick.style.setProperty("--wait", `${FIRST_SLIDE_SECONDS + turn * pitch}s`);
    return { stick, end: to ?? lifted(from) };
  };
  // Sticks that stay may still shift, to make room for a new symbol.
  const journeys = [
    ...pairUp(kept, stayed).map((pair) => journey(pair, 0, "stays")),
    ...moves.map((pair, turn) => journey(pair, turn, "changes")),
  ];
  const gaps = taken.map((place) => drawOutline(place, "gone"));
  const element = frame([before, after], label, svg("g.before", drawBackdrop(before)), svg("g.after", drawBackdrop(after)), gaps, journeys.map(({ stick }) => stick));
  element.classList.add("slide");
  const play = () => {
    // Measuring makes the browser take in the start, so that it has somewhere to slide from.
    element.getBoundingClientRect();
    element.classList.add("played");
    journeys.forEach(({ stick, end }) => pose(stick, end));
  };
  return { element, play };
}
