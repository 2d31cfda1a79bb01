// The players, their scores, and whose turn it is.

import { icon } from "../draw/icons.js";
import { emblem } from "../draw/looks.js";
import { classes, h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { isComputer } from "./view.js";

/** @param {Pick<import("../lib/types.js").GameView, "players" | "actor"> & {scores?: number[]}} view */
export function scoreboard({ players, actor, scores }) {
  const items = players.map((player, seat) =>
    h(
      "li",
      { class: `look-${player.look}`, "aria-current": seat === actor },
      emblem(player.look),
      h("bdi", { class: "name" }, player.name),
      isComputer(player) && icon("robot"),
      scores && h("b", { "aria-hidden": true }, scores[seat]),
      scores && h("span", { class: "unseen" }, t("play.squares", { count: scores[seat] })),
    ),
  );
  const kind = classes(
    "scoreboard",
    players.length > 2 && "several",
    players.length > 3 && "crowded",
    players.length > 4 && "many",
  );
  // Two rows, with a place to spare for the mover's name and another for where it breaks a row.
  const style = { "--places": Math.ceil(players.length / 2) + 1 };
  return h("ul", { class: kind, style, "aria-label": t("play.players") }, items);
}
