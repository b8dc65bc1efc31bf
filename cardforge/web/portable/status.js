// What the page says of itself: that it is starting or could not, where work is kept, and what it is made of.

import { fill, html } from "../shared/dom.js";
import { button, notice } from "../studio/shell/controls.js";
import { onDeckChange } from "../studio/shell/deck.js";
import { dialog } from "../studio/shell/dialogs.js";
import { downloadAll } from "../studio/shell/file_menu.js";
import { say } from "../studio/shell/wording.js";
import { starting } from "./core.js";
import { keeping, storageTrouble } from "./kept.js";
import { pageText } from "./page_files.js";

export function whereKept() {
  if (storageTrouble()) return say(`studio.one_file.${storageTrouble()}`);
  const isByPath = navigator.userAgent.includes("Firefox");
  return [say("studio.one_file.kept"), isByPath && say("studio.one_file.kept_firefox")].filter(Boolean).join(" ");
}

export function showStatus() {
  const area = html("div", { id: "status" });
  const bar = html("progress", { "aria-labelledby": "starting-words" });
  const words = html("span", { id: "starting-words", role: "status" });
  const work = html("div.work.starting", html("div", words, bar));
  // A page that the browser's own Save has kept runs no script, and so never learns to hide this.
  customElements.define("saved-page", class extends HTMLElement {});
  const lifeless = document.body.appendChild(html("saved-page"));
  let failure = "";

  function draw() {
    words.textContent = say("studio.one_file.starting");
    lifeless.textContent = say("studio.one_file.lifeless");
    document.body.dataset.storage = storageTrouble();
    const saveIt = button(say("studio.file.work"), downloadAll, { icon: "download" });
    const warning = storageTrouble() && notice("warning", html("div.offer", html("p", whereKept()), storageTrouble() !== "slow" && saveIt));
    const alarm = failure ? notice("error", say(`studio.one_file.${failure}`)) : warning;
    fill(area, alarm ? html("div", { role: "alert" }, alarm) : html("p.help.where-kept", whereKept()));
  }

  starting.addEventListener("progress", (event) => {
    for (const one of [bar, document.querySelector("#splash progress")]) one?.setAttribute("value", /** @type {CustomEvent} */ (event).detail);
    if (!work.isConnected) document.getElementById("work")?.append(work);
  });
  starting.addEventListener("ready", () => work.remove());
  starting.addEventListener("failed", (event) => {
    failure = /** @type {CustomEvent} */ (event).detail.message.includes("damaged") ? "damaged" : "failed";
    work.remove();
    document.getElementById("splash")?.remove();
    draw();
  });
  keeping.addEventListener("trouble", draw);
  onDeckChange(draw);
  document.getElementById("notices")?.before(area);
  draw();
}

export function showLicences() {
  const version = document.querySelector("meta[name=cardforge-version]")?.getAttribute("content");
  const terms = Object.entries(JSON.parse(pageText("licences.json"))).map(([name, text]) =>
    html("details", html("summary", name), html("pre", { lang: "en" }, text)),
  );
  const body = [html("p", say("studio.one_file.about_text", { version })), html("div.licences", terms)];
  return dialog(say("studio.file.about"), () => ({ body, actions: [] }), { wide: true });
}
