// Choosing how the kit is printed, looking at its real pages, and downloading it.

import { CLASS_OPTIONS, classPanel } from "../lesson/form.js";
import { onDeckChange } from "../shell/deck.js";
import { toast } from "../shell/dialogs.js";
import { download, get } from "../shell/server.js";
import { say } from "../shell/wording.js";
import { fill, html, useStyles } from "../../shared/dom.js";
import { choicesPanel } from "./choices.js";
import { kitPanel } from "./contents.js";
import { previewPanel } from "./preview.js";

export async function mount(element, { signal }) {
  const [offered] = await Promise.all([get("/api/print/choices"), useStyles(new URL("view.css", import.meta.url))]);
  function renew() {
    lesson.renew();
    preview.renew();
  }
  const choices = choicesPanel(offered, CLASS_OPTIONS, renew);
  const lesson = await classPanel({ fields: offered.fields, choices: choices.values, changed: () => preview.renew(), signal });
  const valuesFor = (piece) => ({ ...choices.values(), ...lesson.values(piece) });
  const save = async (path, sent) => toast(say("studio.print.downloaded", { name: await download(path, sent) }));

  // The class form shows its own piece.
  const tabs = offered.pieces.filter(({ name }) => name !== "class");
  const preview = previewPanel(tabs, valuesFor, choices.blame, (sent) => save("/api/print/download", sent), signal);
  const kit = kitPanel([...offered.pieces, ...offered.picture_pieces], (names) => {
    const leading = ["class", "teacher"].find((name) => names.includes(name)) ?? names[0];
    return save("/api/print/kit", { ...valuesFor(leading), only: names.join() });
  });
  const head = html("div.page-head", html("h1", say("studio.print.title")));
  const pieces = html("div.printing", choices.element, html("div.stack", kit, preview.element));
  fill(element, html("div.page", head, html("div.stack", lesson.element, pieces)));
  onDeckChange(preview.renew, signal);
  preview.renew();
}
