// What some tasks need besides their sticks: a length, shading, or the author's own words.

import { field, textInput } from "../shell/controls.js";
import { say } from "../shell/wording.js";
import { wordsField } from "./word_fields.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {{ under: string, name: string, keys: { name: string }[], extras?: string[] }} Task */
/** @typedef {{ tasks: Record<string, Task[]> }} Choices */

const SET_ASIDE = ["shade", "each_stick"];

/**
 * The goal or the question as an object, however it is typed.
 * @param {Draft} draft
 */
export function taskKeys(draft) {
  const typed = draft.keys.ask || draft.keys.goal;
  return typed?.constructor === Object ? typed : typed ? { [typed]: true } : {};
}

/**
 * @param {Draft} draft
 * @param {Choices} choices
 */
export function taskOf(draft, choices) {
  const [under, keys] = [draft.keys.ask ? "ask" : "goal", taskKeys(draft)];
  const isIt = (/** @type {Task} */ { keys: [first] }) => (first ? first.name in keys : !draft.keys[under]);
  return choices.tasks[draft.start]?.find((task) => task.under === under && isIt(task));
}

/**
 * The keys that the draft's task has a use for, beside its own.
 * @param {Draft} draft
 * @param {Choices} choices
 */
export function extrasOf(draft, choices) {
  return (taskOf(draft, choices)?.extras ?? []).filter((key) => key !== "shade" || draft.start === "figure");
}

/**
 * Makes a look at another task lose no shading or length, and leave none behind that it has no use for.
 * @param {Draft} draft
 * @param {Choices} choices
 * @param {AbortSignal} signal
 */
export function keepExtras(draft, choices, signal) {
  /** @type {Record<string, unknown>} */
  const waiting = {};
  draft.onChange((/** @type {{ keys: string[] }} */ { keys }) => {
    if (!keys.includes("ask") && !keys.includes("goal")) return;
    const wanted = extrasOf(draft, choices);
    for (const key of SET_ASIDE) {
      const [slot, value] = [`${draft.kind} ${key}`, draft.keys[key]];
      const kept = wanted.includes(key) ? (value ?? waiting[slot]) : undefined;
      waiting[slot] = kept ? undefined : (value ?? waiting[slot]);
      if (kept !== value) draft.set({ [key]: kept });
    }
  }, signal);
}

/**
 * @param {Draft} draft
 * @param {Choices} choices
 */
export function extraFields(draft, choices) {
  const extras = extrasOf(draft, choices);
  const setLength = (/** @type {string} */ typed) => draft.set({ each_stick: typed.trim() });
  const length = () => textInput(draft.keys.each_stick, setLength, { placeholder: say("studio.task.no_length"), maxlength: 40 });
  return [
    extras.includes("text") && wordsField(draft, "text", say("studio.task.own_text")),
    extras.includes("answer") && wordsField(draft, "answer", say("studio.task.own_answer"), say("studio.task.own_help")),
    extras.includes("each_stick") && draft.kind !== "blank" && field(say("studio.key.each_stick"), length(), say("studio.task.length_help")),
  ];
}
