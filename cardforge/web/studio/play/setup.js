// Before a game: who plays, and by which rules.

import { button, field, notice, stepper, textInput } from "../shell/controls.js";
import { recallOfClass } from "../shell/remembered.js";
import { get, post } from "../shell/server.js";
import { go } from "../shell/views.js";
import { fill, html } from "../../shared/dom.js";
import { say } from "../../shared/sentences.js";
import { tokenImage } from "./pieces.js";
import { gamesElsewhere, savedGames } from "./saved.js";

const RULES = ["classic", "together", "whole"];

/** The form begins as `game`, the newest one, did, unless it is for a `wholeClass` of so many pupils. */
export function setUp(game, { tokens, fewest, usual, longestName, longestGameName, pupils, together, led, title }, saved, wholeClass) {
  const asClass = (count) => (count >= pupils.least && count <= pupils.most ? Math.round(count) : undefined);
  const classSize = asClass(wholeClass) ?? game?.pupils;
  const names = tokens.map((_, index) => game?.teams[index]?.name ?? "");
  const choice = {
    name: "",
    count: game?.teams.length ?? usual,
    pupils: classSize ?? asClass(Number(recallOfClass("class_size"))) ?? pupils.usual,
    rule: classSize ? "whole" : (game?.together ?? together) ? "together" : "classic",
  };
  const [size, teams, fault] = [html("div"), html("div.team-names"), html("div", { role: "alert" })];
  let parting = Promise.resolve();

  const nameField = (token, index, team) => {
    const named = { placeholder: token.name, maxlength: longestName, "aria-label": say("play.setup.team", { n: index + 1 }) };
    const parts = team && html("p.help", say("play.setup.parts", { n: team.groups, pupils: team.pupils }));
    return html("div.team-name", tokenImage(token), html("div", textInput(names[index], (name) => (names[index] = name), named), parts));
  };
  const showTeams = (count, parted = []) =>
    fill(teams, tokens.slice(0, (choice.count = count)).map((token, index) => nameField(token, index, parted[index])));
  const showClass = (count) => {
    choice.pupils = count;
    parting = get("/api/play/teams", { pupils: count }).then((found) => {
      if (choice.pupils === count && choice.rule === "whole") showTeams(found.teams.length, found.teams);
    });
  };

  function choose(rule) {
    const changesForm = !size.firstChild || (rule === "whole") !== (choice.rule === "whole");
    choice.rule = rule;
    for (const label of rules) label.classList.toggle("chosen", label.firstChild.value === rule);
    if (!changesForm) return;
    if (rule === "whole") {
      fill(size, stepper(say("play.setup.pupils"), choice.pupils, showClass, pupils), html("p.help", say(led ? "play.whole.leading" : "play.whole.scoring")));
      showClass(choice.pupils);
    } else {
      fill(size, stepper(say("play.setup.teams"), choice.count, showTeams, { least: fewest, most: tokens.length }));
      showTeams(choice.count);
    }
  }

  async function start() {
    await parting;
    const players = tokens.slice(0, choice.count).map((token, index) => names[index].trim() || token.name);
    const twice = players.find((name, index) => players.slice(0, index).some((other) => other.toLowerCase() === name.toLowerCase()));
    if (twice) return fill(fault, notice("error", say("play.setup.twice", { name: twice })));
    const how = { together: choice.rule !== "classic", pupils: choice.rule === "whole" ? choice.pupils : null };
    const { number } = await post("/api/play/new", { players, name: choice.name, ...how });
    go("play", "game", number);
  }

  const rules = RULES.map((name) =>
    html(
      "label.rule",
      html("input", { type: "radio", name: "rule", value: name, checked: choice.rule === name, onchange: () => choose(name) }),
      html("span", html("b", say(`play.setup.${name}.name`)), say(`play.setup.${name}.about`)),
    ),
  );
  choose(choice.rule);
  const isUnderWay = game && game.stage !== "over";
  const gameName = textInput("", (name) => (choice.name = name), { maxlength: longestGameName, placeholder: say("play.setup.name_example") });
  return html(
    "div.page.stack.setup",
    html("div", html("h1", title), html("p.muted", say("play.setup.about"))),
    savedGames(saved.games, tokens),
    gamesElsewhere(saved.elsewhere),
    html(
      "section.panel",
      html("h2", say("play.setup.heading")),
      html("fieldset.field", html("legend", say("play.setup.rules")), html("div.rules", rules)),
      size,
      teams,
      fault,
      html("div.begin", field(say("play.setup.name"), gameName), button(say("play.setup.start"), start, { kind: isUnderWay ? "large" : "large primary", icon: "play" })),
    ),
  );
}
