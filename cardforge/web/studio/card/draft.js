// A card being edited. Its `keys` are those of the deck file, with a figure always as a list of sticks.

import { deck } from "../shell/deck.js";

const isBlank = (value) => [undefined, null, false, "", 0].includes(value) || value.length === 0;
const spelling = (keys) => JSON.stringify(Object.entries(keys).sort(([one], [other]) => one.localeCompare(other)));
export const START_KEYS = ["equation", "sticks", "figure", "polygon", "heap", "pattern", "piles", "repeat"];
const PUZZLE_KEYS = [...START_KEYS, "move", "remove", "add", "goal", "ask", "shade", "each_stick"];
const ABOUT_THE_PUZZLE = ["text", "hint"];
const MOST_STEPS = 100;

export class Draft extends EventTarget {
  /** `opened` is the server's account of the card, which saving hands back to tell what was changed. */
  constructor(opened) {
    super();
    this.opened = opened;
    this.keys = structuredClone(opened.keys);
    this.kind = opened.kind;
    this.grid = opened.grid;
    this.hasOwnLevel = false;
    this.answer = opened.keys.answer;
    // A look at another kind loses nothing: the keys of each are as they were left.
    this.setAside = {};
    this.hasWorkAside = false;
    // By task and then by language, where "" is the deck's own.
    this.waiting = {};
    this.steps = [this.#step];
    this.at = 0;
  }

  /** Whether leaving the card would lose anything. */
  get hasWork() {
    const isEmpty = !this.opened.handle && Object.keys(this.keys).every((key) => ["move", "goal"].includes(key));
    return (this.isChanged && !isEmpty) || this.hasWorkAside;
  }

  get #step() {
    const { keys, kind, grid, answer, hasOwnLevel, setAside, hasWorkAside, waiting } = this;
    return JSON.stringify({ keys, kind, grid, answer, hasOwnLevel, setAside, hasWorkAside, waiting });
  }

  /** One step holds all that one click brings about, or all that is typed into one field. */
  #noteStep(typedInto) {
    if (this.#step === this.steps[this.at]) return;
    const goesOn = this.#isInStep || (typedInto && typedInto === this.#typedInto);
    this.steps = [...this.steps.slice(0, this.at + !goesOn), this.#step].slice(-MOST_STEPS);
    [this.at, this.#typedInto, this.#isInStep] = [this.steps.length - 1, typedInto, true];
    queueMicrotask(() => (this.#isInStep = false));
  }

  #isInStep = false;
  #typedInto = null;

  can(way) {
    return way === "undo" ? this.at > 0 : this.at < this.steps.length - 1;
  }

  /** `way` is "undo" or "redo". The editor must then be drawn anew. */
  travel(way) {
    this.at += way === "undo" ? -1 : 1;
    this.#typedInto = null;
    Object.assign(this, JSON.parse(this.steps[this.at]));
  }

  get isChanged() {
    return spelling(this.keys) !== spelling(this.opened.keys);
  }

  get hasStart() {
    return this.kind === "blank" || START_KEYS.some((key) => key in this.keys);
  }

  /** Whether its `text` and `answer` are the author's own question. */
  get isOwn() {
    return this.keys.ask === "own";
  }

  /** What names the card in a request, with the text that it had when it was opened. */
  get name() {
    return { handle: this.opened.handle, fingerprint: this.opened.fingerprint };
  }

  get start() {
    return ["square", "triangle", "free"].includes(this.kind) ? "figure" : this.kind;
  }

  get hasMoves() {
    return ["equation", "figure"].includes(this.start) && !this.keys.ask;
  }

  get hasHalfSteps() {
    return ["square", "triangle"].includes(this.kind) && !this.keys.ask;
  }

  /**
   * Words that still speak of the puzzle as it was, or translate a text that has changed. No solver can check them.
   * Each is `{ key, words }`, and a translation has its `language` too.
   */
  get oldWords() {
    const about = this.isOwn ? [...ABOUT_THE_PUZZLE, "answer"] : ABOUT_THE_PUZZLE;
    const isOutdated = (key) => about.includes(key) && !PUZZLE_KEYS.every(this.#isAsOpened);
    const wasOwnQuestion = (key) => key === "text" && !this.isOwn && this.keys.text === this.waiting.own?.[""].text;
    const own = about.filter((key) => this.keys[key] && (wasOwnQuestion(key) || (this.#isAsOpened(key) && isOutdated(key))));
    const translated = Object.entries(this.keys.translations ?? {}).flatMap(([language, texts]) =>
      Object.entries(texts ?? {}).map(([key, words]) => ({ key, words, language })),
    );
    const isOld = ({ key, words, language }) =>
      words === this.opened.keys.translations?.[language]?.[key] && (isOutdated(key) || !this.#isAsOpened(key));
    return [...own.map((key) => ({ key, words: this.keys[key] })), ...translated.filter(isOld)];
  }

  /** Sets one text, or with a `language` its translation. */
  setWords({ key, language }, words) {
    this.set(language ? { translations: this.#translationsWith(language, key, words) } : { [key]: words });
  }

  #translationsWith(language, key, words) {
    const all = structuredClone(this.keys.translations ?? {});
    all[language] = { ...all[language], [key]: words };
    if (!words) delete all[language][key];
    const left = Object.entries(all).filter(([, texts]) => Object.keys(texts ?? {}).length);
    return left.length && Object.fromEntries(left);
  }

  get lacksAFigure() {
    return Array.isArray(this.keys.pattern) && this.keys.pattern.some((figure) => !figure?.length);
  }

  get lacksItsPicture() {
    return Array.isArray(this.keys.goal?.shape) && !this.keys.goal.shape.length;
  }

  /** Sets some keys; a blank value takes its key out. `by` is the panel that did it, which needs no telling. */
  set(changes, by = null) {
    const wasOwn = this.isOwn;
    for (const [key, value] of Object.entries(changes)) this.#put(key, value);
    if (wasOwn !== this.isOwn) this.#swapWords();
    this.hasOwnLevel ||= "level" in changes;
    if ("answer" in changes && this.opened.is_faulty) this.answer = changes.answer;
    if (PUZZLE_KEYS.some((key) => key in changes) && !this.keys.trick) {
      // The answer and the level belong to the puzzle as it was opened, and come back when that does.
      // Those of a faulty card belong to the puzzle that was meant, and the proof tells if the answer is wrong.
      const isAsOpened = PUZZLE_KEYS.every(this.#isAsOpened) || (this.opened.is_faulty && this.kind === this.opened.kind);
      if (!this.isOwn) this.#put("answer", isAsOpened && this.answer);
      // Nothing estimates the level of an own question.
      if (!this.hasOwnLevel) this.#put("level", (isAsOpened || this.isOwn) && deck.levels.includes(this.opened.keys.level) && this.opened.keys.level);
    }
    this.#noteStep(document.activeElement.matches("input[type=text], textarea") && document.activeElement);
    this.dispatchEvent(new CustomEvent("change", { detail: { keys: Object.keys(changes), by } }));
  }

  /** Each task's words wait here until it is chosen again. A text stays where the other task has none. */
  #swapWords() {
    const [left, entered] = this.isOwn ? ["other", "own"] : ["own", "other"];
    const [kept, back] = [{}, this.waiting[entered] ?? {}];
    for (const language of Object.keys({ "": null, ...this.keys.translations, ...back })) {
      const { text, answer } = language ? (this.keys.translations?.[language] ?? {}) : this.keys;
      // A text that only stayed is still the other task's.
      kept[language] = { text: text === back[language]?.text ? this.waiting[left]?.[language]?.text : text, answer };
      for (const [key, words] of [["text", back[language]?.text ?? text], ["answer", back[language]?.answer]]) {
        if (language) this.#put("translations", this.#translationsWith(language, key, words));
        else this.#put(key, words);
      }
    }
    this.waiting[left] = kept;
  }

  #isAsOpened = (key) => JSON.stringify(this.keys[key]) === JSON.stringify(this.opened.keys[key]);

  #put(key, value) {
    if (isBlank(value)) delete this.keys[key];
    else this.keys[key] = value;
  }

  onChange(listener, signal) {
    this.addEventListener("change", (event) => listener(event.detail), { signal });
  }

  /** Nothing is left to save. */
  forget() {
    this.opened.keys = structuredClone(this.keys);
    this.hasWorkAside = false;
  }
}
