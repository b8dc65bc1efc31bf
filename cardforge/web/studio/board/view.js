// The board editor. Every change is saved at once; the picture and the minutes come from the server.

import { change, historyButtons, toastWithUndo } from "../shell/changes.js";
import { button, checkbox, field, notice, panel, select, stepper } from "../shell/controls.js";
import { deck, onDeckChange } from "../shell/deck.js";
import { problemList } from "../shell/dialogs.js";
import { FAULTY, get, newestOnly } from "../shell/server.js";
import { say } from "../shell/wording.js";
import { fill, html, refill, useStyles } from "../../shared/dom.js";
import { lessonPanel } from "./lesson.js";
import { boardPicture, editBell } from "./track.js";

export async function mount(element, { signal }) {
  await useStyles(new URL("view.css", import.meta.url));
  const asking = newestOnly(0, signal);
  const [track, rules, side] = [html("section.panel.track"), html("div.rules"), html("div.lesson")];
  const picture = boardPicture();
  const [length, extras, help] = [html("div"), html("div.row"), html("p.help")];
  const tools = html("div.track-tools", length, extras);
  // What the controls hold. They are drawn again only where the deck differs, or a click or typing would be lost.
  const held = { spaces: null, rules: null };
  const lesson = lessonPanel(edit, signal);
  let changesWaiting = 0;

  // The deck is behind the controls until the last of a run of clicks is saved.
  async function edit(path, values) {
    changesWaiting += 1;
    try {
      return await change(path, values);
    } finally {
      changesWaiting -= 1;
      renew();
    }
  }

  function renew() {
    return asking.run(async (stop) => {
      try {
        show(await get("/api/board", {}, stop));
      } catch (error) {
        if (error.status !== FAULTY) throw error;
        fill(track, notice("error", problemList(error.problems)), classicButton(edit));
      }
    });
  }

  function show(board) {
    if (!track.contains(tools)) fill(track, tools, picture.element, help);
    if (!side.hasChildNodes()) fill(side, lesson.element);
    picture.show(board, (space) => editBell(board, space, edit));
    fill(help, say("studio.board.help"), " ", !board.is_kept && say("studio.board.fitted", { n: board.fitted_to }), " ", board.is_classic && say("studio.board.classic_in_class"));
    const addBell = () => editBell(board, null, edit);
    refill(
      extras,
      !board.is_classic && classicButton(edit),
      board.bells.length < board.spaces - 2 &&
        button(say("studio.board.add_bell"), addBell, { icon: "plus", "data-focus": "bell" }),
    );
    if (changesWaiting) return;
    lesson.show(board);
    if (held.spaces !== board.spaces) {
      const [least, most] = board.limits.spaces;
      const resize = async (spaces) => {
        const answer = await edit("/api/board/length", { spaces: (held.spaces = spaces) });
        if (answer?.cut_off) toastWithUndo(say("studio.board.cut_off", { n: answer.cut_off }));
      };
      refill(length, stepper(say("studio.board.spaces"), (held.spaces = board.spaces), resize, { least, most }));
    }
    if (JSON.stringify(held.rules) !== JSON.stringify(deck.rules)) {
      refill(rules, rulesPanel((held.rules = { ...deck.rules }), board, edit));
    }
  }

  const heading = html("div.heading", html("h1", say("studio.board.title")));
  fill(
    element,
    html(
      "div.page",
      html("div.page-head", heading, historyButtons(signal)),
      html("div.board-editor", track, side, rules),
    ),
  );
  onDeckChange(() => changesWaiting || renew(), signal);
  await renew();
}

function classicButton(edit) {
  const restore = async () => (await edit("/api/board/classic")) && toastWithUndo(say("studio.board.restored"));
  return button(say("studio.board.classic"), restore, { kind: "quiet" });
}

function rulesPanel(rules, board, edit) {
  const set = (key) => (value) => edit("/api/board/rules", { rules: { [key]: (rules[key] = value) } });
  const flag = (key) => {
    const label = html(
      "span",
      html("strong", say(`studio.rules.${key}`)),
      html("span.help", say(`studio.rules.${key}_help`)),
    );
    return checkbox(label, rules[key], set(key), { "data-focus": key });
  };
  const finishes = board.limits.finishes.map((name) => [name, say(`studio.rules.finishes.${name}`)]);
  return panel(
    say("studio.rules.title"),
    flag("together"),
    flag("chain"),
    flag("shuffle"),
    flag("led"),
    html(
      "div.fields",
      stepper(say("studio.rules.seconds"), rules.seconds, set("seconds"), { least: 5, most: 3600, step: 5 }),
      stepper(say("studio.rules.places"), rules.places, set("places"), { least: 1, most: 3 }),
      html(
        "div.grow",
        field(say("studio.rules.finish"), select(finishes, rules.finish, set("finish"), { "data-focus": "finish" })),
      ),
    ),
  );
}
