// A polygon from its name, or from its sides and angles. The core works out where its sticks lie.

import { fill, html } from "../../shared/dom.js";
import { button, field, select, textInput } from "../shell/controls.js";
import { problemList } from "../shell/dialogs.js";
import { post } from "../shell/server.js";
import { successiveSignals } from "../shell/signals.js";
import { say } from "../shell/wording.js";

/**
 * @param {Record<string, [sides: number[], angles: number[]]>} named
 * @param {(sticks: number[][]) => void} laid
 */
export function polygonFields(named, laid) {
  const problems = html("div", { role: "status" });
  const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && lay();
  const input = (/** @type {string} */ placeholder) => textInput("", () => (shape.value = ""), { placeholder, onkeydown });
  const [sides, angles] = [input("3, 4, 5"), input(say("studio.polygon.no_angles"))];
  const asking = successiveSignals();

  async function lay() {
    const found = await post("/api/draft/polygon", { sides: sides.value, angles: angles.value }, /** @type {any} */ (asking()));
    fill(problems, found.problems.length > 0 && problemList(found.problems, () => null));
    if (found.sticks) laid(found.sticks);
  }

  /** @param {string} name */
  function choose(name) {
    [sides.value, angles.value] = (named[name] ?? [[], []]).map((numbers) => numbers.join(", "));
  }

  const names = Object.keys(named).map((name) => [name, say(`question.name.of.${name}`)]);
  const shape = select([["", say("studio.task.choose")], ...names], "", choose);
  const fields = [
    field(say("studio.polygon.name"), shape),
    field(say("studio.polygon.sides"), sides),
    field(say("studio.polygon.angles"), angles),
  ];
  return html(
    "details.more.polygon",
    html("summary", say("studio.polygon.title")),
    html("div.stack", html("div.polygon-fields", fields), problems, html("div", button(say("studio.polygon.lay"), lay))),
  );
}
