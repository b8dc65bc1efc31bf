// Tasks that make a good puzzle of the sticks as they lie.

import { newestOnly, post } from "../shell/server.js";
import { say } from "../shell/wording.js";
import { fill, html } from "../../shared/dom.js";

// The search is long, so it waits for a pause in the drawing.
const MILLISECONDS_OF_QUIET = 450;
const START_KEYS = ["equation", "sticks", "figure", "coin", "tilt", "step", "allow", "heap", "digits"];
const NO_TASK = { move: null, remove: null, add: null, goal: null, ask: null, step: null };

export function suggestionList(draft, signal) {
  const element = html("div.suggestions");
  const asking = newestOnly(MILLISECONDS_OF_QUIET, signal);

  function choice({ keys, task, level, answers }) {
    const onclick = () => draft.set({ ...NO_TASK, ...keys }, element);
    const facts = html("span.facts", html(`span.level.${level}`, say(`common.level.${level}`)), answers);
    return html("li", html("button.suggestion", { type: "button", onclick }, html("span", task), facts));
  }

  function renew() {
    element.inert = true;
    asking.run(async (stop) => {
      const found = draft.hasStart && ["equation", "figure"].includes(draft.start) ? await post("/api/draft/suggestions", { keys: draft.keys }, stop) : null;
      const list = found?.length ? html("ul", found.map(choice)) : html("p.help", say("studio.suggest.none"));
      fill(element, found && [html("h2", say("studio.suggest.title")), list]);
      element.inert = false;
    });
  }

  const matters = (key) => START_KEYS.includes(key) || (key === "goal" && draft.kind === "equation");
  draft.onChange(({ keys, by }) => by !== element && keys.some(matters) && renew(), signal);
  renew();
  return element;
}
