// Questions that must be answered, and messages that pass by.

import { button, iconButton } from "./controls.js";
import { html } from "../../shared/dom.js";
import { deck } from "./deck.js";
import { get } from "./server.js";
import { say, sayOr } from "./wording.js";

const TOAST_MILLISECONDS = 7000;
const TYPED_FIELDS = "input[type=text], input[type=number]";

// A question about one view is not left standing over another.
addEventListener("hashchange", () => document.querySelectorAll("dialog[open]").forEach((one) => one.close()));

/**
 * Opens a modal dialog. `build(close)` gives its `body` and `actions`.
 * Resolves to what was passed to `close`; Escape and the close button pass nothing.
 */
export function dialog(title, build, { wide = false } = {}) {
  return new Promise((resolve) => {
    const element = html("dialog", { class: wide && "wide", "aria-label": title });
    const close = (answer) => {
      resolve(answer);
      element.close();
    };
    const { body, actions } = build(close);
    element.append(
      html(
        "div.dialog-head",
        html("h2", title),
        iconButton("close", say("studio.close"), () => close()),
      ),
      html("div.dialog-body", body),
      html("div.dialog-actions", actions),
    );
    element.addEventListener("close", () => {
      element.remove();
      resolve();
    });
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !event.target.matches(TYPED_FIELDS)) return;
      event.preventDefault();
      // Leaving a number's field is what settles it.
      event.target.blur();
      element.querySelector(".dialog-actions .primary")?.click();
    });
    document.body.append(element);
    element.showModal();
    element.querySelector(TYPED_FIELDS)?.focus();
    element.querySelector(TYPED_FIELDS)?.select();
  });
}

/** `answers` is a list of `[value, label, kind]`. Resolves to the chosen value, or to undefined.
 * The primary answer leaves the dialog open until it `isReady`. */
export function ask(title, text, answers, isReady = async () => true) {
  return dialog(title, (close) => ({
    body: typeof text === "string" ? html("p", text) : text,
    actions: answers.map(([value, label, kind]) => button(label, async () => (kind !== "primary" || (await isReady())) && close(value), { kind })),
  }));
}

/** Says what just happened. `action` is an optional `[label, function]`. */
export function toast(text, action = null) {
  const element = html("div.toast", html("span", text));
  if (action) element.append(button(action[0], () => (element.remove(), action[1]()), { kind: "quiet" }));
  document.getElementById("toasts").replaceChildren(element);
  setTimeout(() => element.remove(), TOAST_MILLISECONDS);
}

export function clearToast() {
  document.getElementById("toasts").replaceChildren();
}

// Each problem leads to its card, or to the wall, which lists the deck's own with a way to mend each.
function nameOfCard({ card: id, file, line }) {
  const card = deck?.cards.find((one) => one.id === id);
  if (card) return html("a.spot", { href: `#/card/${card.handle}` }, say("studio.card_n", { n: card.position }));
  const isInDeck = line && file?.endsWith(deck?.name) && document.body.dataset.view !== "cards";
  return isInDeck ? html("a.spot", { href: "#/cards" }, say("studio.mend.title")) : null;
}

// A message quotes a key as the file has it. Here it is known by the label of its control.
function nameOfKey(key) {
  const label = sayOr(`studio.key.${key}`, sayOr(`studio.goal.${key}.name`, sayOr(`studio.option.${key}.name`, null)));
  return label ? `“${label}”` : html("code", key);
}

/** Problems as the server reports them. */
export function problemList(problems, decorate = nameOfCard, name = nameOfKey) {
  const item = (problem) =>
    html(
      "li",
      decorate(problem),
      html("span", sentence(problem.message, name), " ", html("span.muted", sentence(problem.hint, name))),
    );
  return html("ul.problems", problems.map(item));
}

/** Tells the user why the server said no. */
export function showRefusal({ status, problems }) {
  const fallback = say(status === 0 ? "studio.offline" : "studio.failed");
  const text = problems.length ? problemList(problems.slice(0, 20)) : fallback;
  return ask(say("studio.refused"), text, [[true, say("studio.ok"), "primary"]]);
}

/** Says so where a name has a letter, such as an emoji, that the kit's font lacks. */
export async function isPrintable(text) {
  const problems = /[^ -~]/.test(text) ? await get("/api/printable", { text }) : [];
  if (problems.length) await showRefusal({ problems });
  return !problems.length;
}

function sentence(text, name) {
  if (!text) return "";
  const startsWithFile = /^\S+\.\w{2,4}\b/.test(text);
  const whole = (startsWithFile ? text[0] : text[0].toUpperCase()) + text.slice(1) + (/[.?!]$|\n/.test(text) ? "" : ".");
  return whole.split(/`([^`]+)`/).map((part, index) => (index % 2 ? name(part) : part));
}
