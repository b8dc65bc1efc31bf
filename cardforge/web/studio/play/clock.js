// The countdown for one card. The game's host keeps the time; this shows it, and counts on between answers.

import { html, svg } from "../../shared/dom.js";
import { say } from "../../shared/sentences.js";
import { sounds } from "./sound.js";

const HURRY_SECONDS = 10;
const BEAT_MILLISECONDS = 100;

export class Clock {
  #whole;
  #left;
  #ring = svg("circle.left", { r: 45, pathLength: 1 });
  #digits = html("b");
  #timer = null;
  #onUp;
  #onSecond;

  constructor(onUp, onSecond) {
    [this.#onUp, this.#onSecond] = [onUp, onSecond];
    const face = svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": true }, svg("circle", { r: 45 }), this.#ring);
    this.element = html("div.clock", { role: "timer" }, face, this.#digits);
  }

  get left() {
    return this.#left;
  }

  get isUp() {
    return this.#left === 0;
  }

  set({ limit, left, running }) {
    this.stop();
    this.#whole = limit;
    this.#left ??= left;
    this.#beat(left);
    this.#onSecond(left);
    if (!running || this.isUp) return;
    this.element.classList.add("running");
    const end = performance.now() + left * 1000;
    this.#timer = setInterval(() => this.#beat(Math.max(0, (end - performance.now()) / 1000)), BEAT_MILLISECONDS);
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = null;
    this.element.classList.remove("running");
  }

  #beat(left) {
    const isNewSecond = Math.ceil(left) !== Math.ceil(this.#left);
    this.#left = left;
    this.#draw();
    if (!isNewSecond) return;
    this.#onSecond(left);
    if (this.isUp) {
      this.stop();
      sounds.bell(3);
      this.#onUp?.();
    } else if (left <= HURRY_SECONDS / 2) sounds.tick();
  }

  #draw() {
    this.#digits.textContent = this.isUp ? say("play.time_up") : Math.ceil(this.#left);
    this.#ring.style.strokeDasharray = `${this.#left / this.#whole} 1`;
    this.element.classList.toggle("hurry", this.#left <= HURRY_SECONDS);
    this.element.classList.toggle("up", this.isUp);
  }
}
