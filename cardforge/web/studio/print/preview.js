// The pages of one piece, rendered from the very PDF that is downloaded.

import { button, iconButton, notice } from "../shell/controls.js";
import { deck } from "../shell/deck.js";
import { dialog, problemList } from "../shell/dialogs.js";
import { findings } from "../shell/findings.js";
import { withProgress } from "../shell/progress.js";
import { FAULTY, address, get, newestOnly, setPicture } from "../shell/server.js";
import { say } from "../shell/wording.js";
import { fill, html, refill } from "../../shared/dom.js";
import { nameOf } from "./contents.js";
import { recall, remember } from "../shell/remembered.js";

const PAGES_AT_A_TIME = 12;
const DPI = { small: 60, large: 120 };

export function previewPanel(pieces, valuesFor, blame, download, signal) {
  const [tabs, head, pages] = [html("div.pieces"), html("div.piece-head"), html("div.sheets")];
  const element = html("section.panel.preview", { "aria-label": say("studio.print.preview") }, tabs, head, pages);
  const asking = newestOnly(200, signal);
  let piece = pieces.find(({ name }) => name === recall("piece")) ?? pieces[0];

  function tab(one) {
    const onclick = () => {
      piece = one;
      remember("piece", one.name);
      renew();
    };
    return html(
      "button.piece-tab",
      { type: "button", class: !one.is_usual && "extra", "aria-pressed": one === piece, "data-focus": one.name, onclick },
      nameOf(one),
    );
  }

  /** Ends when a newer choice stops it, or the user cancels it. */
  function describe(values, stop) {
    return withProgress(say("studio.print.making", { piece: nameOf(piece) }), (cancel, onProgress) => {
      const either = new AbortController();
      for (const one of [stop, cancel]) one.addEventListener("abort", () => either.abort());
      return get("/api/print/piece", values, either.signal, onProgress);
    });
  }

  function renew() {
    refill(tabs, pieces.map(tab));
    element.setAttribute("aria-busy", "true");
    head.inert = true;
    if (!pages.hasChildNodes()) fill(pages, html("div.nothing", html("span.spinner")));
    asking.run(async (stop) => {
      const values = { ...valuesFor(piece.name), piece: piece.name, version: deck.version };
      try {
        show(await describe(values, stop), values);
      } catch (error) {
        if (stop.aborted || (error.status !== FAULTY && error.name !== "AbortError")) throw error;
        const stopped = () => [html("div", say("studio.print.stopped")), button(say("studio.print.again"), renew)];
        fill(head, error.status === FAULTY ? refusal(error.problems) : stopped());
        fill(pages);
      }
      element.setAttribute("aria-busy", "false");
      head.inert = false;
    });
  }

  function listOf(problems) {
    const labelOf = blame(problems);
    const named = problems.some(labelOf) ? (one) => labelOf(one) && html("strong", `${labelOf(one)}: `) : undefined;
    return problems.length > 0 && problemList(problems.slice(0, 5), named);
  }

  function refusal(problems) {
    // The deck's own errors stand above the view already, each with the way to its card.
    const listed = findings()?.problems.filter(({ severity }) => severity === "error") ?? [];
    const isNew = ({ severity, message }) => severity === "error" && !listed.some((one) => one.message === message);
    const causes = deck.is_empty ? html("p", say("studio.wall.empty")) : listOf(problems.filter(isNew));
    return notice("error", html("strong", say("studio.print.cannot")), causes);
  }

  function show({ pages: count, how_to_print: how, notes, problems }, values) {
    const name = nameOf(piece);
    const title = html("h2", name, " ", html("span.muted", say("studio.print.pages", { n: count })));
    const save = button(say("studio.print.download"), () => download(values), { kind: "primary", icon: "download" });
    const warnings = listOf(problems);
    const words = html("div", title, html("p.help", how), notes.length > 0 && html("p.help", notes.join(" ")));
    fill(head, words, save, warnings && notice("warning", warnings));
    const picture = (page, dpi) =>
      setPicture(
        html("img", { alt: say("common.page", { page, pages: count }), loading: "lazy" }),
        address("/api/print/page", { ...values, page, dpi }),
      );
    const sheet = (page) =>
      html(
        "button.sheet",
        { type: "button", onclick: () => enlarge(name, page, count, picture) },
        picture(page, count > 2 ? DPI.small : DPI.large),
        html("span", { "aria-hidden": true }, String(page)),
      );

    function showUpTo(last) {
      const first = pages.querySelectorAll(".sheet").length + 1;
      const added = Array.from({ length: Math.min(last, count) - first + 1 }, (_, index) => sheet(first + index));
      pages.querySelector(".button")?.remove();
      pages.append(...added);
      if (last < count)
        pages.append(button(say("studio.print.more_pages"), () => showUpTo(last + PAGES_AT_A_TIME).focus()));
      return added[0];
    }
    fill(pages);
    showUpTo(PAGES_AT_A_TIME);
  }
  return { element, renew };
}

function enlarge(name, first, count, picture) {
  const [body, actions] = [html("div.enlarged", { tabindex: 0 }), html("div.row")];
  function turnTo(page) {
    const step = (way, to) =>
      iconButton(way, say(`studio.print.${way}`), () => turnTo(((to + count - 1) % count) + 1), { "data-focus": way });
    fill(body, picture(page, DPI.large));
    refill(actions, step("left", page - 1), say("common.page", { page, pages: count }), step("right", page + 1));
  }
  turnTo(first);
  return dialog(name, () => ({ body, actions }), { wide: true });
}
