// The class kit's totals, its first page and its download. All come from the very PDF that is downloaded.

import { openDeck } from "../shell/changes.js";
import { button, notice } from "../shell/controls.js";
import { deck } from "../shell/deck.js";
import { dialog, problemList, toast } from "../shell/dialogs.js";
import { FAULTY, address, download, get, newestOnly, post, setPicture } from "../shell/server.js";
import { go } from "../shell/views.js";
import { say } from "../shell/wording.js";
import { fill, html } from "../../shared/dom.js";

/** @typedef {{ code: string, severity: string }} Problem */

/**
 * @typedef {object} Answer
 * @property {number} pages
 * @property {string[]} notes The first repeats the totals.
 * @property {Problem[]} problems
 * @property {Record<string, number> & { sets: { level: string | null }[] }} plan
 */

const TOTALS = { sheets: "sheets", cuts: "cuts", sticks: "sticks", dice: "dice", minutes: "preparation" };
const DPI = { small: 40, large: 110 };

/**
 * @param {() => Record<string, string>} options
 * @param {(tables: number | null, codes: string[]) => void} planned Told of each new plan, or that there is none.
 * @param {() => void} printed
 * @param {HTMLElement} remedy Shown under the problems.
 * @param {AbortSignal} signal
 */
export function planPanel(options, planned, printed, remedy, signal) {
  const [totals, problems, foot] = [html("div", { role: "status" }), html("div"), html("div.class-foot")];
  const element = html("div.stack.class-plan", totals, problems, remedy, foot);
  const asking = newestOnly(250, signal);
  fill(totals, html("div.nothing", html("span.spinner")));
  /** @type {string[]} */
  let levels = [];
  const sent = () => ({ ...options(), piece: "class", version: /** @type {any} */ (deck).version });

  function renew() {
    element.setAttribute("aria-busy", "true");
    asking.run(async (/** @type {any} */ stop) => {
      const values = sent();
      try {
        show(await get("/api/print/piece", values, stop), values);
      } catch (/** @type {any} */ error) {
        if (error.status !== FAULTY) throw error;
        /** @type {Problem[]} */
        const errors = error.problems.filter((/** @type {Problem} */ one) => one.severity === "error");
        fill(totals, notice("error", problemList(errors.slice(0, 3))));
        fill(problems);
        fill(foot);
        planned(null, errors.map(({ code }) => code));
      }
      element.setAttribute("aria-busy", "false");
    });
  }

  /** The file is made from the answers as they stand, even where the totals have not caught up yet. */
  async function save() {
    toast(say("studio.print.downloaded", { name: await download("/api/print/download", sent()) }));
    printed();
  }

  /** The projector then has the same board and cards as the paper. */
  async function project() {
    const values = /** @type {Record<string, string>} */ (sent());
    await openDeck((await post("/api/class/deck", values)).key, { toPlay: true, keepsView: true });
    go("play", "whole", values.class_size);
  }

  /**
   * @param {Answer} answer
   * @param {object} values
   */
  function show({ pages, notes, plan, problems: warnings }, values) {
    const figures = Object.entries(TOTALS).filter(([, key]) => plan[key]).map(([words, key]) =>
      html("li", html("strong", String(plan[key])), " ", say(`lesson.total.${words}`, { n: plan[key] })),
    );
    /** @param {number} page @param {number} dpi @param {string} [alt] */
    const picture = (page, dpi, alt = say("common.page", { page, pages })) =>
      setPicture(html("img", { alt, loading: "lazy" }), address("/api/print/page", { ...values, page, dpi }));
    const everyPage = () =>
      html("div.class-pages", { tabindex: 0 }, Array.from({ length: pages }, (_, index) => picture(index + 1, DPI.large)));
    const look = () => dialog(say("studio.class.title"), () => ({ body: everyPage() }), { wide: true });
    const cover = html(
      "button.class-cover",
      { type: "button", onclick: look },
      picture(1, DPI.small, ""),
      html("span", say("studio.class.look", { n: pages })),
    );
    const primary = /** @type {object} */ ({ kind: "primary", icon: "download" });
    const words = html("p", [say("studio.class.played_on", plan), ...notes.slice(1)].join(" "));
    fill(totals, html("ul.class-totals", figures));
    fill(problems, warnings.length > 0 && notice("warning", problemList(warnings.slice(0, 4))));
    const play = plan.whole_class && button(say("studio.class.project"), project, /** @type {object} */ ({ icon: "play" }));
    fill(foot, cover, html("div.stack", words, html("div.row", button(say("studio.class.download"), save, primary), play)));
    levels = plan.sets.flatMap(({ level }) => level ?? []);
    planned(plan.tables, warnings.map(({ code }) => code));
  }

  return { element, renew, levels: () => levels };
}
