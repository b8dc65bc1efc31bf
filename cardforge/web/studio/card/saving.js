// Saving a card, and what is asked on the way.

import { toastWithUndo, tryChange } from "../shell/changes.js";
import { askWhichToKeep } from "../shell/clashes.js";
import { deck } from "../shell/deck.js";
import { ask, problemList } from "../shell/dialogs.js";
import { CLASH } from "../shell/server.js";
import { say } from "../shell/wording.js";
import { html } from "../../shared/dom.js";
import { Draft } from "./draft.js";
import { nameOfWords } from "./word_fields.js";

/** Resolves to the card's handle, or to nothing where the editor should stay open. */
export async function saveDraft(draft, { tone, detail, problems, is_card: isCard }) {
  if (!draft.isChanged && isInDeck(draft) && !draft.opened.slips.length) return draft.opened.handle;
  const back = [false, say("studio.editor.stay"), "primary"];
  if (!isCard) return ask(say("studio.editor.not_ready"), problems.length ? problemList(problems, () => null) : detail, [back]);
  const anyway = [true, say("studio.editor.save_anyway")];
  if (tone === "error" && !(await ask(say("studio.editor.faulty"), say("studio.editor.faulty_help"), [anyway, back])))
    return null;
  const keys = await checkOldWords(draft);
  return keys && send({ keys, ...draft.name, base: draft.opened.keys });
}

export function isInDeck(draft) {
  const { handle, fingerprint } = draft.name;
  // After a restart, a card that was rewritten has a new handle.
  return deck.cards.some((card) => card.handle === handle || card.fingerprint === fingerprint);
}

/** Resolves to the keys to save. The draft is left as it is, in case the save comes to nothing. */
async function checkOldWords(draft) {
  const old = draft.oldWords;
  if (!old.length) return draft.keys;
  const row = (one) => html("li", html("span.spot", nameOfWords(one)), html("span", String(one.words)));
  // An own question is no card without its text and its answer.
  const areNeeded = draft.isOwn && old.some(({ key, language }) => !language && key !== "hint");
  const body = [html("p", say(areNeeded ? "studio.editor.old_words.help_own" : "studio.editor.old_words.help")), html("ul.problems", old.map(row))];
  const answers = [
    [null, say("studio.editor.stay")],
    ["keep", say("studio.editor.old_words.keep")],
    ["drop", say("studio.editor.old_words.drop"), "primary"],
  ];
  if (areNeeded) answers.pop();
  const answer = await ask(say("studio.editor.old_words.title"), body, answers);
  if (answer !== "drop") return answer && draft.keys;
  const pruned = new Draft({ keys: draft.keys });
  old.forEach((one) => pruned.setWords(one, ""));
  return pruned.keys;
}

async function send(edit) {
  try {
    const answer = await tryChange("/api/cards/save", edit);
    if (!answer) return null;
    toastWithUndo(say(`studio.editor.${answer.merged ? "merged" : "saved"}`, { n: answer.position, name: deck.title || deck.name }));
    return answer.deck.cards[answer.position - 1].handle;
  } catch (error) {
    if (error.status !== CLASH) throw error;
    if (error.answer.gone) return saveAgain(edit);
    return error.answer.clashes ? settleClashes(edit, error.answer) : send(edit);
  }
}

async function saveAgain({ keys }) {
  const answers = [
    ["drop", say("studio.clash.keep_theirs")],
    ["add", say("studio.clash.keep_mine"), "primary"],
  ];
  const answer = await ask(say("studio.clash.gone_title"), say("studio.clash.gone", { name: deck.name }), answers);
  return answer === "add" ? send({ keys }) : answer && "none";
}

/** One question for each key that clashes. Nothing is written until all are answered. */
async function settleClashes(edit, { clashes, seen }) {
  const choices = { ...(edit.seen === seen && edit.choices) };
  for (const clash of clashes) {
    const kept = await askWhichToKeep(nameOfWords(clash), clash, [["both", say("studio.clash.keep_both")]]);
    if (!kept) return null;
    if (kept === "both") return send({ keys: edit.keys });
    choices[clash.part] = kept;
  }
  return send({ ...edit, seen, choices });
}
