// How long a game lasts, and fitting it to a lesson.

import { toastWithUndo } from "../shell/changes.js";
import { button, field, notice, panel, select, stepper } from "../shell/controls.js";
import { deck, onDeckChange } from "../shell/deck.js";
import { problemList } from "../shell/dialogs.js";
import { FAULTY, get, newestOnly } from "../shell/server.js";
import { say } from "../shell/wording.js";
import { fill, html, refill } from "../../shared/dom.js";

const RATES = [30, 40, 50, 60, 70, 80, 90];
const SECONDS_A_STICK = [0, 1, 2, 3, 4];

/** The values are the deck's own: `edit` saves each as it is typed, and `show` takes them from the deck. */
export function lessonPanel(edit, signal) {
  const [result, controls] = [html("div.estimate", { role: "status" }), html("div.stack")];
  const asking = newestOnly(60, signal);
  let lesson = null;

  function renew() {
    if (!lesson) return;
    result.setAttribute("aria-busy", "true");
    asking.run(async (stop) => {
      try {
        fill(result, estimate(await get("/api/board/estimate", {}, stop), lesson.minutes));
      } catch (error) {
        if (error.status !== FAULTY) throw error;
        fill(result, notice("warning", problemList(error.problems)));
      }
      result.setAttribute("aria-busy", "false");
    });
  }

  const set = (key) => (value) => value !== "" && edit("/api/board/lesson", { [key]: (lesson[key] = Number(value)) });

  async function fit() {
    const answer = await edit("/api/board/fit", { minutes: lesson.minutes, players: lesson.players });
    if (answer) toastWithUndo(say("studio.lesson.fitted", { spaces: answer.spaces, n: answer.bells }));
  }

  function choice(key, usual, name) {
    const values = [...new Set([...usual, lesson[key] ?? usual[0]])].sort((one, other) => one - other);
    const options = values.map((value) => [value, name(value)]);
    if (lesson[key] === null) options.unshift(["", say("studio.lesson.as_in_file")]);
    return field(say(`studio.lesson.${key}`), select(options, lesson[key] ?? "", set(key), { "data-focus": key }));
  }

  function show(board) {
    if (JSON.stringify(lesson) === JSON.stringify(board.lesson)) return;
    lesson = { ...board.lesson };
    const [least, most] = board.limits.players;
    refill(
      controls,
      html(
        "div.fields",
        stepper(say("studio.lesson.minutes"), lesson.minutes, set("minutes"), { least: 5, most: 600, step: 5 }),
        stepper(say("studio.lesson.players"), lesson.players, set("players"), { least, most }),
      ),
      html("p.help", say("studio.lesson.minutes_help")),
      choice("rate", RATES, (rate) => say("studio.lesson.in_ten", { n: rate / 10 })),
      choice("per_stick", SECONDS_A_STICK, (n) => say("studio.lesson.a_stick", { n })),
    );
    renew();
  }

  onDeckChange(renew, signal);
  const fitButton = button(say("studio.lesson.fit"), fit, { kind: "primary", icon: "clock" });
  return { element: panel(say("studio.lesson.title"), result, controls, fitButton), show };
}

function estimate({ ends, usual, long, cards }, minutes) {
  if (!ends) return notice("error", say("studio.lesson.endless"));
  const fits = long <= minutes;
  const share = (length) => `${(100 * length) / (Math.max(long, minutes) * 1.08)}%`;
  const style = { "--usual": share(usual), "--long": share(long), "--lesson": share(minutes) };
  const count = deck.cards.length;
  return [
    html("p.minutes", say("studio.lesson.about", { n: Math.round(usual) })),
    html(
      "div.gauge",
      { style, class: fits ? "good" : "warning", "aria-hidden": true },
      html("span", say("studio.lesson.bell")),
    ),
    notice(
      fits ? "good" : "warning",
      html("strong", say(fits ? "studio.lesson.fits" : "studio.lesson.too_long")),
      html("p", say("studio.lesson.long", { n: Math.ceil(long) })),
    ),
    !fits && !deck.rules.together && html("p.help", say("studio.lesson.try_together")),
    fits && cards > count && html("p.help", say("studio.lesson.repeats", { n: Math.round(cards), have: count })),
  ];
}
