// The game on a projector: #/play sets it up (#/play/whole/42 for a whole class),
// and #/play/game/2 is a game itself (the newest, with no number).

import { onDeckChange } from "../shell/deck.js";
import { get } from "../shell/server.js";
import { successiveSignals } from "../shell/signals.js";
import { unlessFaulty, usePuzzleStyles } from "../solve/shared.js";
import { fill, useStyles } from "../../shared/dom.js";
import { setUp } from "./setup.js";
import { Stage } from "./stage.js";

export async function mount(element, { path, signal }) {
  const styles = [usePuzzleStyles(), ...["setup", "stage"].map((name) => useStyles(new URL(`${name}.css`, import.meta.url)))];
  const asking = successiveSignals(signal);
  async function show() {
    const stop = asking();
    const named = path[0] === "game" && /^\d{1,6}$/.test(path[1]) ? { game: path[1] } : {};
    const [{ game, ...equipment }] = await Promise.all([get("/api/play", named, stop), ...styles]);
    const isOnStage = game && path[0] === "game";
    const saved = isOnStage ? null : await get("/api/play/games", {}, stop);
    if (stop.aborted) return;
    fill(element, isOnStage ? new Stage(game, equipment, signal).element : setUp(game, equipment, saved, path[0] === "whole" ? Number(path[1]) : 0));
    element.querySelector(".stage")?.focus();
  }
  if (path[0] !== "game") onDeckChange(() => unlessFaulty(element, show), signal);
  await unlessFaulty(element, show);
}
