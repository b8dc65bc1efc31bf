// The card as it will print, whether it can be solved, and its answers: all from the server, at every change.

import { button, iconOfTone, notice } from "../shell/controls.js";
import { problemList } from "../shell/dialogs.js";
import { newestOnly, post } from "../shell/server.js";
import { say } from "../shell/wording.js";
import { fill, html, refill } from "../../shared/dom.js";

const MILLISECONDS_BEFORE_COUNTING = 500;

export function proofPanel(draft, signal) {
  const picture = html("img", { alt: say("studio.proof.picture") });
  const face = html("span.face", picture, html("span.spinner"));
  const findings = html("div.stack.findings", { role: "status" });
  const answers = html("div.answers");
  const chip = html("span.chip", { "aria-hidden": true });
  const element = html(
    "section.panel.proof",
    { "aria-label": say("studio.proof.title"), tabindex: 0 },
    html("div.proof-top", face, findings),
    answers,
  );
  let kindShown = null;
  const [proving, counting] = [newestOnly(0, signal), newestOnly(MILLISECONDS_BEFORE_COUNTING, signal)];

  function ask(stop, path = "/api/draft/proof") {
    const waiting = (headline, detail) => ({
      tone: "info",
      headline: say(headline),
      detail: say(detail),
      problems: [],
      answers: [],
    });
    if (!draft.hasStart) return waiting("studio.proof.empty_title", "studio.proof.empty");
    if (draft.lacksAFigure) return waiting("studio.proof.not_yet", "studio.proof.no_figure");
    if (draft.lacksItsPicture) return waiting("studio.proof.not_yet", "studio.proof.no_picture");
    return post(path, { keys: draft.keys, ...draft.name }, stop);
  }

  function renew() {
    counting.stop();
    element.setAttribute("aria-busy", "true");
    proving.run(async (stop) => {
      const proof = await ask(stop);
      show(proof);
      if (proof.may_have_more) counting.run(async (stopCounting) => show(await ask(stopCounting, "/api/draft/count")));
    });
  }

  function show(proof) {
    element.setAttribute("aria-busy", "false");
    // Half an equation is no card yet. The last picture stays, faded, so that typing doesn't flicker.
    face.classList.toggle("stale", !proof.face);
    if (proof.face) [picture.src, kindShown] = [proof.face, draft.kind];
    picture.hidden = kindShown !== draft.kind || !draft.hasStart;
    face.classList.toggle("empty", picture.hidden);
    const whose = html("span.help", say(draft.keys.level ? "studio.proof.own_level" : "studio.proof.estimate"));
    fill(
      findings,
      notice(proof.tone, html("strong", proof.headline), proof.detail && html("p", proof.detail)),
      proof.advice && problemList([{ message: proof.advice }]),
      proof.level && html("p", html(`span.level.${proof.level}`, say(`common.level.${proof.level}`)), " ", whose),
      draft.oldWords.length > 0 && notice("warning", say("studio.proof.check_words")),
      proof.problems.length > 0 && problemList(proof.problems, () => null),
      proof.has_wrong_answer && button(say("studio.proof.drop_answer"), () => draft.set({ answer: null })),
    );
    chip.className = `chip ${proof.tone}`;
    fill(chip, iconOfTone(proof.tone), html("span", proof.headline));
    if (proof.solution) return fill(answers, html("h2", say("studio.proof.answer")), html("p.solution", proof.solution), html("p", proof.reason));
    const help = (proof.answers.length > 1 || proof.tone === "error") && html("p.help", say("studio.proof.choose"));
    const list = html("ul", { class: draft.kind === "equation" && "of-equations" }, proof.answers.map(answer));
    refill(answers, proof.answers.length > 0 && [html("h2", say("studio.proof.answers")), help, list]);
  }

  function answer({ picture: src, words, result }, index) {
    const attributes = {
      type: "button",
      "aria-pressed": index === 0,
      "data-focus": `answer ${index}`,
      onclick: () => draft.set({ answer: result }),
    };
    return html(
      "li",
      html(
        "button.answer",
        attributes,
        html("img", { src, alt: words }),
        index === 0 && html("span.help", say("studio.proof.leads")),
      ),
    );
  }

  draft.onChange(renew, signal);
  renew();
  return { element, chip, verdict: () => ask(signal) };
}
