// A card being edited. Its `keys` are those of the deck file, with a figure always as a list of sticks.

const isBlank = (value) => [undefined, null, false, "", 0].includes(value) || value.length === 0;
const spelling = (keys) => JSON.stringify(Object.entries(keys).sort(([one], [other]) => one.localeCompare(other)));
const PUZZLE_KEYS = ["equation", "sticks", "figure", "move", "remove", "add", "goal"];

export class Draft extends EventTarget {
  /** `opened` is the server's account of the card, which saving hands back to tell what was changed. */
  constructor(opened) {
    super();
    this.opened = opened;
    this.keys = structuredClone(opened.keys);
    this.kind = opened.kind;
  }

  get isChanged() {
    return spelling(this.keys) !== spelling(this.opened.keys);
  }

  get hasStart() {
    return ["equation", "sticks", "figure"].some((key) => key in this.keys);
  }

  /** Words that were written for another puzzle, which no solver can check. */
  get hasOldWords() {
    return (
      !PUZZLE_KEYS.every(this.#isAsOpened) && ["text", "hint"].some((key) => this.keys[key] && this.#isAsOpened(key))
    );
  }

  get lacksItsPicture() {
    return Object.values(this.keys.goal ?? {}).some((value) => Array.isArray(value) && !value.length);
  }

  /** Sets some keys; a blank value takes its key out. `by` is the panel that did it, which needs no telling. */
  set(changes, by = null) {
    for (const [key, value] of Object.entries(changes)) this.#put(key, value);
    if (PUZZLE_KEYS.some((key) => key in changes) && !this.keys.trick) {
      // The author's answer belongs to the puzzle as it was opened, and comes back when that does.
      this.#put("answer", PUZZLE_KEYS.every(this.#isAsOpened) && this.opened.keys.answer);
    }
    this.dispatchEvent(new CustomEvent("change", { detail: { keys: Object.keys(changes), by } }));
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
  }
}
