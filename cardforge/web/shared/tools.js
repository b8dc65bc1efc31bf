// Large buttons that each have a key of their own.

import { html, isTyping } from "./dom.js";
import { icon } from "./icons.js";
import { keyOf } from "./keys.js";

const KEY_NAMES = { " ": "Space" };
const DOUBLE_CLICK_MILLISECONDS = 600;
const DOUBLE_CLICK_PIXELS = 20;

/** `key` is a space-parted list, as in `aria-keyshortcuts`. A `bare` tool shows its icon alone.
 * A double click counts once, unless the tool `repeats`. */
export function tool(picture, label, action, { key, kind, bare = false, repeats = false, ...attributes } = {}) {
  const named = bare ? { "aria-label": label, title: key ? `${label} (${key.split(" ")[0]})` : label } : {};
  // A click leaves the focus where it was, so that the space bar doesn't repeat the click.
  const onmousedown = (event) => event.preventDefault();
  const onclick = (event) => (repeats || event.detail < 2) && action(event);
  const wired = { type: "button", class: kind, onclick, onmousedown, "aria-keyshortcuts": key };
  return html("button.tool", { ...wired, ...named, ...attributes }, picture && icon(picture), !bare && html("span", label));
}

/** The second click of a pair never acts on what has come under the pointer since the first, unseen. */
export function guardAgainstDoubleClicks(root) {
  let first = null;
  const clicked = (event) => {
    const control = event.target.closest("a, button");
    if (!event.detail || !control) return;
    const isQuick = first && (event.detail > 1 || event.timeStamp - first.timeStamp < DOUBLE_CLICK_MILLISECONDS);
    const isInPlace = isQuick && Math.hypot(event.clientX - first.x, event.clientY - first.y) < DOUBLE_CLICK_PIXELS;
    if (isInPlace && control !== first.control) {
      event.preventDefault();
      event.stopPropagation();
    } else first = { control, x: event.clientX, y: event.clientY, timeStamp: event.timeStamp };
  };
  root.addEventListener("click", clicked, true);
  // Two clicks with a key or a drag between them are no pair.
  for (const between of ["keydown", "pointermove"]) {
    const isApart = (event) => first && (between === "keydown" || Math.hypot(event.clientX - first.x, event.clientY - first.y) >= DOUBLE_CLICK_PIXELS);
    root.addEventListener(between, (event) => isApart(event) && (first = null), true);
  }
}

/** A key press clicks the tool within `root` that has that key. */
export function listenForKeys(root, signal) {
  const pressed = (event) => {
    const key = KEY_NAMES[event.key] ?? keyOf(event);
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event) || document.querySelector("dialog[open]")) return;
    if (key === "Space" && event.target.matches("button, a, input")) return;
    const tools = root.querySelectorAll(`[aria-keyshortcuts~="${CSS.escape(key)}" i]`);
    const found = [...tools].find((one) => !one.closest("[hidden], [inert], :disabled"));
    if (!found) return;
    event.preventDefault();
    if (!event.repeat) found.click();
  };
  addEventListener("keydown", pressed, { signal });
}
