// Saved games: to resume, report on, download or remove.

import { openDeck } from "../shell/changes.js";
import { button, checkbox, iconButton, notice, segments } from "../shell/controls.js";
import { switchTo } from "../shell/deck.js";
import { ask, dialog, problemList, toast } from "../shell/dialogs.js";
import { recall } from "../shell/remembered.js";
import { download, post, postForFile, upload } from "../shell/server.js";
import { go } from "../shell/views.js";
import { fill, html } from "../../shared/dom.js";
import { say } from "../../shared/sentences.js";
import { tokenImage } from "./pieces.js";

/**
 * @typedef {object} SavedGame A file that can't be read has `problems`, and nothing after them.
 * @property {number} number
 * @property {string} file
 * @property {number | null} seed
 * @property {number} changed In seconds since 1970.
 * @property {object[]} [problems]
 * @property {string} name
 * @property {string} date
 * @property {boolean} isOver
 * @property {string} standing
 * @property {{ name: string, space: number }[]} teams
 */

// The form for a new game must stay within reach below the list.
const SHOWN_AT_FIRST = 3;

/**
 * @param {SavedGame[]} listed The newest first.
 * @param {object[]} tokens
 */
export function savedGames(listed, tokens) {
  const element = html("section.panel.saved");
  let showsAll = false;

  /** @param {SavedGame[]} games */
  function draw(games) {
    const showAll = () => {
      showsAll = true;
      draw(games);
    };
    const shown = showsAll ? games : games.slice(0, SHOWN_AT_FIRST);
    const rows = shown.map((game) => row(game, games, tokens, draw));
    const more = shown.length < games.length && button(say("play.saved.show_all", { n: games.length }), showAll, {});
    element.hidden = !games.length;
    fill(element, html("h2", say("play.saved.heading")), html("ul.saved-games", rows), more && html("div.row", more));
  }

  draw(listed);
  return element;
}

/**
 * Each deck leads to its own Play page.
 * @param {{ key: string | null, title: string, games: string[] }[]} decks
 */
export function gamesElsewhere(decks) {
  const item = (/** @type {typeof decks[0]} */ { key, title, games }) => {
    const about = html("div.about", html("h3", games.join(", ")), html("p.help", title));
    const open = () => openDeck(key, { toPlay: true });
    return html("li", about, key ? button(say("play.saved.show"), open, { "aria-label": `${say("play.saved.show")}: ${title}` }) : html("p.help", say("play.saved.deck_gone")));
  };
  return decks.length > 0 && html("section.panel", html("h2", say("play.saved.elsewhere")), html("ul.saved-games", decks.map(item)));
}

/**
 * @param {SavedGame} game
 * @param {SavedGame[]} games
 * @param {object[]} tokens
 * @param {(games: SavedGame[]) => void} redraw
 */
function row(game, games, tokens, redraw) {
  const name = nameOf(game);
  const remove = async () => {
    const answers = [[false, say("play.saved.keep")], [true, say("play.saved.remove"), "danger"]];
    const isSure = await ask(say("play.saved.remove_it", { name }), say("play.saved.remove_help", { file: game.file }), answers);
    if (isSure) redraw((await post("/api/play/remove", { game: game.number, seed: game.seed })).games);
  };
  const save = async () => toast(say("studio.file.downloaded", { name: await download("/api/play/download", { game: game.number }) }));
  const bin = iconButton("bin", say("play.saved.remove_one", { name }), remove);
  const heading = html("div.about", html("h3", name), html("p.help", [dateOf(game), game.standing].filter(Boolean).join(" · ")));
  if (game.problems) return html("li", heading, bin, notice("error", say("play.saved.faulty", game), problemList(game.problems)));
  const teams = game.teams.map((team, at) => html("li", tokenImage(tokens[at]), html("b", team.name), html("span.muted", spaceOf(team))));
  const kind = game === games[0] && !game.isOver ? "primary" : undefined;
  const actions = [
    button(say(game.isOver ? "play.saved.look" : "play.saved.resume"), () => go("play", "game", game.number), { kind }),
    button(say("play.report.button"), () => offerReport(game, games), {}),
    iconButton("download", say("play.saved.download_one", { name }), save),
    bin,
  ];
  return html("li", heading, html("div.row", actions), html("ul.saved-teams", teams));
}

/** @param {{ space: number }} team */
function spaceOf({ space }) {
  return space ? say("play.space", { n: space }) : say("play.at_start");
}

/** @param {SavedGame} game */
function nameOf(game) {
  return game.name || say("play.saved.unnamed", { n: game.number });
}

/**
 * The day on which it began, with the time if it was last played on that day.
 * @param {SavedGame} game
 */
function dateOf({ date, changed }) {
  const [begun, last] = [new Date(`${date}T12:00`), new Date(changed * 1000)];
  const language = document.documentElement.lang;
  if (begun.getTime() && begun.toDateString() !== last.toDateString()) return begun.toLocaleDateString(language, { dateStyle: "medium" });
  return last.toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}

/**
 * Asks which games to report on, and in what form.
 * @param {{ number: number }} first
 * @param {SavedGame[]} games
 */
export function offerReport(first, games) {
  const chosen = new Set([first.number]);
  let format = "pdf";
  return dialog(say("play.report.heading"), (/** @type {() => void} */ close) => {
    const save = async () => {
      const name = await download("/api/play/report", { games: [...chosen], format, paper: recall("paper", true) });
      close();
      toast(say("solve.practice.saved", { name }));
    };
    const practise = async () => {
      const { deck } = await upload("/api/deck/upload", await postForFile("/api/play/next-deck", { games: [...chosen] }));
      close();
      switchTo(deck);
      go("cards");
    };
    const actions = [
      button(say("play.report.next_deck"), practise, { icon: "sparkle" }),
      button(say("play.report.download"), save, { kind: "primary", icon: "download" }),
    ];
    const choice = (/** @type {SavedGame} */ game) =>
      checkbox(`${nameOf(game)} · ${dateOf(game)}`, chosen.has(game.number), (/** @type {boolean} */ isOn) => {
        chosen[isOn ? "add" : "delete"](game.number);
        for (const action of actions) action.disabled = !chosen.size;
      });
    const formats = ["pdf", "xlsx", "csv"].map((one) => [one, say(`play.report.format.${one}`)]);
    const body = [
      html("p", say("play.report.about")),
      html("fieldset.field.reported", html("legend", say("play.report.games")), games.filter((game) => !game.problems).map(choice)),
      segments(say("play.report.formats"), formats, format, (/** @type {string} */ one) => (format = one)),
    ];
    return { body, actions };
  });
}
