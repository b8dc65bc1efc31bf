// Choosing how the kit is printed, looking at its real pages, and downloading it.

import { CLASS_OPTIONS, classPanel } from "../lesson/form.js";
import { checkbox } from "../shell/controls.js";
import { deck, onDeckChange } from "../shell/deck.js";
import { toast } from "../shell/dialogs.js";
import { download, get } from "../shell/server.js";
import { say } from "../shell/wording.js";
import { fill, html, refill, useStyles } from "../../shared/dom.js";
import { choicesPanel } from "./choices.js";
import { kitPanel } from "./contents.js";
import { previewPanel } from "./preview.js";
import { recall, remember } from "../shell/remembered.js";

export async function mount(element, { signal }) {
  const [offered] = await Promise.all([get("/api/print/choices"), useStyles(new URL("view.css", import.meta.url))]);
  const [title, matching] = [html("h1"), html("div.matching")];
  let isMatching = false;
  let wantsMatch = recall("matching") === "true";

  /** Why the pieces must have the class kit's board, cards and numbers, if they must. */
  const mustMatch = () => (lesson.values("class").week ? "week" : kit.names().includes("class") && "zip");

  // Every file is made from these, for its preview, its own download and the ZIP file alike.
  function valuesFor(piece) {
    const { cards, ...common } = choices.values();
    if (piece === "class") return { ...common, ...lesson.values(piece) };
    return { ...choices.values(), ...lesson.values(isMatching ? "class" : piece) };
  }

  function match(isOn) {
    remember("matching", (wantsMatch = isOn) ? "true" : null);
    renewPieces();
  }

  function renewPieces() {
    const [{ week, grade }, reason] = [lesson.values("class"), mustMatch()];
    isMatching = wantsMatch || Boolean(reason);
    choices.count();
    fill(title, week ? say("studio.print.title_of_week", { week, grade }) : say("studio.print.title_of", { title: deck.title || deck.name }));
    refill(
      matching,
      html("h2", say("studio.print.single")),
      checkbox(say("studio.print.matching"), isMatching, match, { disabled: Boolean(reason), "data-focus": "matching" }),
      html("p.help", say(`studio.print.matches.${reason || (wantsMatch ? "on" : "off")}`)),
    );
    preview.renew();
  }

  async function save(path, sent) {
    toast(say("studio.print.downloaded", { name: await download(path, sent) }));
    choices.printed();
  }

  function saveKit(names) {
    const own = Object.fromEntries(pieces.map(({ name }) => [name, valuesFor(name)]));
    return save("/api/print/kit", { ...own[names[0]], only: names.join(), for_piece: own });
  }

  const choices = choicesPanel(offered, CLASS_OPTIONS, () => (lesson.renew(), preview.renew()), () => isMatching);
  // Once she has the class kit, what she prints next should go with it.
  const printed = () => wantsMatch || signal.aborted || match(true);
  const lesson = await classPanel({ fields: offered.fields, choices: choices.values, sent: () => valuesFor("class"), printed, changed: renewPieces, signal });
  const pieces = [...offered.pieces, ...offered.picture_pieces];
  const kit = kitPanel(pieces, saveKit, renewPieces);
  // The class form shows its own piece.
  const tabs = offered.pieces.filter(({ name }) => name !== "class");
  const preview = previewPanel(tabs, valuesFor, choices.blame, (sent) => save("/api/print/download", sent), signal);
  const singles = html("div.printing", choices.element, html("div.stack", choices.narrowed, kit.element, preview.element));
  fill(element, html("div.page", html("div.page-head.print-head", title, choices.leading), html("div.stack", lesson.element, matching, singles)));
  onDeckChange(renewPieces, signal);
  renewPieces();
}
