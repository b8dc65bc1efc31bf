// A table on which sticks are moved: dragged, tapped from place to place, or carried with the keys.

import { fill, html, noFling, svg } from "./dom.js";
import { BOX, Layout } from "./layout.js";
import { placeMatchbox } from "./matchbox.js";
import { apart, boxAround, heading, inReadingOrder, least, miss, stepFrom } from "./places.js";
import { say } from "./sentences.js";
import { describe } from "./spoken.js";
import { drawBackdrop, drawOutline, drawStickOf, drawTracing, guideLine, pose, UNIT, viewBox } from "./sticks.js";

const FINGER_PIXELS = 26;
const TAP_PIXELS = 6;
const GRAB_REACH = 0.36;

export class StickTable {
  #places;
  #area;
  #capacity;
  #isHeap;
  #room = { width: 1, height: 1 };
  #pointed = [[], []];
  #changed;
  #sticks;
  #matchbox = null;
  #guides = svg("path.guides");
  #backdrop = svg("g");
  #tracing = svg("g");
  #hints = svg("g");
  #box = svg("g.matchbox");
  #ghost;
  #drawing;
  #spoken = html("p.unseen", { "aria-live": "polite" });
  // The stick that the keys are on, and the one in hand: `{ stick, open, target }`.
  #cursor;
  #held = null;
  #press = null;

  /** `table` is `{ places, filled, coin, cells }` and `moves` is `{ move, remove, add }`. `steps` are an earlier layout's. */
  constructor(table, moves, changed, steps) {
    this.layout = new Layout(table, moves.add, steps);
    [this.#changed, this.#capacity] = [changed, moves.remove + moves.add];
    this.#sticks = this.layout.spots.map(() => drawStickOf(table, table.places[0]));
    this.#ghost = drawOutline(table.places[0], "ghost");
    this.#drawing = svg("svg.sticks", { "aria-hidden": true }, this.#backdrop, this.#guides, this.#box);
    this.#drawing.append(this.#hints, this.#ghost, ...this.#sticks, this.#tracing);
    this.#isHeap = !table.filled.length;
    if (this.#isHeap) this.#guides.setAttribute("d", table.places.map(guideLine).join(""));
    this.element = html(
      "div.table",
      {
        class: this.#isHeap && "heap",
        role: "application",
        tabindex: 0,
        "aria-label": say("solve.table"),
        "aria-description": say("solve.how.keys"),
        onpointerdown: (event) => this.#pressed(event),
        onpointermove: (event) => this.#moved(event),
        onpointerup: (event) => this.#released(event),
        ontouchmove: noFling,
        onpointercancel: () => this.#letGo(),
        onkeydown: (event) => this.#keyed(event),
        onblur: () => this.#letGo(),
      },
      this.#drawing,
      this.#spoken,
    );
    this.#arrange();
    this.#cursor = inReadingOrder(this.#sticks.keys(), (stick) => this.#restOf(stick))[0];
    new ResizeObserver(([{ contentRect }]) => this.#arrange(contentRect)).observe(this.element);
  }

  /** Turns the stick that was handled last, if it can: a finger is too blunt to choose among places that cross. */
  turn() {
    const place = this.layout.turned(this.#cursor);
    if (place === undefined) return false;
    this.#lift(this.#cursor);
    this.#letGo(place);
    return true;
  }

  /** `action` is "undo" or "reset". */
  goBack(action) {
    this.layout[action]();
    this.#letGo();
    this.#changed();
  }

  /** Lights the sticks on the places `take`, and outlines the places `lay`, for as long as that is still to do. */
  point(take, lay) {
    this.#pointed = [take, lay];
    const outlines = (places, kind) => places.map((place) => drawOutline(this.#places[place], kind));
    const isFilled = (place) => this.layout.spots.includes(place);
    fill(this.#hints, outlines(take.filter(isFilled), "take"), outlines(lay.filter((place) => !isFilled(place)), "lay"));
  }

  /** Traces the shapes of a hint's picture over the sticks. */
  trace(picture) {
    fill(this.#tracing, drawTracing(picture));
  }

  #arrange(room = this.#room) {
    if (this.layout.wrapTo(room)) this.#area = null;
    const { picture } = this.layout;
    [this.#room, this.#places] = [room, picture.places];
    fill(this.#backdrop, drawBackdrop(picture));
    // The view never shrinks, so that a row which closes up doesn't jump in size.
    const needed = boxAround(picture.extent ? [picture.extent] : this.#places, 0.26);
    const area = (this.#area = this.#area?.width > needed.width ? this.#area : needed);
    this.#matchbox = this.#capacity ? placeMatchbox(area, this.#capacity, room) : null;
    this.point(...this.#pointed);
    fill(this.#box, this.#matchbox?.drawing);
    this.#drawing.setAttribute("viewBox", viewBox(this.#matchbox?.view ?? area));
    this.#draw();
  }

  #placeOf(spot, stick) {
    if (spot !== BOX) return this.#places[spot];
    const { boxed } = this.layout;
    return this.#matchbox.slot(boxed.includes(stick) ? boxed.indexOf(stick) : boxed.length);
  }

  #restOf(stick) {
    return this.#placeOf(this.layout.spots[stick], stick);
  }

  #draw(pointer) {
    const held = this.#held;
    this.#sticks.forEach((element, stick) => {
      const inHand = held?.stick === stick;
      element.classList.toggle("held", inHand);
      element.classList.toggle("dragged", inHand && Boolean(pointer));
      element.classList.toggle("cursor", stick === this.#cursor);
      if (inHand) pose(element, this.#placeOf(held.target, stick), pointer);
      else pose(element, this.#restOf(stick));
    });
    if (held) pose(this.#ghost, this.#placeOf(held.target, held.stick));
    this.element.classList.toggle("holding", Boolean(held));
    this.element.classList.toggle("dragging", Boolean(pointer));
    this.#box.classList.toggle("aimed", held?.target === BOX);
  }

  #lift(stick) {
    const open = this.layout.openTo(stick, this.#pointed[1]);
    this.#guides.setAttribute("d", this.layout.signposts(open).map((place) => guideLine(this.#places[place])).join(""));
    this.#held = { stick, open, target: this.layout.spots[stick] };
    this.#cursor = stick;
    this.#drawing.append(this.#sticks[stick]);
    this.#draw();
  }

  #letGo(spot) {
    const changed = spot !== undefined && this.layout.put(this.#held.stick, spot);
    this.#held = this.#press = null;
    this.#arrange();
    if (changed) this.#changed();
  }

  #pointOf({ clientX, clientY }) {
    const toTable = this.#drawing.getScreenCTM().inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toTable);
    return { point: [x / UNIT, y / UNIT], finger: (FINGER_PIXELS * Math.abs(toTable.a)) / UNIT };
  }

  #spotAt(point) {
    if (this.#matchbox?.holds(point)) return BOX;
    const { stick, open } = this.#held;
    const slant = heading(this.#restOf(stick));
    const place = this.layout.seat(stick, open, point, slant, this.#pointed[1]);
    return place ?? (this.#matchbox ? BOX : this.layout.spots[stick]);
  }

  #pressed(event) {
    if (!event.isPrimary || event.button) return;
    const { point, finger } = this.#pointOf(event);
    const stick = least(this.#sticks.keys(), (one) => miss(this.#restOf(one), point), Math.max(GRAB_REACH, finger));
    const held = this.#held;
    if (held) {
      const spot = this.#spotAt(point);
      const onAnother = stick !== undefined && miss(this.#restOf(stick), point) <= miss(this.#placeOf(spot, held.stick), point);
      if (!onAnother || this.#matchbox?.holds(point)) return this.#letGo(spot);
    }
    if (!held && this.#isHeap && this.#layNext(point, stick)) return;
    if (stick === undefined) return;
    this.#lift(stick);
    this.#press = { at: [event.clientX, event.clientY], again: held?.stick === stick, dragged: false };
    this.element.setPointerCapture(event.pointerId);
  }

  /** A tap on an empty place lays the heap's next stick there, unless the stick `near` it was meant. */
  #layNext(point, near) {
    const next = this.layout.boxed.at(-1);
    const place = next === undefined ? undefined : least(this.layout.openTo(next), (one) => miss(this.#places[one], point), GRAB_REACH);
    if (place === undefined || (near !== undefined && miss(this.#restOf(near), point) <= miss(this.#places[place], point))) return false;
    this.#lift(next);
    this.#letGo(place);
    return true;
  }

  #moved(event) {
    const press = this.#press;
    if (!press || !event.isPrimary) return;
    press.dragged ||= apart(press.at, [event.clientX, event.clientY]) > TAP_PIXELS;
    if (!press.dragged) return;
    const { point } = this.#pointOf(event);
    this.#held.target = this.#spotAt(point);
    this.#draw(point);
  }

  #released(event) {
    if (!this.#press || !event.isPrimary) return;
    if (this.#press.dragged || this.#press.again) this.#letGo(this.#held.target);
    this.#press = null;
  }

  #keyed(event) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // In a game the space bar pauses, wherever the focus is.
    if (key === " " && document.querySelector("[aria-keyshortcuts~=Space]")) return;
    if (key.startsWith("Arrow")) this.#step(key);
    else if (key === "Enter" || key === " ") this.#held ? this.#letGo(this.#held.target) : this.#lift(this.#cursor);
    else if (key === "Escape" && this.#held) this.#letGo();
    else if (key === "Delete" && this.#matchbox) this.#discard();
    else return;
    event.preventDefault();
    event.stopPropagation();
    this.element.classList.add("keyed");
    this.#announce();
  }

  #discard() {
    const lying = [...this.#sticks.keys()].filter((stick) => this.layout.spots[stick] !== BOX);
    const next = stepFrom(this.#cursor, "ArrowRight", lying, (stick) => this.#restOf(stick));
    this.#lift(this.#cursor);
    this.#cursor = next ?? this.#cursor;
    this.#letGo(BOX);
  }

  #step(key) {
    const held = this.#held;
    if (held) {
      const spots = this.#matchbox ? [...held.open, BOX] : held.open;
      held.target = stepFrom(held.target, key, spots, (spot) => this.#placeOf(spot, held.stick));
    } else {
      this.#cursor = stepFrom(this.#cursor, key, [...this.#sticks.keys()], (stick) => this.#restOf(stick));
    }
    this.#draw();
  }

  #announce() {
    const spot = this.#held?.target ?? this.layout.spots[this.#cursor];
    const where = spot === BOX ? say("solve.spoken.box") : describe(this.#places[spot], boxAround(this.#places, 0));
    this.#spoken.textContent = say(this.#held ? "solve.spoken.held" : "solve.spoken.stick", { where });
  }
}
