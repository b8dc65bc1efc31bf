// A lesson's totals, pages and downloads. All come from the very PDF that is downloaded.

import { fill, html } from "../../shared/dom.js";
import { button, notice } from "../shell/controls.js";
import { dialog, problemList, toast } from "../shell/dialogs.js";
import { address, download, get, newestOnly, setPicture } from "../shell/server.js";
import { say } from "../shell/wording.js";

/**
 * @typedef {object} Answer
 * @property {string} name
 * @property {string} paper
 * @property {number} sheets
 * @property {number} cuts
 * @property {number} sticks
 * @property {Record<string, number[]>} pages Those of the log, and one each of the sheet and the slips.
 * @property {object[]} problems
 */

const DPI = { small: 45, large: 110 };

/**
 * @param {() => Record<string, string> | null} chosen Null until there is a grade.
 * @param {(paper: string) => void} printedOn
 * @param {AbortSignal} signal
 */
export function lessonPreview(chosen, printedOn, signal) {
  const [shown, actions] = [html("div.stack", { role: "status" }), html("div.row")];
  const element = html("div.stack.teach-preview", actions, shown);
  const asking = newestOnly(250, signal);
  const values = () => Object.fromEntries(Object.entries(chosen() ?? {}).filter(([name, text]) => text || name !== "week"));

  /** The file is made from the answers as they stand, even where the pictures have not caught up yet. @param {string} file */
  function saving(file) {
    const afterPaper = values().projector ? "studio.teach.and_slides" : "studio.print.downloaded";
    const words = file === "paper" ? afterPaper : "studio.teach.downloaded";
    const save = async () => toast(say(words, { name: await download("/api/lesson/download", { ...values(), file }) }));
    return button(say(`studio.teach.download.${file}`), save, /** @type {object} */ ({ kind: file !== "log" && "primary", icon: "download" }));
  }

  function renew() {
    element.hidden = !chosen();
    if (element.hidden) return;
    // New buttons, since one that is still busy with the earlier answers would take no press.
    fill(actions, (values().projector ? ["paper", "slides", "log"] : ["paper", "log"]).map(saving));
    element.setAttribute("aria-busy", "true");
    if (!shown.querySelector("img")) fill(shown, html("div.nothing", html("span.spinner")));
    asking.run(async (/** @type {any} */ stop) => {
      const sent = values();
      try {
        show(await get("/api/lesson", sent, stop), sent);
      } catch (/** @type {any} */ error) {
        if (!error.problems?.length || error.status === 429) throw error;
        fill(actions);
        fill(shown, notice("error", problemList(error.problems.slice(0, 3))));
      }
      element.setAttribute("aria-busy", "false");
    });
  }

  /**
   * @param {Answer} answer
   * @param {object} sent
   */
  function show(answer, sent) {
    const { name, pages, problems, sheets } = answer;
    /** @param {number} page @param {number} dpi @param {string} [alt] */
    const picture = (page, dpi, alt = say("common.page", { page, pages: sheets })) =>
      setPicture(html("img", { alt }), address("/api/lesson/page", { ...sent, page, dpi }));
    /** @param {[string, number[]]} part */
    const cover = ([part, numbers]) => {
      const body = () => html("div.class-pages", { tabindex: 0 }, numbers.map((page) => picture(page, DPI.large)));
      const onclick = () => dialog(name, () => ({ body: body() }), { wide: true });
      return html("button.class-cover", { type: "button", onclick }, picture(numbers[0], DPI.small, ""), html("span", say(`teaching.part.${part}`)));
    };
    const total = (/** @type {"sheets" | "cuts" | "sticks"} */ key) =>
      html("li", html("strong", String(answer[key])), " ", say(`lesson.total.${key}`, { n: answer[key] }));
    const totals = html("ul.class-totals", total("sheets"), total("cuts"), total("sticks"));
    fill(shown, problems.length > 0 && notice("warning", problemList(problems)), html("div.teach-pages", Object.entries(pages).map(cover)), totals);
    printedOn(answer.paper);
  }

  return { element, renew };
}
